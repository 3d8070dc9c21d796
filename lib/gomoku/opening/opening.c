/* lib/gomoku/opening/opening.c: keeps the turns of an opening.
 *
 * Nothing is stored but the board's moves and the list of decisions. Each call replays the two
 * through the rule's table of steps, which also checks them, so a board and an opening cannot
 * drift apart unnoticed. A call takes time in proportion to the board's points and moves.
 *
 * Invariant: the stones alternate in colour from Black; decisions change only who owns them. */
#include "base/error.h"
#include "base/sized.h"
#include "gomoku/opening/steps.h"

#include <assert.h>

_Static_assert((int)BS_FIRST_PLAYER == (int)BS_BLACK && (int)BS_SECOND_PLAYER == (int)BS_WHITE,
               "a player has the value of the colour that it starts with");

/* Where a game stands in its rule's table. */
typedef struct opening_cursor {
    const bsi_opening_step *step; /* The first that is not complete. */
    size_t moves;                 /* Those that the complete steps have used. */
    int decisions;                /* Likewise. */
    bool swapped;                 /* The second player holds Black. */
    bool just_decided;            /* No move has followed the last decision. */
} opening_cursor;

const char *bs_decision_name(bs_decision decision)
{
    static const char *const names[BSI_DECISION_KINDS] = {"black", "white", "two"};

    return (unsigned)decision < BSI_DECISION_KINDS ? names[decision] : NULL;
}

static bs_player holder(const opening_cursor *at, bs_colour colour)
{
    assert(colour == BS_BLACK || colour == BS_WHITE);
    return (colour == BS_BLACK) != at->swapped ? BS_FIRST_PLAYER : BS_SECOND_PLAYER;
}

static bool allows(const bsi_opening_step *step, bs_decision decision)
{
    return (unsigned)decision < BSI_DECISION_KINDS && step->after[decision] != 0;
}

/* Completes steps for as long as the game has the moves and decisions that they call for. */
static opening_cursor walk(const bsi_opening_step *table, const bs_opening *opening, size_t moves)
{
    opening_cursor at = {.step = table};

    for (;;) {
        const bsi_opening_step *step = at.step;

        if (step->stage == BS_STAGE_PLACE && at.moves + (size_t)step->stones <= moves) {
            at.moves += (size_t)step->stones;
            at.step++;
        } else if (at.decisions < opening->decision_count &&
                   allows(step, opening->decisions[at.decisions])) {
            bs_decision decision = opening->decisions[at.decisions++];

            at.swapped ^= decision == (step->actor == BS_BLACK ? BS_TAKE_WHITE : BS_TAKE_BLACK);
            at.just_decided = at.moves == moves;
            at.step = table + step->after[decision];
        } else {
            return at;
        }
        assert(at.step > step && at.moves <= moves);
    }
}

/* Whether Black began on an empty board, and none of the first `opening_moves` is a pass. */
static bool began_plainly(const bs_board *board, size_t opening_moves)
{
    int size = bs_board_size(board);
    size_t moves = bs_board_move_count(board);
    int set_up_stones = 0;

    for (int i = 0; i < size * size; i++)
        set_up_stones += bs_board_stone(board, (bs_point){i % size, i / size}) != BS_EMPTY;
    for (size_t i = 0; i < moves; i++) {
        if (!bs_point_is_pass(bs_board_history(board)[i]))
            set_up_stones--;
        else if (i < opening_moves)
            return false;
    }
    return set_up_stones == 0 && bs_board_turn(board) == (moves % 2 ? BS_WHITE : BS_BLACK);
}

