/* Exact minimax, five plies near stones, on seeded middle games of 20 to 30 stones.
 *
 * Plain minimax would take minutes on each, so its nodes are estimated by Knuth's method: along a
 * random path, the product of the numbers of moves so far is an unbiased estimate of the nodes at
 * that ply. The method is first checked against a true count at three plies. */
#include "base/random.h"
#include "bench/bench.h"
#include "gomoku/exact/position.h"

#include <boardsearch/gomoku/engine.h>

#include <inttypes.h>

enum { GAMES = 11, FEWEST_STONES = 20, DEPTH = 5, REACH = 2, PROBES = 5000 };

static bs_point choose(const bs_board *board, int depth, bs_choice *choice)
{
    bench_require(bs_gomoku_minimax(board, depth, NULL, choice, NULL) == BS_OK, "the search");
    return choice->move;
}

/* Six random stones near the centre, and then two-ply minimax for both sides. */
static bool play_middle_game(bs_board *board, size_t stones, uint64_t *seed)
{
    bs_choice choice;

    bs_board_reset(board);
    while (bs_board_move_count(board) < 6) {
        int square = (int)bsi_random_below(seed, 49);
        bs_board_play(board, (bs_point){4 + square % 7, 4 + square / 7});
    }
    while (bs_board_move_count(board) < stones && !bs_board_over(board))
        bs_board_play(board, choose(board, 2, &choice));
    return !bs_board_over(board);
}

static double count_plain(bsi_exact *position, int depth)
{
    int moves[BSI_MAX_POINTS];
    int count = bsi_exact_moves(position, moves);
    double nodes = count;

    for (int i = 0; i < count && depth > 1; i++) {
        bsi_exact_play(position, moves[i]);
        nodes += count_plain(position, depth - 1);
        bsi_exact_undo(position, moves[i]);
    }
    return nodes;
}

static double probe_plain(bsi_exact *position, int depth, uint64_t *seed)
{
    int moves[BSI_MAX_POINTS];
    int count = bsi_exact_moves(position, moves);

    if (count == 0 || depth == 1)
        return count;
    int move = moves[bsi_random_below(seed, (uint32_t)count)];
    bsi_exact_play(position, move);
    double below = probe_plain(position, depth - 1, seed);
    bsi_exact_undo(position, move);
    return count * (1 + below);
}

static double estimate_plain(bsi_exact *position, int depth)
{
    uint64_t seed = 2;
    double sum = 0;

    for (int i = 0; i < PROBES; i++)
        sum += probe_plain(position, depth, &seed);
    return sum / PROBES;
}

static double plain_nodes(const bs_board *board)
{
    bsi_exact position;

    bsi_exact_init(&position, board, REACH);
    double ratio = estimate_plain(&position, 3) / count_plain(&position, 3);
    bench_require(ratio > 0.99 && ratio < 1.01, "the estimate is within 1% at three plies");
    return estimate_plain(&position, DEPTH);
}

/* Times the search of a new game. One with a forced result ends early, so it does not count. */
static double time_search(bs_board *board, size_t stones, uint64_t *seed, bs_choice *choice)
{
    for (;;) {
        if (!play_middle_game(board, stones, seed))
            continue;
        double start = bench_now();
        choose(board, DEPTH, choice);
        if (abs(choice->score) <= BS_GOMOKU_MAX_ESTIMATE)
            return bench_now() - start;
    }
}

int main(void)
{
    uint64_t seed = 1;
    double times[GAMES];
    double visited = 0;
    double all = 0;
    bs_board *board;
    bs_choice choice;

    bench_require(bs_board_new(&board, 0, BS_FREESTYLE, NULL, NULL) == BS_OK, "a board");
    printf("%6s %10s %10s %14s %10s\n", "stones", "ms", "nodes", "plain nodes", "share");
    for (size_t game = 0; game < GAMES; game++) {
        times[game] = 1e3 * time_search(board, FEWEST_STONES + game, &seed, &choice);
        double plain = plain_nodes(board);
        printf("%6zu %10.1f %10" PRIu64 " %14.3g %9.4f%%\n", FEWEST_STONES + game, times[game],
               choice.nodes, plain, 100 * (double)choice.nodes / plain);
        visited += (double)choice.nodes;
        all += plain;
    }
    double median = bench_median(times, GAMES);
    printf("exact minimax, %d plies: median %.0f ms, slowest %.0f ms, %.4f%% of plain's nodes\n",
           DEPTH, median, times[GAMES - 1], 100 * visited / all);
    bs_board_free(board);
    return 0;
}
