/* A count of nodes that changes with any change to the search, its constants or the weights.
 *
 * It says nothing about being right: it makes each such change deliberate. Put the new number here
 * in the commit that changes it, with the match that supports the change. */
#include "gomoku/nnue/kernel.h"
#include "support/games.h"

#include <stdlib.h>

static const uint64_t signature = 17834;

/* An even one, and one that Black is winning. */
static const char *const openings[] = {"c3 d4 e3 d3 d5 f4 c6", "h8 h9 j10 g7"};

static const char *const kernels[] = {"scalar", "simd128", "neon", "avx2", "avx512"};

START_TEST(every_kernel_searches_the_recorded_tree)
{
    uint64_t nodes = 0;

    ck_assert_int_eq(setenv("BOARDSEARCH_CPU", kernels[_i], 1), 0);
    for (int i = 0; i < 2 * BSI_RULES; i++) {
        bs_board *board = board_after(15, (bs_rule)(i / 2), openings[i % 2]);
        bs_engine *engine = engine_with_nodes(0);

        set_option(engine, BS_OPT_DEPTH_LIMIT, 9);
        nodes += search_board(engine, board).nodes;
        bs_engine_free(engine);
        bs_board_free(board);
    }
    ck_assert_uint_eq(nodes, signature);
}
END_TEST

TESTS(signature)
{
    for (int cpu = BSI_CPU_SCALAR; cpu <= (int)bsi_cpu_best(); cpu++)
        if (cpu == BSI_CPU_SCALAR || bsi_network_kernel((bsi_cpu)cpu) != &bsi_network_scalar)
            tcase_add_loop_test(tc, every_kernel_searches_the_recorded_tree, cpu, cpu + 1);
}
