/* minimax.h, on the game of taking one or two from a heap: whoever takes the last one wins, by
 * always leaving a multiple of three. */
#include "client.h"

typedef struct heap {
    int left;
    int reported;
} heap;

static int list(void *state, int *moves)
{
    int left = ((heap *)state)->left;

    moves[0] = 1;
    moves[1] = 2;
    return left < 2 ? left : 2;
}

static int play(void *state, int move)
{
    ((heap *)state)->left -= move;
    return 0;
}

static void undo(void *state, int move)
{
    ((heap *)state)->left += move;
}

static int evaluate(void *state)
{
    return ((heap *)state)->left == 0 ? -BS_MINIMAX_WIN : 0;
}

static uint64_t hash(void *state)
{
    return (uint64_t)((heap *)state)->left;
}

static int progress(void *state, const bs_minimax_result *result)
{
    ((heap *)state)->reported = result->depth;
    return 0;
}

static const bs_minimax_game taking = {.size = sizeof taking,
                                       .state_size = sizeof(heap),
                                       .max_moves = 2,
                                       .moves = list,
                                       .play = play,
                                       .evaluate = evaluate};

static void assert_wins_from_eight(const bs_minimax_result *result)
{
    ck_assert_int_eq(result->move, 2);
    ck_assert_int_eq(result->score, BS_MINIMAX_WIN - 5);
    ck_assert(result->certain && result->nodes > 0 && result->milliseconds >= 0);
    ck_assert(result->length >= 1 && result->line[0] == 2);
}

START_TEST(one_call_finds_the_best_move)
{
    bs_minimax_result result;

    OK(bs_minimax_best(&taking, &(heap){.left = 8}, 8, &result, NULL));
    assert_wins_from_eight(&result);
}
END_TEST

START_TEST(a_handle_adds_limits_and_stopping)
{
    bs_minimax_game game = taking;
    bs_minimax_result result;
    bs_minimax *minimax;
    heap state = {.left = 8};

    game.undo = undo;
    game.hash = hash;
    game.progress = progress;
    OK(bs_minimax_new(&minimax, NULL, NULL));
    OK(bs_minimax_set(minimax, BS_OPT_DEPTH_LIMIT, 8));
    OK(bs_minimax_set(minimax, BS_OPT_NODE_LIMIT, 0));
    OK(bs_minimax_set(minimax, BS_OPT_TIME_LIMIT, 0));
    OK(bs_minimax_set(minimax, BS_OPT_MEMORY_LIMIT, 1 << 16));
    bs_minimax_stop(minimax);
    GIVES(bs_minimax_search(minimax, &game, &state, &result), BS_STOPPED);
    OK(bs_minimax_search(minimax, &game, &state, &result));
    assert_wins_from_eight(&result);
    ck_assert_int_eq(state.reported, result.depth);
    GIVES(bs_minimax_search(minimax, &game, &(heap){0}, &result), BS_EGAMEOVER);
    BLAMES(bs_minimax_error(minimax), BS_EGAMEOVER);
    bs_minimax_free(minimax);
}
END_TEST

static int list_up_to(void *most, void *state, int *moves)
{
    int count = list(state, moves);

    return count < *(int *)most ? count : *(int *)most;
}

START_TEST(a_solve_gives_bounds_and_scores)
{
    bs_minimax_game game = taking;
    bs_minimax_result result;
    bs_minimax *minimax;
    int most = 2;
    int moves[2];
    int scores[2];

    game.moves = NULL;
    game.moves_with = list_up_to;
    game.hash = hash;
    game.context = &most;
    game.context_size = sizeof most;
    OK(bs_minimax_new(&minimax, NULL, NULL));
    OK(bs_minimax_set(minimax, BS_OPT_THREADS, 2));
    OK(bs_minimax_set(minimax, BS_OPT_SEED, 7));
    OK(bs_minimax_set(minimax, BS_OPT_UNFINISHED_DEPTH, 1));
    OK(bs_minimax_set(minimax, BS_OPT_SCORE_ALL_MOVES, 1));
    OK(bs_minimax_solve(minimax, &game, &(heap){.left = 8}, &result));
    assert_wins_from_eight(&result);
    ck_assert_int_eq(bs_minimax_scores(minimax, moves, scores, 2), 2);
    ck_assert(moves[0] == 1 && scores[0] == 6 - BS_MINIMAX_WIN && scores[1] == result.score);
    OK(bs_minimax_bounds(minimax, &scores[0], &scores[1]));
    ck_assert(scores[0] == result.score && scores[1] == result.score);

    most = 1;
    OK(bs_minimax_set(minimax, BS_OPT_OUTCOME_ONLY, 1));
    OK(bs_minimax_solve(minimax, &game, &(heap){.left = 8}, &result));
    ck_assert_int_eq(result.score, -1);
    OK(bs_minimax_clear(minimax));
    bs_minimax_free(minimax);
}
END_TEST

TESTS(minimax)
{
    tcase_add_test(tc, one_call_finds_the_best_move);
    tcase_add_test(tc, a_handle_adds_limits_and_stopping);
    tcase_add_test(tc, a_solve_gives_bounds_and_scores);
}
