/* lib/gomoku/opening/state.c: referees an opening, by walking its rule's table of steps.
 *
 * Nothing is stored but the board's moves and the caller's bs_opening. Each call replays the two
 * through the checks that a new action meets, so they cannot drift apart unnoticed.
 *
 * Invariant: the stones alternate in colour from Black; decisions change only who owns them. */
#include "gomoku/opening/state.h"

#include "base/error.h"
#include "base/sized.h"
#include "gomoku/board/notation.h"
#include "gomoku/opening/pattern.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)BS_FIRST_PLAYER == (int)BS_BLACK && (int)BS_SECOND_PLAYER == (int)BS_WHITE,
               "a player has the value of the colour that it starts with");
_Static_assert(BS_MAX_OFFERS < 31, "each number needs a bit of bs_turn's `allowed`");

/* Actions are written into the caller's struct, so it must have room for them. */
static bs_status check_room(const bs_opening *opening, bs_error *error)
{
    if (opening->size < sizeof *opening)
        return bsi_fail(error, BS_EINVAL, "the size of the bs_opening is too small");
    return BS_OK;
}

bs_status bsi_opening_read(bs_opening *ours, const bs_opening *theirs, bs_error *error)
{
    if (bsi_read_sized(ours, sizeof *ours, theirs, "bs_opening", error) != BS_OK)
        return BS_EINVAL;
    if (!bsi_opening_table_of(ours->rule))
        return bsi_fail(error, BS_EINVAL, "there is no opening rule %d", (int)ours->rule);
    if (ours->decision_count < 0 || ours->decision_count > BS_MAX_DECISIONS)
        return bsi_fail(error, BS_EINVAL, "an opening has 0 to %d decisions, not %d",
                        BS_MAX_DECISIONS, ours->decision_count);
    if ((unsigned)ours->offer_count > BS_MAX_OFFERS || (unsigned)ours->declared > BS_MAX_OFFERS)
        return bsi_fail(error, BS_EINVAL, "an opening has 0 to %d offers", BS_MAX_OFFERS);
    return check_room(theirs, error);
}

bs_status bsi_opening_write(bs_opening *theirs, const bs_opening *ours, bs_error *error)
{
    size_t size = theirs->size;

    if (check_room(theirs, error) != BS_OK)
        return BS_EINVAL;
    *theirs = *ours;
    theirs->size = size;
    return BS_OK;
}

bsi_opening_state bsi_opening_start(bs_opening_rule rule, int size)
{
    const bsi_opening_step *steps = bsi_opening_table_of(rule)->steps;

    return (bsi_opening_state){.steps = steps,
                               .step = steps,
                               .size = size,
                               .opening = {.size = sizeof(bs_opening), .rule = rule}};
}

static int offers_left(const bsi_opening_state *state)
{
    assert(state->step->stage == BS_STAGE_OFFER);
    return (state->step->offers ? state->step->offers : state->opening.declared) -
           state->opening.offer_count;
}

static bool is_among(bs_point point, const bs_point *points, int count)
{
    for (int i = 0; i < count; i++)
        if (bsi_same_point(point, points[i]))
            return true;
    return false;
}

/* Refuses a point, with `why` to follow its name. */
static bs_status refuse_point(bs_error *error, bs_status status, bs_point point, const char *why)
{
    char text[BS_POINT_TEXT_SIZE];

    return bsi_fail(error, status, "%s %s", bs_point_text(point, text), why);
}

static bs_status check_zone(const bsi_opening_state *state, bs_point point, bs_error *error)
{
    int zone = state->step->zone;
    int centre = state->size / 2;

    if (!zone || (abs(point.column - centre) <= zone / 2 && abs(point.row - centre) <= zone / 2))
        return BS_OK;
    if (zone == 1)
        return refuse_point(error, BS_ESTATE, (bs_point){centre, centre},
                            "is the centre, where the first stone must go");
    return bsi_fail(error, BS_ESTATE, "stone %d must lie within the central %dx%d",
                    state->stone_count + 1, zone, zone);
}

static bs_status check_offer(const bsi_opening_state *state, bs_point point, bs_error *error)
{
    char text[2][BS_POINT_TEXT_SIZE];

    if (is_among(point, state->opening.offers, state->opening.offer_count))
        return refuse_point(error, BS_ESTATE, point, "has been offered already");
    for (int i = 0; i < state->opening.offer_count; i++)
        if (bsi_same_pattern(state->size, state->stones, state->stone_count, point,
                             state->opening.offers[i]))
            return bsi_fail(error, BS_ESTATE, "%s is a mirror image of the offer %s",
                            bs_point_text(point, text[0]),
                            bs_point_text(state->opening.offers[i], text[1]));
    return BS_OK;
}

