/* The engine under every opening rule: whole openings before an independent referee, and each kind
 * of choice where Renju's theory or a plain threat gives the answer. */
#include "support/games.h"
#include "support/opening_referee.h"

#define OK(call) ck_assert_int_eq(call, BS_OK)

typedef struct game {
    opening_log log;
    bs_opening opening;
    bs_board *board;
} game;

static game new_game(int rule, int size, bs_rule board_rule)
{
    return (game){{(bs_opening_rule)rule, size, .count = 0},
                  {.size = sizeof(bs_opening), .rule = (bs_opening_rule)rule},
                  board_after(size, board_rule, "")};
}

/* Applies the first `most` actions. Fails unless they are legal and one player's whole turn. */
static void apply(game *g, const bs_actions *turn, int most)
{
    bs_turn first;
    bs_turn next;

    REQUIRE_ON(g->board, judge_opening(&g->log, &first) && turn->count > 0);
    for (int i = 0; i < turn->count && i < most; i++) {
        g->log.actions[g->log.count++] = turn->actions[i];
        REQUIRE_ON(g->board, judge_opening(&g->log, &next));
        REQUIRE_ON(g->board, (next.player == first.player) == (i + 1 < turn->count));
        REQUIRE_ON(g->board,
                   bs_opening_act(&g->opening, g->board, turn->actions[i], NULL) == BS_OK);
    }
}

/* With `most` at 1 the engine takes each turn up again from every step. */
static opening_log play_opening(bs_engine *engine, game g, int most, bs_status status)
{
    while (bs_board_move_count(g.board) < 6) {
        bs_actions turn;

        if (status == BS_STOPPED)
            bs_engine_stop(engine);
        REQUIRE_ON(g.board, bs_engine_opening(engine, &g.opening, g.board, &turn) == status);
        apply(&g, &turn, most);
    }
    bs_board_free(g.board);
    return g.log;
}

START_TEST(two_engines_finish_an_opening_by_the_rule)
{
    static const int sizes[] = {15, 9, 15, 10, 26};
    bs_engine *engine = engine_with_nodes(1);

    for (int i = 0; i < with_effort(6); i++) {
        set_option(engine, BS_OPT_NODE_LIMIT, i % 2 ? 1 : 1500);
        set_option(engine, BS_OPT_SEED, i);
        play_opening(engine, new_game(_i, sizes[i % 5], (bs_rule)((i + BS_RENJU) % BSI_RULES)),
                     i % 3 == 1 ? 1 : BS_MAX_ACTIONS, BS_OK);
    }
    bs_engine_free(engine);
}
END_TEST

START_TEST(each_limit_and_a_stop_leave_whole_turns)
{
    static const int limits[][2] = {{BS_OPT_TIME_LIMIT, 2}, {BS_OPT_LEVEL, 1}, {BS_OPT_THREADS, 2}};

    for (int i = 0; i < 3; i++) {
        bs_engine *engine = engine_with_nodes(0);

        set_option(engine, limits[i][0], limits[i][1]);
        play_opening(engine, new_game(_i, 15, BS_RENJU), BS_MAX_ACTIONS,
                     limits[i][0] == BS_OPT_THREADS ? BS_STOPPED : BS_OK);
        bs_engine_free(engine);
    }
}
END_TEST

START_TEST(the_seed_decides_the_opening)
{
    static const int seeds[] = {1, 2, 1};
    bs_engine *engine = engine_with_nodes(500);
    opening_log logs[3];

    for (int i = 0; i < 3; i++) {
        bs_engine_clear(engine);
        set_option(engine, BS_OPT_SEED, seeds[i]);
        logs[i] = play_opening(engine, new_game(_i, 15, BS_RENJU), BS_MAX_ACTIONS, BS_OK);
    }
    ck_assert_mem_ne(logs[0].actions, logs[1].actions, sizeof logs[0].actions);
    ck_assert_mem_eq(logs[0].actions, logs[2].actions, sizeof logs[0].actions);
    bs_engine_free(engine);
}
END_TEST

/* The turn in a game of Renju, which must keep to its nodes. */
static bs_actions turn_at(const char *text, const char *moves, int nodes)
{
    bs_engine *engine = engine_with_nodes(nodes);
    bs_board *board = board_after(15, BS_RENJU, moves);
    bs_opening opening = {.size = sizeof opening};
    bs_actions turn;
    bs_choice last;

    OK(bs_opening_parse(text, &opening, NULL));
    OK(bs_engine_opening(engine, &opening, board, &turn));
    ck_assert(bs_engine_poll(engine, &last) == BS_DONE && last.nodes <= (uint64_t)nodes + 100);
    for (int i = 0; i < turn.count; i++)
        OK(bs_opening_act(&opening, board, turn.actions[i], NULL));
    bs_board_free(board);
    bs_engine_free(engine);
    return turn;
}

