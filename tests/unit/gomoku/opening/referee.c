/* Every rule against an independent referee, on random actions that are legal or not. */
#include "base/random.h"
#include "gomoku/opening/opening.h"
#include "support/games.h"
#include "support/opening_referee.h"

#include <boardsearch/gomoku/opening.h>

#define OK(call) ck_assert_int_eq(call, BS_OK)

/* Points crowd round the centre, where mirror images and the edges of the zones are. */
static bs_action random_action(const bs_opening *opening, bs_stage due, int size, uint64_t *random)
{
    int reach = 1 + (int)bsi_random_below(random, 5);
    int across = (int)bsi_random_below(random, (uint32_t)(2 * reach + 1)) - reach;
    int up = (int)bsi_random_below(random, (uint32_t)(2 * reach + 1)) - reach;
    bs_action action = {due, {size / 2 + across, size / 2 + up}, BS_TAKE_BLACK, 0};

    action.decision = (bs_decision)bsi_random_below(random, 4);
    action.number = (int)bsi_random_below(random, 23) - 1;
    if (due == BS_STAGE_KEEP && bsi_random_below(random, 2))
        action.point = opening->offers[bsi_random_below(random, (uint32_t)opening->offer_count)];
    if (bsi_random_below(random, 8) == 0)
        action.stage = (bs_stage)bsi_random_below(random, BS_STAGE_KEEP + 1);
    return action;
}

static bool referee_allows(const opening_log *log, bs_action action)
{
    opening_log longer = *log;

    longer.actions[longer.count++] = action;
    return !bs_point_is_pass(action.point) && judge_opening(&longer, &(bs_turn){0});
}

/* Checks what is due, and that the opening comes back from its text. */
static bs_turn check_state(const opening_log *log, const bs_opening *opening, const bs_board *board)
{
    char text[BS_OPENING_TEXT_SIZE];
    bs_opening read = {.size = sizeof read};
    bs_turn expected;
    bs_turn turn;

    REQUIRE_ON(board, bs_opening_parse(bs_opening_text(opening, text), &read, NULL) == BS_OK);
    REQUIRE_ON(board, bs_opening_turn(&read, board, &turn, NULL) == BS_OK);
    REQUIRE_ON(board, judge_opening(log, &expected) && turn.stage == expected.stage);
    REQUIRE_ON(board, turn.player == expected.player && turn.black == expected.black);
    for (int n = 0; n <= BS_MAX_OFFERS + 1; n++) {
        bs_action action = {turn.stage, {0, 0}, (bs_decision)n, n};
        bool chooses = turn.stage == BS_STAGE_DECIDE || turn.stage == BS_STAGE_DECLARE;

        REQUIRE_ON(board, (turn.allowed >> n & 1) == (chooses && referee_allows(log, action)));
    }
    return turn;
}

static void check_points(const opening_log *log, const bs_opening *opening, const bs_board *board,
                         bs_stage stage)
{
    bs_point points[BS_BOARD_MAX_POINTS];
    size_t count = bs_opening_points(opening, board, points, BS_BOARD_MAX_POINTS);
    size_t found = 0;

    for (int i = 0; i < log->size * log->size; i++) {
        bs_action action = {stage, .point = {i / log->size, i % log->size}};

        if (stage != BS_STAGE_DECIDE && stage != BS_STAGE_DECLARE && referee_allows(log, action))
            REQUIRE_ON(board, found < count && same_point(points[found++], action.point));
    }
    REQUIRE_ON(board, found == count);
}

static void walk_to_and_fro(bs_opening_rule rule, int size, uint64_t *random)
{
    opening_log log = {.rule = rule, .size = size};
    bs_opening opening = {.size = sizeof opening, .rule = rule};
    bs_board *board = board_after(size, BS_RENJU, "");

    while (bs_board_move_count(board) < 7) {
        bs_stage due = check_state(&log, &opening, board).stage;
        bs_action action = random_action(&opening, due, size, random);
        bs_turn turn;

        if (bsi_random_below(random, 20) == 0) {
            check_points(&log, &opening, board, due);
            REQUIRE_ON(board, (bs_opening_undo(&opening, board, NULL) == BS_OK) == (log.count > 0));
            log.count -= log.count > 0;
        } else if (due != BS_STAGE_PLAY || !bs_point_is_pass(action.point)) {
            bool allowed = referee_allows(&log, action);

            REQUIRE_ON(board, (bs_opening_act(&opening, board, action, NULL) == BS_OK) == allowed);
            if (allowed)
                log.actions[log.count++] = action;
        }
        if (judge_opening(&log, &turn) && turn.stage == BS_STAGE_PLAY && due != BS_STAGE_PLAY)
            REQUIRE_ON(board, bsi_opening_length(&opening) == board->stones);
    }
    bs_board_free(board);
}

