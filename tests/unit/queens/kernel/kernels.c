/* Each kernel that this processor runs against the scalar one, and that against naive search. */
#include "kernels.h"

#include "../naive.h"
#include "support/suite.h"

#include <string.h>

typedef struct result {
    uint64_t solutions;
    uint64_t nodes;
} result;

static result run_kernel(bsi_queens_step *step, const board *queens, int rubbish)
{
    static bsi_queens_work work;
    bsi_queens_position position;

    bsi_queens_clear(&position, queens->n);
    for (int row = 0; row < queens->n; row++) {
        if (queens->columns[row] != BS_QUEENS_EMPTY)
            bsi_queens_put(&position, row, queens->columns[row]);
    }
    memset(&work, rubbish, sizeof work);
    bsi_queens_start(&work, &position);
    while (!bsi_queens_advance(&work, step))
        continue;
    return (result){work.solutions, work.nodes};
}

static void compare_on(bsi_queens_step *step, board queens, int rubbish)
{
    result expected = run_kernel(bsi_queens_choose_step(BSI_CPU_SCALAR), &queens, 0);
    result found = run_kernel(step, &queens, rubbish);

    ck_assert_uint_eq(found.solutions, expected.solutions);
    ck_assert_uint_eq(found.nodes, expected.nodes);
}

void assert_matches_scalar(bsi_queens_step *step)
{
    uint64_t seed = 1;

    for (int n = 1; n <= 11; n++)
        compare_on(step, empty_board(n), 0xff);
    for (int n = 18; n <= BS_QUEENS_MAX; n += 7) {
        board solution = solved_board(n);

        for (int empty = 0; empty <= BSI_QUEENS_ROWS; empty++)
            compare_on(step, thin_out(solution, empty, &seed), n * empty);
    }
}

START_TEST(the_scalar_kernel_matches_naive_search)
{
    uint64_t seed = (uint64_t)_i;
    board queens = thin_out(solved_board(27), _i, &seed);

    ck_assert_uint_eq(run_kernel(bsi_queens_choose_step(BSI_CPU_SCALAR), &queens, 0xff).solutions,
                      naive_search(queens, NULL, NULL));
}
END_TEST

START_TEST(a_vector_kernel_matches_the_scalar_one)
{
    bsi_queens_step *step = bsi_queens_choose_step((bsi_cpu)_i);

    ck_assert(step != bsi_queens_step_scalar);
    assert_matches_scalar(step);
}
END_TEST

TESTS(kernels)
{
    tcase_add_loop_test(tc, the_scalar_kernel_matches_naive_search, 0, BSI_QUEENS_ROWS + 1);
    tcase_add_loop_test(tc, a_vector_kernel_matches_the_scalar_one,
                        BSI_NEON_KERNELS ? BSI_CPU_NEON : BSI_CPU_AVX2, (int)bsi_cpu_best() + 1);
}