/* Black is known to win Kagetsu and Hogetsu despite two offers, and White to win Suisei. */
START_TEST(it_takes_the_better_colour)
{
    ck_assert_int_eq(turn_at("rif", "h8 h9 i9", 5000).actions[0].decision, BS_TAKE_BLACK);
    ck_assert_int_eq(turn_at("rif", "h8 i9 i7", 5000).actions[0].decision, BS_TAKE_BLACK);
    ck_assert_int_eq(turn_at("rif", "h8 i9 f6", 5000).actions[0].decision, BS_TAKE_WHITE);
    ck_assert_int_eq(turn_at("soosorv-8 white 1", "h8 h9 i9 a1", 2000).actions[0].decision,
                     BS_TAKE_BLACK);
    ck_assert_int_eq(turn_at("soosorv-8 white 8", "h8 i9 f6 i8", 5000).actions[0].decision,
                     BS_TAKE_WHITE);
}
END_TEST

START_TEST(it_proposes_none_of_the_most_lopsided_openings)
{
    static const char won[] = "Kagetsu Ugetsu Ungetsu Hogetsu Suisei";
    bs_actions turn = turn_at("rif", "", 30000);
    bs_board *board = board_after(15, BS_RENJU, "");

    for (int i = 0; i < turn.count; i++)
        OK(bs_board_play(board, turn.actions[i].point));
    ck_assert_msg(!strstr(won, bs_opening_name(board)), "%s", bs_opening_name(board));
    bs_board_free(board);
}
END_TEST

START_TEST(it_declares_more_offers_where_black_is_stronger)
{
    int in_suisei = turn_at("yamaguchi", "h8 i9 f6", 10000).actions[0].number;
    bs_actions turn = turn_at("soosorv-8 white", "h8 h9 i9 a1", 2000);

    ck_assert_int_gt(turn_at("yamaguchi", "h8 h9 i9", 10000).actions[0].number, in_suisei);
    ck_assert_int_gt(turn.actions[0].number, 4);
}
END_TEST

START_TEST(it_offers_ten_only_after_a_weak_fourth_move)
{
    static const char text[] = "taraguchi-10 white black white";
    bs_actions turn = turn_at(text, "h8 h9 i9 e5", 10000);

    ck_assert(turn.actions[0].decision == BS_OFFER_TEN && turn.count == 11 && turn.score < 0);
    ck_assert_int_ne(turn_at(text, "h8 i9 f6 i8", 10000).actions[0].decision, BS_OFFER_TEN);
}
END_TEST

START_TEST(it_offers_moves_near_the_stones_and_keeps_the_worst)
{
    bs_actions turn = turn_at("yamaguchi white 20", "h8 h9 h10 h11", 2000);

    ck_assert_int_eq(turn.count, 20);
    for (int i = 0; i < turn.count; i++)
        ck_assert_int_le(abs(turn.actions[i].point.column - 7), 6);

    turn = turn_at("yamaguchi white 3 g7 a15 i8", "h8 h9 i9 j10", 2000);
    ck_assert(turn.count == 2 && is_among(turn.actions[0].point, "a15"));
    ck_assert(turn.actions[1].stage == BS_STAGE_PLAY && turn.score > 0);
}
END_TEST

static int answer_with(void *answer, int rank, const bs_choice *choice)
{
    ck_assert(rank == 0 && choice->length > 0 && same_point(choice->move, choice->line[0]));
    return *(int *)answer;
}

START_TEST(the_callback_can_stop_or_fail_a_turn)
{
    bs_engine *engine = engine_with_nodes(0);
    bs_board *board = board_after(15, BS_RENJU, "h8 h9 j10 i9");
    bs_opening opening = {.size = sizeof opening};
    bs_actions turn;
    int answer = 1;

    OK(bs_opening_parse("taraguchi-10 white black white", &opening, NULL));
    OK(bs_engine_on_progress(engine, answer_with, &answer));
    ck_assert_int_eq(bs_engine_opening(engine, &opening, board, &turn), BS_STOPPED);
    OK(bs_opening_act(&opening, board, (bs_action){BS_STAGE_DECIDE, .decision = BS_TAKE_BLACK},
                      NULL));
    ck_assert_int_eq(bs_engine_opening(engine, &opening, board, &turn), BS_STOPPED);
    answer = -1;
    ck_assert_int_eq(bs_engine_opening(engine, &opening, board, &turn), BS_ECALLBACK);
    OK(bs_opening_undo(&opening, board, NULL));
    ck_assert_int_eq(bs_engine_opening(engine, &opening, board, &turn), BS_ECALLBACK);
    bs_board_free(board);
    bs_engine_free(engine);
}
END_TEST

