/* lib/gomoku/engine/opening/calls.c: the public calls that take the engine's turn in an opening.
 *
 * Each is a long call (call.h) of one turn (turn.h). The Swap2 call differs only at its edges: it
 * works out the opening from the stones alone, and gives the actions in a form of their own.
 *
 * Invariant: the caller's opening and board are read only before the turn starts. */
#include "base/error.h"
#include "gomoku/board/board.h"
#include "gomoku/engine/call.h"
#include "gomoku/engine/opening/turn.h"
#include "gomoku/engine/smp.h"

/* Begins a call on a claimed engine whose `opening_state` is set, or releases it and fails. */
static bs_status begin_turn(bs_engine *engine, const bs_board *board)
{
    const bs_choice none = {.move = BSI_PASS};
    bs_status status = bsi_call_begin(engine);

    if (status != BS_OK)
        return status;
    status = bs_board_copy(&engine->opening, board, &engine->allocator, &engine->error);
    if (status != BS_OK)
        return bsi_call_end(engine, status);
    /* A turn may need no search at all, and must still leave the engine a line. */
    bsi_smp_prepare(engine, board, &(bsi_search_limits){.threads = 1, .multi_pv = 1});
    bsi_call_open(engine, &none);
    return BS_OK;
}

static bs_status end_turn(bs_engine *engine, bs_status status, bs_actions *turn)
{
    if (status >= 0) {
        *turn = engine->actions;
        bsi_smp_publish(engine); /* From now on a poll agrees with bs_engine_line(). */
    }
    return bsi_call_end(engine, status);
}

static bs_status begin_opening(bs_engine *engine, const bs_opening *opening, const bs_board *board)
{
    if (bsi_opening_replay(opening, board, &engine->opening_state, &engine->error) != BS_OK)
        return bsi_release(&engine->control, BS_EINVAL);
    if (bs_board_over(board))
        return bsi_call_refuse(engine, BS_EGAMEOVER, "the game is over");
    return begin_turn(engine, board);
}

bs_status bs_engine_opening(bs_engine *engine, const bs_opening *opening, const bs_board *board,
                            bs_actions *turn)
{
    bs_status status = bsi_call_claim(engine);

    if (status != BS_OK)
        return status;
    if (!turn)
        return bsi_call_refuse(engine, BS_EINVAL, "the turn is NULL");
    status = begin_opening(engine, opening, board);
    return status == BS_OK ? end_turn(engine, bsi_call_run(engine, bsi_take_turn), turn) : status;
}

bs_status bs_engine_start_opening(bs_engine *engine, const bs_opening *opening,
                                  const bs_board *board)
{
    bs_status status = bsi_call_claim(engine);

    if (status == BS_OK)
        status = begin_opening(engine, opening, board);
    return status == BS_OK ? bsi_call_start(engine, bsi_take_turn) : status;
}

bs_status bs_engine_finish_opening(bs_engine *engine, bs_actions *turn)
{
    bs_status status = bsi_call_join(engine, bsi_take_turn, turn);

    return status == BS_OK ? end_turn(engine, engine->background_status, turn) : status;
}

/* ---- Swap2 from the stones alone */

static bool is_swap2_position(const bs_board *board)
{
    int black = 0;

    for (int cell = 0; cell < BSI_CELLS; cell++)
        black += board->grid.at[cell] == BS_BLACK;
    if (board->stones == 0)
        return board->turn == BS_BLACK;
    return (board->stones == 3 || board->stones == 5) && black == board->stones / 2 + 1 &&
           board->turn == BS_WHITE;
}

/* The board's stones may have been set up, so any order that alternates will do. */
static bsi_opening_state swap2_state(const bs_board *board)
{
    bsi_opening_state state = bsi_opening_start(BS_OPENING_SWAP2, board->size);
    int cells[] = {[BS_BLACK] = 0, [BS_WHITE] = 0};

    while (state.stone_count < board->stones) {
        bs_colour colour = state.stone_count % 2 ? BS_WHITE : BS_BLACK;

        if (state.step->stage == BS_STAGE_DECIDE)
            bsi_opening_advance(&state, (bs_action){BS_STAGE_DECIDE, .decision = BS_ADD_TWO});
        while (board->grid.at[++cells[colour]] != colour)
            continue;
        bsi_opening_advance(&state, (bs_action){BS_STAGE_PLACE, .point = bsi_point(cells[colour])});
    }
    return state;
}

static bs_status begin_swap2(bs_engine *engine, const bs_board *board)
{
    if (!board)
        return bsi_call_refuse(engine, BS_EINVAL, "the board is NULL");
    if (!is_swap2_position(board))
        return bsi_call_refuse(engine, BS_EINVAL,
                               "Swap2 needs 0, 3 or 5 stones, played in turn from Black");
    engine->opening_state = swap2_state(board);
    return begin_turn(engine, board);
}

static bs_status end_swap2(bs_engine *engine, bs_status status, bs_swap2 *turn)
{
    bs_actions taken = {0};

    status = end_turn(engine, status, &taken);
    if (status < 0)
        return status;
    *turn = (bs_swap2){.colour = BS_EMPTY, .score = taken.score};
    for (const bs_action *action = taken.actions; action < taken.actions + taken.count; action++) {
        if (action->stage != BS_STAGE_DECIDE)
            turn->moves[turn->count++] = action->point;
        else if (action->decision != BS_ADD_TWO)
            turn->colour = action->decision == BS_TAKE_BLACK ? BS_BLACK : BS_WHITE;
    }
    return status;
}

bs_status bs_engine_swap2(bs_engine *engine, const bs_board *board, bs_swap2 *turn)
{
    bs_status status = bsi_call_claim(engine);

    if (status != BS_OK)
        return status;
    if (!turn)
        return bsi_call_refuse(engine, BS_EINVAL, "the turn is NULL");
    status = begin_swap2(engine, board);
    return status == BS_OK ? end_swap2(engine, bsi_call_run(engine, bsi_take_turn), turn) : status;
}