START_TEST(random_actions_meet_the_referees_verdicts)
{
    uint64_t random = 21;

    for (int game = 0; game < with_effort(60); game++)
        walk_to_and_fro((bs_opening_rule)_i, game % 3 ? 15 : 9 + game % 2, &random);
}
END_TEST

static const struct {
    const char *moves;
    const char *opening;
    const char *cause;
} impossible[] = {
    {"h9", "rif", "h8 is the centre"},
    {"h8 h10", "yamaguchi", "3x3"},
    {"h8 h9 h11", "soosorv-8", "5x5"},
    {"h8 h9 h10 h12", "taraguchi-10 white black white", "7x7"},
    {"h8 h9 h10 h11 h3", "taraguchi-10 white black white black", "9x9"},
    {"h8 h9 h10 h11", "rif white g8 i8", "i8 is a mirror image of the offer g8"},
    {"h8 h9 h10 h11", "rif white g8 g8", "offered already"},
    {"h8 h9 h10 h11", "rif white h9", "h9 is occupied"},
    {"h8 h9 h10 h11", "rif white p1", "off the board"},
    {"h8 h9 h10 h11 i8", "rif white g8 g9", "not one of the offers"},
    {"h8 h9 h10 h11 g8", "rif white g8", "an offer is missing"},
    {"h8 h9 h10 h11", "rif white g8 g9 g10", "these offers"},
    {"h8 h9 h10", "rif 2", "these offers"},
    {"h8 h9 h10", "yamaguchi white", "decision 1"},
    {"h8 h9 h10 h11", "soosorv-8 white 9", "1 to 8"},
    {"h8 h9 h10", "swap2 ten", "decision"},
};

START_TEST(a_game_that_breaks_its_rule_is_refused_with_the_cause)
{
    bs_board *board = board_after(15, BS_RENJU, impossible[_i].moves);
    bs_opening opening = {.size = sizeof opening};
    bs_error error;

    OK(bs_opening_parse(impossible[_i].opening, &opening, NULL));
    ck_assert_int_eq(bs_opening_turn(&opening, board, &(bs_turn){0}, &error), BS_EINVAL);
    ck_assert_msg(strstr(error.message, impossible[_i].cause), "%s", error.message);
    ck_assert_uint_eq(bs_opening_points(&opening, board, NULL, 0), 0);
    bs_board_free(board);
}
END_TEST

START_TEST(renjus_rules_need_room_for_their_zones)
{
    bs_board *board = board_after(8, BS_RENJU, "");
    bs_opening opening = {.size = sizeof opening, .rule = (bs_opening_rule)_i};

    ck_assert_int_eq(bs_opening_turn(&opening, board, &(bs_turn){0}, NULL), BS_EINVAL);
    bs_board_free(board);
}
END_TEST

START_TEST(a_short_struct_is_refused_and_left_alone)
{
    bs_opening opening = {offsetof(bs_opening, declared), BS_OPENING_SWAP2, .declared = 77};
    bs_board *board = board_after(15, BS_RENJU, "h8 h9 h10");
    bs_action swap = {BS_STAGE_DECIDE, .decision = BS_TAKE_BLACK};

    ck_assert_int_eq(bs_opening_act(&opening, board, swap, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_opening_parse("swap2 two", &opening, NULL), BS_EINVAL);
    ck_assert(opening.declared == 77 && opening.decision_count == 0);
    bs_board_free(board);
}
END_TEST

TESTS(referee)
{
    tcase_add_loop_test(tc, random_actions_meet_the_referees_verdicts, 0, OPENING_RULES);
    tcase_add_loop_test(tc, a_game_that_breaks_its_rule_is_refused_with_the_cause, 0,
                        (int)(sizeof impossible / sizeof *impossible));
    tcase_add_loop_test(tc, renjus_rules_need_room_for_their_zones, BS_OPENING_RIF, OPENING_RULES);
    tcase_add_test(tc, a_short_struct_is_refused_and_left_alone);
}