static bs_status check_point(const bsi_opening_state *state, bs_point point, bs_error *error)
{
    if (bs_point_is_pass(point))
        return bsi_fail(error, BS_ESTATE, "the opening has no passes");
    if (point.column < 0 || point.column >= state->size || point.row < 0 ||
        point.row >= state->size)
        return refuse_point(error, BS_EOFFBOARD, point, "is off the board");
    if (is_among(point, state->stones, state->stone_count))
        return refuse_point(error, BS_EOCCUPIED, point, "is occupied");
    if (state->step->stage == BS_STAGE_PLACE)
        return check_zone(state, point, error);
    if (state->step->stage == BS_STAGE_OFFER)
        return check_offer(state, point, error);
    if (!is_among(point, state->opening.offers, state->opening.offer_count))
        return refuse_point(error, BS_ESTATE, point, "is not one of the offers");
    return BS_OK;
}

static const char *const stage_names[] = {
    [BS_STAGE_PLAY] = "an ordinary move", [BS_STAGE_PLACE] = "a stone",
    [BS_STAGE_DECIDE] = "a decision",     [BS_STAGE_DECLARE] = "the number of offers",
    [BS_STAGE_OFFER] = "an offer",        [BS_STAGE_KEEP] = "the choice of an offer"};

bs_status bsi_opening_check(const bsi_opening_state *state, bs_action action, bs_error *error)
{
    const bsi_opening_step *step = state->step;

    if ((unsigned)action.stage > BS_STAGE_KEEP)
        return bsi_fail(error, BS_EINVAL, "there is no stage %d", (int)action.stage);
    if (action.stage == BS_STAGE_DECIDE && (unsigned)action.decision >= BSI_DECISION_KINDS)
        return bsi_fail(error, BS_EINVAL, "there is no decision %d", (int)action.decision);
    if (action.stage != step->stage)
        return bsi_fail(error, BS_ESTATE, "%s is due, not %s", stage_names[step->stage],
                        stage_names[action.stage]);

    switch (step->stage) {
    case BS_STAGE_PLAY:
        return BS_OK;
    case BS_STAGE_DECIDE:
        if (!bsi_step_allows(step, action.decision))
            return bsi_fail(error, BS_ESTATE, "that decision cannot be made now");
        return BS_OK;
    case BS_STAGE_DECLARE:
        if (action.number < 1 || action.number > step->offers)
            return bsi_fail(error, BS_ESTATE, "the number of offers must be 1 to %d, not %d",
                            step->offers, action.number);
        return BS_OK;
    default:
        return check_point(state, action.point, error);
    }
}

void bsi_opening_advance(bsi_opening_state *state, bs_action action)
{
    const bsi_opening_step *step = state->step;
    bs_opening *opening = &state->opening;

    assert(bsi_opening_check(state, action, NULL) == BS_OK);
    state->last = action.stage;
    switch (action.stage) {
    case BS_STAGE_PLAY:
        break;
    case BS_STAGE_PLACE:
    case BS_STAGE_KEEP:
        assert(state->stone_count < BSI_OPENING_STONES);
        state->stones[state->stone_count++] = action.point;
        state->step++;
        break;
    case BS_STAGE_DECIDE:
        assert(opening->decision_count < BS_MAX_DECISIONS);
        opening->decisions[opening->decision_count++] = action.decision;
        state->swapped ^=
            action.decision == (step->actor == BS_BLACK ? BS_TAKE_WHITE : BS_TAKE_BLACK);
        state->step = state->steps + step->after[action.decision];
        break;
    case BS_STAGE_DECLARE:
        opening->declared = action.number;
        state->step++;
        break;
    case BS_STAGE_OFFER:
        opening->offers[opening->offer_count++] = action.point;
        state->step += offers_left(state) == 0;
        break;
    }
}

static bs_player holder(const bsi_opening_state *state, bs_colour colour)
{
    assert(colour == BS_BLACK || colour == BS_WHITE);
    return (colour == BS_BLACK) != state->swapped ? BS_FIRST_PLAYER : BS_SECOND_PLAYER;
}

