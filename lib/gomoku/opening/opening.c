/* lib/gomoku/opening/opening.c: the public calls that keep the turns of an opening.
 *
 * Each replays the game to a state, asks the referee there, and only then changes the caller's
 * board or opening. A call takes time in proportion to the board's points and moves.
 *
 * Invariant: an action changes either the board or the opening, never both. */
#include "gomoku/opening/opening.h"

#include "base/error.h"
#include "gomoku/opening/state.h"

static bool goes_on_the_board(bs_stage stage)
{
    return stage == BS_STAGE_PLAY || stage == BS_STAGE_PLACE || stage == BS_STAGE_KEEP;
}

bs_status bs_opening_turn(const bs_opening *opening, const bs_board *board, bs_turn *turn,
                          bs_error *error)
{
    bsi_opening_state state;

    if (!turn)
        return bsi_fail(error, BS_EINVAL, "there is nowhere to put the turn");
    if (bsi_opening_replay(opening, board, &state, error) != BS_OK)
        return BS_EINVAL;
    *turn = bsi_opening_due(&state, bs_board_turn(board));
    return BS_OK;
}

size_t bs_opening_points(const bs_opening *opening, const bs_board *board, bs_point *points,
                         size_t capacity)
{
    bsi_opening_state state;
    size_t count = 0;

    if (bsi_opening_replay(opening, board, &state, NULL) != BS_OK || bs_board_over(board))
        return 0;

    bs_stage stage = state.step->stage;
    if (stage == BS_STAGE_DECIDE || stage == BS_STAGE_DECLARE)
        return 0;
    for (int i = 0; i < state.size * state.size; i++) {
        bs_action action = {.stage = stage, .point = {i / state.size, i % state.size}};

        if (bs_board_stone(board, action.point) || bsi_opening_check(&state, action, NULL) != BS_OK)
            continue;
        if (points && count < capacity)
            points[count] = action.point;
        count++;
    }
    return count;
}

/* The fewest stones that the rest of a table lays out, where its first `count` decisions are
 * given. */
static int stones_from(const bsi_opening_step *steps, int row, const bs_decision *decisions,
                       int count)
{
    int stones = 0;
    int fewest = BSI_OPENING_STONES;

    for (; steps[row].stage != BS_STAGE_DECIDE; row++) {
        if (steps[row].stage == BS_STAGE_PLAY)
            return stones;
        stones += goes_on_the_board(steps[row].stage);
    }
    if (count > 0 && bsi_step_allows(&steps[row], *decisions))
        return stones + stones_from(steps, steps[row].after[*decisions], decisions + 1, count - 1);
    for (int decision = 0; decision < BSI_DECISION_KINDS; decision++)
        if (steps[row].after[decision]) {
            int rest = stones_from(steps, steps[row].after[decision], NULL, 0);

            fewest = BSI_MIN(fewest, rest);
        }
    return stones + fewest;
}

int bsi_opening_length(const bs_opening *opening)
{
    bs_opening game;

    if (bsi_opening_read(&game, opening, NULL) != BS_OK)
        return 0;
    return stones_from(bsi_opening_table_of(game.rule)->steps, 0, game.decisions,
                       game.decision_count);
}

/* Passes on the outcome of a call on the board, with its message. */
static bs_status board_status(const bs_board *board, bs_status status, bs_error *error)
{
    if (status != BS_OK && error)
        *error = *bs_board_error(board);
    return status;
}

static bs_status put_stone(const bsi_opening_state *state, bs_board *board, bs_action action,
                           bs_error *error)
{
    bs_status status = bsi_opening_check(state, action, error);

    if (status != BS_OK)
        return status;
    return board_status(board, bs_board_play(board, action.point), error);
}

bs_status bs_opening_play(const bs_opening *opening, bs_board *board, bs_point move,
                          bs_error *error)
{
    bsi_opening_state state;

    if (bsi_opening_replay(opening, board, &state, error) != BS_OK)
        return BS_EINVAL;

    bs_stage stage = goes_on_the_board(state.step->stage) ? state.step->stage : BS_STAGE_PLACE;
    return put_stone(&state, board, (bs_action){stage, .point = move}, error);
}

/* Adds an action that leaves the board as it is. */
static bs_status record(bs_opening *opening, const bs_board *board, bs_action action,
                        bs_error *error)
{
    bsi_opening_state state;
    bs_status status = bsi_opening_replay(opening, board, &state, error);

    if (status == BS_OK)
        status = bsi_opening_check(&state, action, error);
    if (status != BS_OK)
        return status;
    bsi_opening_advance(&state, action);
    return bsi_opening_write(opening, &state.opening, error);
}

bs_status bs_opening_act(bs_opening *opening, bs_board *board, bs_action action, bs_error *error)
{
    bsi_opening_state state;

    if (!goes_on_the_board(action.stage))
        return record(opening, board, action, error);
    if (bsi_opening_replay(opening, board, &state, error) != BS_OK)
        return BS_EINVAL;
    return put_stone(&state, board, action, error);
}

bs_status bs_opening_undo(bs_opening *opening, bs_board *board, bs_error *error)
{
    bsi_opening_state state;

    if (bsi_opening_replay(opening, board, &state, error) != BS_OK)
        return BS_EINVAL;
    if (goes_on_the_board(state.last))
        return board_status(board, bs_board_undo(board), error);

    if (state.last == BS_STAGE_DECIDE)
        opening->decision_count--;
    else if (state.last == BS_STAGE_OFFER)
        opening->offer_count--;
    else
        opening->declared = 0;
    return BS_OK;
}