START_TEST(a_started_turn_is_the_plain_one)
{
    bs_engine *engine = engine_with_nodes(1000);
    game g = new_game(_i, 15, BS_RENJU);
    bs_actions plain;
    bs_actions turn;
    bs_choice seen;

    ck_assert_int_eq(bs_engine_finish_opening(engine, &turn), BS_ESTATE);
    OK(bs_engine_opening(engine, &g.opening, g.board, &plain));
    bs_engine_clear(engine);
    OK(bs_engine_start_opening(engine, &g.opening, g.board));
    ck_assert_int_eq(bs_engine_start_opening(engine, &g.opening, g.board), BS_EBUSY);
    bs_board_free(g.board);
    for (uint64_t nodes = 0; bs_engine_poll(engine, &seen) == BS_OK; nodes = seen.nodes)
        if (seen.nodes < nodes)
            ck_abort_msg("the nodes went down");
    ck_assert_int_eq(bs_engine_finish(engine, &seen), BS_EBUSY);
    ck_assert_int_eq(bs_engine_finish_opening(engine, NULL), BS_EINVAL);
    OK(bs_engine_finish_opening(engine, &turn));
    ck_assert_mem_eq(&turn, &plain, sizeof turn);
    bs_engine_free(engine);
}
END_TEST

START_TEST(a_started_turn_can_be_stopped_or_abandoned)
{
    bs_engine *engine = engine_with_nodes(0);
    game g = new_game(_i, 15, BS_RENJU);
    bs_actions turn;

    OK(bs_engine_start_opening(engine, &g.opening, g.board));
    bs_engine_stop(engine);
    ck_assert_int_eq(bs_engine_finish_opening(engine, &turn), BS_STOPPED);
    OK(bs_engine_start_opening(engine, &g.opening, g.board));
    for (int i = 0; i < turn.count; i++)
        OK(bs_opening_act(&g.opening, g.board, turn.actions[i], NULL));
    bs_engine_free(engine);
    bs_board_free(g.board);
}
END_TEST

START_TEST(mistakes_get_their_own_errors)
{
    bs_engine *engine = engine_with_nodes(10);
    bs_board *board = board_after(15, BS_RENJU, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
    bs_opening opening = {.size = sizeof opening, .rule = BS_OPENING_RIF};
    bs_actions turn;

    ck_assert_int_eq(bs_engine_opening(engine, &opening, board, &turn), BS_EINVAL);
    ck_assert_ptr_nonnull(strstr(bs_engine_error(engine)->message, "centre"));
    opening.rule = BS_OPENING_FREE;
    ck_assert_int_eq(bs_engine_opening(engine, &opening, board, &turn), BS_EGAMEOVER);
    ck_assert_int_eq(bs_engine_opening(NULL, &opening, board, &turn), BS_EINVAL);
    ck_assert_int_eq(bs_engine_opening(engine, NULL, board, &turn), BS_EINVAL);
    ck_assert_int_eq(bs_engine_start_opening(engine, &opening, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_engine_opening(engine, &opening, board, NULL), BS_EINVAL);
    bs_board_free(board);
    bs_engine_free(engine);
}
END_TEST

TESTS(openings)
{
    tcase_add_loop_test(tc, two_engines_finish_an_opening_by_the_rule, 0, OPENING_RULES);
    tcase_add_loop_test(tc, each_limit_and_a_stop_leave_whole_turns, 1, OPENING_RULES);
    tcase_add_loop_test(tc, the_seed_decides_the_opening, 1, OPENING_RULES);
    tcase_add_test(tc, it_takes_the_better_colour);
    tcase_add_test(tc, it_proposes_none_of_the_most_lopsided_openings);
    tcase_add_test(tc, it_declares_more_offers_where_black_is_stronger);
    tcase_add_test(tc, it_offers_ten_only_after_a_weak_fourth_move);
    tcase_add_test(tc, it_offers_moves_near_the_stones_and_keeps_the_worst);
    tcase_add_test(tc, the_callback_can_stop_or_fail_a_turn);
    tcase_add_loop_test(tc, a_started_turn_is_the_plain_one, 0, OPENING_RULES);
    tcase_add_loop_test(tc, a_started_turn_can_be_stopped_or_abandoned, 1, OPENING_RULES);
    tcase_add_test(tc, mistakes_get_their_own_errors);
}