/* Checks the caller's opening and board against each other, and finds where they stand. */
static bs_status replay(const bs_opening *given, const bs_board *board, opening_cursor *at,
                        bs_error *error)
{
    bs_opening opening;

    if (bsi_read_sized(&opening, sizeof opening, given, "bs_opening", error) != BS_OK)
        return BS_EINVAL;
    /* Decisions are written into the caller's struct, so it must have room for them. */
    if (given->size < offsetof(bs_opening, decisions) + sizeof opening.decisions)
        return bsi_fail(error, BS_EINVAL, "the size of the bs_opening is too small");
    if (!board)
        return bsi_fail(error, BS_EINVAL, "the board is NULL");

    const bsi_opening_step *table = bsi_opening_steps(opening.rule);
    if (!table)
        return bsi_fail(error, BS_EINVAL, "there is no opening rule %d", (int)opening.rule);
    if (opening.decision_count < 0 || opening.decision_count > BS_MAX_DECISIONS)
        return bsi_fail(error, BS_EINVAL, "an opening has 0 to %d decisions, not %d",
                        BS_MAX_DECISIONS, opening.decision_count);

    size_t moves = bs_board_move_count(board);
    *at = walk(table, &opening, moves);
    if (at->decisions < opening.decision_count)
        return bsi_fail(error, BS_EINVAL, "the opening rule does not allow decision %d",
                        at->decisions + 1);
    if (at->step->stage == BS_STAGE_DECIDE && moves > at->moves)
        return bsi_fail(error, BS_EINVAL, "a decision is missing after move %zu", at->moves);
    if (opening.rule != BS_OPENING_FREE &&
        !began_plainly(board, at->step->stage == BS_STAGE_PLAY ? at->moves : moves))
        return bsi_fail(error, BS_EINVAL,
                        "an opening starts with Black on an empty board, and has no passes");
    return BS_OK;
}

bs_status bs_opening_turn(const bs_opening *opening, const bs_board *board, bs_turn *turn,
                          bs_error *error)
{
    opening_cursor at;

    if (!turn)
        return bsi_fail(error, BS_EINVAL, "there is nowhere to put the turn");
    if (replay(opening, board, &at, error) != BS_OK)
        return BS_EINVAL;

    bs_stage stage = at.step->stage;
    *turn = (bs_turn){
        .stage = stage,
        .player = holder(&at, stage == BS_STAGE_PLAY ? bs_board_turn(board) : at.step->actor),
        .black = holder(&at, BS_BLACK)};
    if (stage == BS_STAGE_PLACE)
        turn->stones = at.step->stones - (int)(bs_board_move_count(board) - at.moves);
    for (int decision = 0; decision < BSI_DECISION_KINDS; decision++)
        turn->allowed |= (unsigned)allows(at.step, (bs_decision)decision) << decision;
    assert((turn->stones > 0) == (stage == BS_STAGE_PLACE));
    assert((turn->allowed != 0) == (stage == BS_STAGE_DECIDE));
    return BS_OK;
}

/* Passes on the outcome of a call on the board, with its message. */
static bs_status board_status(const bs_board *board, bs_status status, bs_error *error)
{
    if (status != BS_OK && error)
        *error = *bs_board_error(board);
    return status;
}

bs_status bs_opening_play(const bs_opening *opening, bs_board *board, bs_point move,
                          bs_error *error)
{
    opening_cursor at;

    if (replay(opening, board, &at, error) != BS_OK)
        return BS_EINVAL;
    if (at.step->stage == BS_STAGE_DECIDE)
        return bsi_fail(error, BS_ESTATE, "a decision is due before the next move");
    if (at.step->stage == BS_STAGE_PLACE && bs_point_is_pass(move))
        return bsi_fail(error, BS_ESTATE, "the opening has no passes");
    return board_status(board, bs_board_play(board, move), error);
}

bs_status bs_opening_decide(bs_opening *opening, const bs_board *board, bs_decision decision,
                            bs_error *error)
{
    opening_cursor at;

    if (replay(opening, board, &at, error) != BS_OK)
        return BS_EINVAL;
    if (!bs_decision_name(decision))
        return bsi_fail(error, BS_EINVAL, "there is no decision %d", (int)decision);
    if (!allows(at.step, decision))
        return bsi_fail(error, BS_ESTATE, "\"%s\" cannot be chosen now",
                        bs_decision_name(decision));
    assert(opening->decision_count < BS_MAX_DECISIONS);
    opening->decisions[opening->decision_count++] = decision;
    return BS_OK;
}

bs_status bs_opening_undo(bs_opening *opening, bs_board *board, bs_error *error)
{
    opening_cursor at;

    if (replay(opening, board, &at, error) != BS_OK)
        return BS_EINVAL;
    if (!at.just_decided)
        return board_status(board, bs_board_undo(board), error);
    assert(opening->decision_count > 0);
    opening->decision_count--;
    return BS_OK;
}
