/* Each network kernel, move by move, against the scalar one working afresh. */
#include "kernels.h"

#include "gomoku/engine/engine.h"
#include "support/games.h"

enum { MOST_PLIES = 40 };

/* The layers have numbers of every size, which also show that their sums wrap alike. Rows are small
 * enough for a move's change to fit in 16 bits, as real ones are. */
static const bsi_weights *random_weights(uint64_t *seed)
{
    static union {
        int16_t numbers[sizeof(bsi_weights) / sizeof(int16_t)];
        bsi_weights weights;
    } made;

    for (size_t i = 0; i < sizeof made.numbers / sizeof *made.numbers; i++)
        made.numbers[i] =
            (int16_t)(((int)bsi_random_below(seed, 65535) - 32767) / (1 << bsi_random(seed) % 16));
    for (size_t i = 0; i < offsetof(bsi_weights, heads) / sizeof *made.numbers; i++)
        made.numbers[i] /= 64;
    return &made.weights;
}

static void check_outputs(const bsi_nnue_kernel *kernel, const bsi_weights *weights,
                          const bsi_position *position, const bsi_accumulator *accumulator)
{
    const bsi_nnue_kernel *scalar = &bsi_network_scalar;
    uint16_t cells[BSI_MAX_POINTS];
    int32_t policies[2][BSI_MAX_POINTS];
    bsi_accumulator fresh[2];
    int count = 0;

    for (int cell = 0; cell < BSI_CELLS; cell++)
        if (position->grid.at[cell] == BS_EMPTY)
            cells[count++] = (uint16_t)cell;
    scalar->refresh(weights, position, &fresh[0]);
    kernel->refresh(weights, position, &fresh[1]);
    ck_assert_mem_eq(accumulator->sums, fresh[0].sums, sizeof accumulator->sums);
    ck_assert_mem_eq(accumulator->sums, fresh[1].sums, sizeof accumulator->sums);
    ck_assert_int_eq(kernel->value(weights, position, accumulator),
                     scalar->value(weights, position, accumulator));
    scalar->policy(weights, position, accumulator, cells, count, policies[0]);
    kernel->policy(weights, position, accumulator, cells, count, policies[1]);
    ck_assert_mem_eq(policies[0], policies[1], (size_t)count * sizeof **policies);
}

/* As in a search, the accumulators may lag several moves behind the position. */
static void check_play(const bsi_nnue_kernel *kernel, const bsi_weights *weights,
                       bsi_position *position, uint64_t *seed)
{
    uint32_t size = (uint32_t)position->size;
    bsi_accumulator accumulators[MOST_PLIES + 1];
    int computed = 0;

    kernel->refresh(weights, position, &accumulators[0]);
    for (int step = 0; step < MOST_PLIES; step++) {
        int row = (int)bsi_random_below(seed, size);
        int cell = bsi_cell((bs_point){(int)bsi_random_below(seed, size), row});

        if (position->ply > 0 && bsi_random_below(seed, 4) == 0) {
            bsi_position_undo(position);
            computed -= computed > position->ply;
        } else {
            bsi_position_play(position, position->grid.at[cell] ? BSI_NO_CELL : cell);
        }
        if (bsi_random_below(seed, 4) > 0)
            continue;
        while (computed < position->ply)
            kernel->update(weights, position, ++computed, accumulators);
        check_outputs(kernel, weights, position, &accumulators[computed]);
    }
}

static bs_choice search_with(const bsi_nnue_kernel *kernel, bs_board *board)
{
    bs_engine *engine = engine_with_nodes(500);

    engine->shared.network.kernel = kernel;

    bs_choice choice = search_board(engine, board);
    bs_engine_free(engine);
    return choice;
}

void check_kernel(const bsi_nnue_kernel *kernel)
{
    uint64_t seed = 1;
    const bsi_weights *weights[] = {bsi_shipped_weights(), random_weights(&seed)};

    for (int game = 0; game < with_effort(2 * BSI_RULES); game++) {
        int size = 5 + (int)bsi_random_below(&seed, 22);
        bs_board *board = random_board(size, (bs_rule)(game % BSI_RULES), size * (size - 2), &seed);

        check_play(kernel, weights[game % 2], position_of(board), &seed);
        bs_board_free(board);
    }
    for (bs_rule rule = BS_FREESTYLE; rule <= BS_CARO_OVERLINE; rule++) {
        bs_board *board = quiet_board(rule);
        bs_choice found = search_with(kernel, board);
        bs_choice expected = search_with(&bsi_network_scalar, board);

        ck_assert(same_choice(&found, &expected));
        bs_board_free(board);
    }
}

START_TEST(scalar_updates_match_working_afresh)
{
    check_kernel(&bsi_network_scalar);
}
END_TEST

START_TEST(a_vector_kernel_matches_the_scalar_one)
{
    const bsi_nnue_kernel *kernel = bsi_network_kernel((bsi_cpu)_i);

    ck_assert(kernel != &bsi_network_scalar);
    check_kernel(kernel);
}
END_TEST

START_TEST(the_sums_of_the_largest_board_do_not_wrap)
{
    static bsi_weights weights;
    bs_board *board = board_after(26, BS_FREESTYLE, "");
    bsi_position *position = position_of(board);
    const bsi_nnue_kernel *kernel = bsi_network_kernel(bsi_cpu_best());
    bsi_accumulator accumulators[2];

    for (int i = 0; i < BSI_WIDTH; i++)
        weights.bias[i] = 1000;
    kernel->refresh(&weights, position, &accumulators[0]);
    bsi_position_play(position, bsi_cell((bs_point){3, 4}));
    kernel->update(&weights, position, 1, accumulators);
    for (int i = 0; i < BSI_FEATURES; i++)
        ck_assert_int_eq(accumulators[1].sums[i], (26 * 26 - 1) * 1000L);
    bs_board_free(board);
}
END_TEST

TESTS(kernels)
{
    tcase_add_test(tc, the_sums_of_the_largest_board_do_not_wrap);
    tcase_add_test(tc, scalar_updates_match_working_afresh);
    tcase_add_loop_test(tc, a_vector_kernel_matches_the_scalar_one,
                        BSI_NEON_KERNELS ? BSI_CPU_NEON : BSI_CPU_AVX2, (int)bsi_cpu_best() + 1);
}
