/* The turns of an opening, against Swap2 as its rules are written out by hand. */
#include "base/random.h"
#include "support/suite.h"

#include <boardsearch/gomoku/opening.h>

#include <string.h>

#define OK(call) ck_assert_int_eq(call, BS_OK)

static const bs_point pass = {-1, -1};

/* Every way through Swap2. In `steps` a dot is a stone and a letter is a decision: Black, White or
 * Two. `players` has the player who takes each step. */
static const struct {
    const char *steps;
    const char *players;
    bs_player black;
} ways[] = {
    {"...B...", "1112121", BS_SECOND_PLAYER},
    {"...W...", "1112212", BS_FIRST_PLAYER},
    {"...T..B...", "1112221212", BS_FIRST_PLAYER},
    {"...T..W...", "1112221121", BS_SECOND_PLAYER},
};

static bs_board *board_after(const char *moves)
{
    bs_board *board;

    OK(bs_board_new(&board, 0, BS_FREESTYLE, NULL, NULL));
    OK(bs_board_play_text(board, moves));
    return board;
}

static bs_opening new_swap2(void)
{
    return (bs_opening){.size = sizeof(bs_opening), .rule = BS_OPENING_SWAP2};
}

static bs_turn turn_of(const bs_opening *opening, const bs_board *board)
{
    bs_turn turn;

    OK(bs_opening_turn(opening, board, &turn, NULL));
    return turn;
}

static bs_status decide(bs_opening *opening, bs_board *board, bs_decision decision)
{
    return bs_opening_act(opening, board, (bs_action){BS_STAGE_DECIDE, .decision = decision}, NULL);
}

static bs_status take_step(bs_opening *opening, bs_board *board, char step)
{
    static const char letters[] = "BWT";

    if (step == '.')
        return bs_opening_play(opening, board, (bs_point){(int)bs_board_move_count(board), 0},
                               NULL);
    return decide(opening, board, (bs_decision)(strchr(letters, step) - letters));
}

/* Checks the turn before step `i` of a way. */
static void check_turn(bs_turn turn, int way, size_t i)
{
    const char *rest = ways[way].steps + i;
    bs_stage stage = *rest != '.'           ? BS_STAGE_DECIDE
                     : strpbrk(rest, "BWT") ? BS_STAGE_PLACE
                                            : BS_STAGE_PLAY;

    ck_assert_int_eq(turn.stage, stage);
    ck_assert_int_eq(turn.player, ways[way].players[i] - '0');
    ck_assert_int_eq(turn.black, stage == BS_STAGE_PLAY ? ways[way].black : BS_FIRST_PLAYER);
    ck_assert_int_eq(turn.stones, stage == BS_STAGE_PLACE ? (int)strspn(rest, ".") : 0);
    ck_assert_uint_eq(turn.allowed, stage != BS_STAGE_DECIDE ? 0 : i == 3 ? 7 : 3);
}

START_TEST(a_random_walk_to_and_fro_meets_the_written_turns)
{
    bs_opening opening = new_swap2();
    bs_board *board = board_after("");
    uint64_t random = 16;
    size_t last = strlen(ways[_i].steps) - 1;
    size_t at = 0;
    int completed = 0;

    for (int i = 0; i < 500; i++) {
        check_turn(turn_of(&opening, board), _i, at);
        completed += at == last;
        if (at < last && bsi_random_below(&random, 2)) {
            OK(take_step(&opening, board, ways[_i].steps[at++]));
        } else {
            ck_assert_int_eq(bs_opening_undo(&opening, board, NULL), at > 0 ? BS_OK : BS_ESTATE);
            at -= at > 0;
        }
    }
    ck_assert_int_gt(completed, 0);
    bs_board_free(board);
}
END_TEST

START_TEST(a_step_out_of_turn_is_refused_and_changes_nothing)
{
    bs_opening opening = new_swap2();
    bs_board *board = board_after("");
    const char *steps = ways[_i].steps;

    for (size_t i = 0; steps[i]; i++) {
        for (const char *wrong = steps[i] == '.' ? "BWT" : i == 3 ? "." : ".T"; *wrong; wrong++)
            ck_assert_int_eq(take_step(&opening, board, *wrong), BS_ESTATE);
        if (strpbrk(steps + i, "BWT"))
            ck_assert_int_eq(bs_opening_play(&opening, board, pass, NULL), BS_ESTATE);
        check_turn(turn_of(&opening, board), _i, i);
        OK(take_step(&opening, board, steps[i]));
    }
    OK(bs_opening_play(&opening, board, pass, NULL));
    ck_assert_int_eq(turn_of(&opening, board).stage, BS_STAGE_PLAY);
    bs_board_free(board);
}
END_TEST

