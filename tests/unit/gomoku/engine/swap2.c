/* Swap2: the form of each turn, the limits, and balance by the engine's own later judgement. */
#include "support/games.h"

static const char *const openings[] = {"", "c3 d4 a2", "c3 d4 a2 e1 b5"};

/* Fails the test unless the rules allow the turn. */
static void play_turn(bs_board *board, const bs_swap2 *turn)
{
    int stones = board->stones;

    if (turn->colour == BS_EMPTY) {
        REQUIRE_ON(board, stones < 5 && turn->count == (stones ? 2 : 3));
    } else {
        REQUIRE_ON(board, stones > 0 && turn->count == (turn->colour == BS_WHITE));
        REQUIRE_ON(board, (turn->score < 0) == (turn->colour == BS_BLACK));
    }
    for (int i = 0; i < turn->count; i++)
        REQUIRE_ON(board, bs_board_play(board, turn->moves[i]) == BS_OK);
    REQUIRE_ON(board, board->stones == stones + turn->count);
}

static bs_swap2 take_turn(bs_engine *engine, bs_board *board, bs_status status)
{
    bs_swap2 turn;

    REQUIRE_ON(board, bs_engine_swap2(engine, board, &turn) == status);
    play_turn(board, &turn);
    return turn;
}

START_TEST(an_opening_reaches_a_choice_of_colours)
{
    static const int sizes[] = {5, 15, 26};
    bs_engine *engine = engine_with_nodes(1);

    for (int game = 0; game < with_effort(6); game++) {
        bs_board *board = board_after(sizes[game % 3], (bs_rule)_i, "");

        set_option(engine, BS_OPT_NODE_LIMIT, game % 2 ? 1 : 1500);
        set_option(engine, BS_OPT_SEED, game);
        while (take_turn(engine, board, BS_OK).colour == BS_EMPTY)
            continue;
        bs_board_free(board);
    }
    bs_engine_free(engine);
}
END_TEST

START_TEST(each_limit_and_a_stop_end_a_turn)
{
    static const int limits[][2] = {
        {BS_OPT_TIME_LIMIT, 10}, {BS_OPT_DEPTH_LIMIT, 1}, {BS_OPT_LEVEL, 1}, {BS_OPT_THREADS, 2}};

    for (int i = 0; i < 4; i++) {
        bs_engine *engine = engine_with_nodes(0);
        bs_board *board = board_after(15, BS_STANDARD, openings[_i]);
        bool endless = limits[i][0] == BS_OPT_THREADS;

        set_option(engine, limits[i][0], limits[i][1]);
        if (endless)
            bs_engine_stop(engine);
        take_turn(engine, board, endless ? BS_STOPPED : BS_OK);
        bs_engine_free(engine);
        bs_board_free(board);
    }
}
END_TEST

typedef struct tally {
    bs_engine *engine;
    int answer;
    bs_choice last;
} tally;

static int note_progress(void *context, int rank, const bs_choice *choice)
{
    tally *t = context;

    ck_assert_int_eq(rank, 0);
    ck_assert_int_eq(bs_engine_clear(t->engine), BS_EBUSY);
    t->last = *choice;
    return t->answer;
}

START_TEST(the_best_offer_is_reported_and_the_options_are_kept)
{
    tally t = {.engine = engine_with_nodes(3000)};
    bs_board *board = board_after(15, BS_FREESTYLE, "");
    bs_choice choice;

    set_option(t.engine, BS_OPT_LINES, 2);
    bs_engine_on_progress(t.engine, note_progress, &t);

    bs_swap2 turn = take_turn(t.engine, board, BS_OK);
    ck_assert(t.last.length == 3 && t.last.score == -turn.score && t.last.nodes <= 3000);
    ck_assert_mem_eq(t.last.line, turn.moves, sizeof turn.moves);
    bs_board_reset(board);
    t.answer = -1;
    ck_assert_int_eq(bs_engine_swap2(t.engine, board, &turn), BS_ECALLBACK);
    t.answer = 1;
    take_turn(t.engine, board, BS_STOPPED);

    bs_engine_on_progress(t.engine, NULL, NULL);
    ck_assert_uint_ge(search_board(t.engine, board).nodes, 3000);
    ck_assert_int_eq(bs_engine_line(t.engine, 1, &choice), BS_OK);
    bs_engine_free(t.engine);
    bs_board_free(board);
}
END_TEST

static bs_swap2 offer_with_seed(bs_engine *engine, bs_board *board, int seed, int nodes)
{
    set_option(engine, BS_OPT_SEED, seed);
    set_option(engine, BS_OPT_NODE_LIMIT, nodes);
    bs_engine_clear(engine);
    bs_board_reset(board);
    return take_turn(engine, board, BS_OK);
}

START_TEST(the_seed_decides_the_offer)
{
    bs_engine *engine = engine_with_nodes(0);
    bs_board *board = board_after(15, BS_FREESTYLE, "");
    bs_swap2 first = offer_with_seed(engine, board, 1, 1000);
    bs_swap2 other = offer_with_seed(engine, board, 2, 1000);
    bs_swap2 again = offer_with_seed(engine, board, 1, 1000);

    ck_assert_mem_ne(first.moves, other.moves, sizeof first.moves);
    ck_assert_mem_eq(first.moves, again.moves, sizeof first.moves);
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

/* With one node, the offer is the first that was drawn. */
START_TEST(searched_offers_are_more_even_than_random_ones)
{
    bs_engine *engine = engine_with_nodes(0);
    bs_board *board = board_after(15, BS_FREESTYLE, "");
    int unevenness[2] = {0, 0};

    for (int i = 0; i < 24; i++) {
        offer_with_seed(engine, board, 1 + i / 2, i % 2 ? 5000 : 1);
        set_option(engine, BS_OPT_SEED, 0);
        set_option(engine, BS_OPT_NODE_LIMIT, 1000);
        unevenness[i % 2] += abs(search_board(engine, board).score);
    }
    ck_assert_int_lt(unevenness[1], unevenness[0]);
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

START_TEST(other_boards_are_refused)
{
    static const char *const moves[] = {"pass",
                                        "h8",
                                        "h8 h9",
                                        "h8 h9 a1 a2",
                                        "h8 h9 a1 pass",
                                        "h8 pass h9 pass a1",
                                        "h8 h9 a1 a2 c3 c4 e5"};
    bs_engine *engine = engine_with_nodes(10);
    bs_board *board = board_after(15, BS_FREESTYLE, "");
    bs_swap2 turn;

    ck_assert_int_eq(bs_engine_swap2(NULL, board, &turn), BS_EINVAL);
    ck_assert_int_eq(bs_engine_swap2(engine, NULL, &turn), BS_EINVAL);
    ck_assert_int_eq(bs_engine_swap2(engine, board, NULL), BS_EINVAL);
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        bs_board_reset(board);
        ck_assert_int_eq(bs_board_play_text(board, moves[i]), BS_OK);
        ck_assert_int_eq(bs_engine_swap2(engine, board, &turn), BS_EINVAL);
    }
    bs_engine_free(engine);
    bs_board_free(board);
}
END_TEST

TESTS(swap2)
{
    tcase_add_loop_test(tc, an_opening_reaches_a_choice_of_colours, 0, BSI_RULES);
    tcase_add_loop_test(tc, each_limit_and_a_stop_end_a_turn, 0, 3);
    tcase_add_test(tc, the_best_offer_is_reported_and_the_options_are_kept);
    tcase_add_test(tc, the_seed_decides_the_offer);
    tcase_add_test(tc, searched_offers_are_more_even_than_random_ones);
    tcase_add_test(tc, other_boards_are_refused);
}