bs_turn bsi_opening_due(const bsi_opening_state *state, bs_colour to_move)
{
    const bsi_opening_step *step = state->step;
    bs_turn turn = {.stage = step->stage,
                    .player = holder(state, step->stage == BS_STAGE_PLAY ? to_move : step->actor),
                    .black = holder(state, BS_BLACK)};

    while (step[turn.stones].stage == BS_STAGE_PLACE && step[turn.stones].actor == step->actor)
        turn.stones++;
    if (step->stage == BS_STAGE_OFFER)
        turn.stones = offers_left(state);
    if (step->stage == BS_STAGE_DECLARE)
        turn.allowed = (2U << step->offers) - 2;
    for (int decision = 0; decision < BSI_DECISION_KINDS; decision++)
        turn.allowed |= (unsigned)bsi_step_allows(step, (bs_decision)decision) << decision;
    return turn;
}

/* Whether Black began on an empty board. */
static bool began_plainly(const bs_board *board)
{
    int size = bs_board_size(board);
    size_t moves = bs_board_move_count(board);
    int set_up_stones = 0;

    for (int i = 0; i < size * size; i++)
        set_up_stones += bs_board_stone(board, (bs_point){i % size, i / size}) != BS_EMPTY;
    for (size_t i = 0; i < moves; i++)
        set_up_stones -= !bs_point_is_pass(bs_board_history(board)[i]);
    return set_up_stones == 0 && bs_board_turn(board) == (moves % 2 ? BS_WHITE : BS_BLACK);
}

/* Takes the action that is due from what the game has recorded, if it has got that far. */
static bool recorded_action(const bsi_opening_state *state, const bs_opening *game,
                            const bs_board *board, bs_action *action)
{
    const bs_opening *so_far = &state->opening;

    *action = (bs_action){.stage = state->step->stage, .number = game->declared};
    switch (action->stage) {
    case BS_STAGE_PLAY:
        return false;
    case BS_STAGE_DECLARE:
        return game->declared != 0;
    case BS_STAGE_DECIDE:
        if (so_far->decision_count == game->decision_count)
            return false;
        action->decision = game->decisions[so_far->decision_count];
        return true;
    case BS_STAGE_OFFER:
        if (so_far->offer_count == game->offer_count)
            return false;
        action->point = game->offers[so_far->offer_count];
        return true;
    default:
        if ((size_t)state->stone_count == bs_board_move_count(board))
            return false;
        action->point = bs_board_history(board)[state->stone_count];
        return true;
    }
}

bs_status bsi_opening_replay(const bs_opening *opening, const bs_board *board,
                             bsi_opening_state *state, bs_error *error)
{
    bs_opening game;
    bs_action action;
    bs_error fault;

    if (bsi_opening_read(&game, opening, error) != BS_OK)
        return BS_EINVAL;
    if (!board)
        return bsi_fail(error, BS_EINVAL, "the board is NULL");

    const bsi_opening_table *table = bsi_opening_table_of(game.rule);
    if (bs_board_size(board) < table->least_size)
        return bsi_fail(error, BS_EINVAL, "the opening rule %s needs a board of %dx%d or more",
                        table->name, table->least_size, table->least_size);
    if (table->steps->stage != BS_STAGE_PLAY && !began_plainly(board))
        return bsi_fail(error, BS_EINVAL, "an opening starts with Black on an empty board");

    *state = bsi_opening_start(game.rule, bs_board_size(board));
    while (recorded_action(state, &game, board, &action)) {
        if (bsi_opening_check(state, action, &fault) != BS_OK)
            return bsi_fail(error, BS_EINVAL, "the game breaks the opening rule: %s",
                            fault.message);
        bsi_opening_advance(state, action);
    }

    bool more_moves = bs_board_move_count(board) > (size_t)state->stone_count;
    if (more_moves && action.stage != BS_STAGE_PLAY)
        return bsi_fail(error, BS_EINVAL, "%s is missing after move %d", stage_names[action.stage],
                        state->stone_count);
    if (state->opening.decision_count < game.decision_count)
        return bsi_fail(error, BS_EINVAL, "the opening rule does not allow decision %d",
                        state->opening.decision_count + 1);
    if (state->opening.declared != game.declared || state->opening.offer_count < game.offer_count)
        return bsi_fail(error, BS_EINVAL, "the opening rule does not call for these offers");
    if (more_moves)
        state->last = BS_STAGE_PLAY;
    return BS_OK;
}