static const struct {
    const char *moves;
    int count;
    bs_decision decisions[2];
} impossible[] = {
    {"a1 b1 c1 d1", 0, {BS_TAKE_BLACK}},
    {"a1 b1", 1, {BS_TAKE_BLACK}},
    {"a1 b1 c1 d1 e1", 2, {BS_TAKE_BLACK, BS_TAKE_WHITE}},
    {"a1 b1 c1 d1 e1", 2, {BS_ADD_TWO, BS_ADD_TWO}},
    {"a1 b1 c1 d1", 2, {BS_ADD_TWO, BS_TAKE_WHITE}},
    {"a1 b1 c1 d1 e1 f1", 1, {BS_ADD_TWO}},
    {"a1 pass", 0, {BS_TAKE_BLACK}},
    {"a1 pass c1 d1", 1, {BS_TAKE_WHITE}},
    {"a1 b1 c1", 1, {(bs_decision)4}},
    {"", -1, {BS_TAKE_BLACK}},
    {"", BS_MAX_DECISIONS + 1, {BS_TAKE_BLACK}},
};

static void check_refused(bs_opening *opening, bs_board *board)
{
    bs_error error = {0};
    bs_turn turn;

    ck_assert_int_eq(bs_opening_turn(opening, board, &turn, &error), BS_EINVAL);
    ck_assert(error.status == BS_EINVAL && *error.message);
    ck_assert_int_eq(bs_opening_play(opening, board, (bs_point){7, 7}, NULL), BS_EINVAL);
    ck_assert_int_eq(decide(opening, board, BS_TAKE_BLACK), BS_EINVAL);
    ck_assert_int_eq(bs_opening_undo(opening, board, NULL), BS_EINVAL);
}

START_TEST(a_game_that_the_rule_could_not_give_is_refused)
{
    bs_opening opening = new_swap2();
    bs_board *board = board_after(impossible[_i].moves);

    opening.decision_count = impossible[_i].count;
    memcpy(opening.decisions, impossible[_i].decisions, sizeof impossible[_i].decisions);
    check_refused(&opening, board);
    bs_board_free(board);
}
END_TEST

START_TEST(only_the_free_opening_takes_a_position_that_was_set_up)
{
    bs_opening swap2 = new_swap2();
    bs_opening free_opening = {.size = sizeof free_opening};
    bs_board *board = board_after("");

    OK(_i ? bs_board_set_turn(board, BS_WHITE) : bs_board_place(board, (bs_point){1, 1}, BS_BLACK));
    check_refused(&swap2, board);
    ck_assert_int_eq(turn_of(&free_opening, board).player, _i ? BS_SECOND_PLAYER : BS_FIRST_PLAYER);
    OK(bs_opening_play(&free_opening, board, pass, NULL));
    ck_assert_int_eq(take_step(&free_opening, board, 'B'), BS_ESTATE);
    bs_board_free(board);
}
END_TEST

START_TEST(mistakes_get_their_own_errors)
{
    bs_opening opening = new_swap2();
    bs_board *board = board_after("a1");
    bs_error error;

    ck_assert_int_eq(bs_opening_play(&opening, board, (bs_point){0, 0}, &error), BS_EOCCUPIED);
    ck_assert_ptr_nonnull(strstr(error.message, "a1"));
    ck_assert_int_eq(decide(&opening, board, (bs_decision)4), BS_EINVAL);
    ck_assert_int_eq(bs_opening_turn(&opening, board, NULL, NULL), BS_EINVAL);
    check_refused(NULL, board);
    check_refused(&opening, NULL);
    check_refused(&(bs_opening){.size = 0}, board);
    check_refused(&(bs_opening){.size = sizeof(size_t)}, board);
    check_refused(&(bs_opening){.size = sizeof opening, .rule = (bs_opening_rule)99}, board);
    bs_board_free(board);
}
END_TEST

TESTS(turns)
{
    int way_count = (int)(sizeof ways / sizeof *ways);

    tcase_add_loop_test(tc, a_random_walk_to_and_fro_meets_the_written_turns, 0, way_count);
    tcase_add_loop_test(tc, a_step_out_of_turn_is_refused_and_changes_nothing, 0, way_count);
    tcase_add_loop_test(tc, a_game_that_the_rule_could_not_give_is_refused, 0,
                        (int)(sizeof impossible / sizeof *impossible));
    tcase_add_loop_test(tc, only_the_free_opening_takes_a_position_that_was_set_up, 0, 2);
    tcase_add_test(tc, mistakes_get_their_own_errors);
}
