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

/* All that a network says about a position. */
typedef struct outputs {
    bsi_accumulator accumulator;
    bsi_evaluation evaluation;
    int32_t policies[BSI_CELLS];
} outputs;

static const int no_moves[] = {BSI_NO_CELL, BSI_NO_CELL};

static void evaluate(bsi_nnue *nnue, const bsi_position *position, outputs *found)
{
    uint16_t cells[BSI_MAX_POINTS];
    int32_t policies[BSI_MAX_POINTS];
    int count = 0;

    for (int cell = 0; cell < BSI_CELLS; cell++)
        if (position->grid.at[cell] == BS_EMPTY)
            cells[count++] = (uint16_t)cell;
    memset(found, 0, sizeof *found);
    bsi_nnue_policy(nnue, position, cells, count, policies);
    for (int i = 0; i < count; i++)
        found->policies[cells[i]] = policies[i];
    found->evaluation = bsi_nnue_evaluate(nnue, position);
    found->accumulator = nnue->accumulators.at[position->ply];
}

/* The scalar kernel's outputs, from a network that has seen no other position. */
static void evaluate_afresh(const bsi_weights *weights, const bsi_position *position,
                            const int before_root[2], outputs *found)
{
    static bsi_nnue nnue;

    memset(&nnue, 0, sizeof nnue);
    bsi_nnue_reset(&nnue, (bsi_network){weights, &bsi_network_scalar}, position, before_root);
    evaluate(&nnue, position, found);
}

static void check_outputs(bsi_nnue *nnue, const bsi_position *position)
{
    static bsi_position copy;
    const int recent[] = {position->plies[position->ply].cell,
                          position->plies[BSI_MAX(position->ply - 1, 0)].cell};
    outputs found;
    outputs expected;

    bsi_position_set(&copy, &position->grid, position->size, position->rule, position->turn);
    evaluate_afresh(nnue->network.weights, &copy, recent, &expected);
    evaluate(nnue, position, &found);
    /* A position that was just evaluated at another ply needs no accumulator. */
    if (nnue->accumulators.computed == position->ply)
        ck_assert_mem_eq(found.accumulator.sums, expected.accumulator.sums,
                         sizeof found.accumulator.sums);
    ck_assert_mem_eq(&found.evaluation, &expected.evaluation, sizeof found.evaluation);
    ck_assert(memcmp(found.policies, expected.policies, sizeof found.policies) == 0);
}

/* As in a search, the network may lag several moves behind, and has been used before. */
static void check_play(const bsi_nnue_kernel *kernel, const bsi_weights *weights,
                       bsi_position *position, uint64_t *seed)
{
    static bsi_nnue nnue;
    uint32_t size = (uint32_t)position->size;

    bsi_nnue_reset(&nnue, (bsi_network){weights, kernel}, position, no_moves);
    for (int step = 0; step < MOST_PLIES; step++) {
        int row = (int)bsi_random_below(seed, size);
        int cell = bsi_cell((bs_point){(int)bsi_random_below(seed, size), row});

        if (position->ply > 0 && bsi_random_below(seed, 3) == 0) {
            bsi_position_undo(position);
            bsi_accumulator_pop(&nnue.accumulators, position->ply);
        } else {
            bsi_position_play(position, position->grid.at[cell] ? BSI_NO_CELL : cell);
        }
        if (bsi_random_below(seed, 3) == 0)
            check_outputs(&nnue, position);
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

/* Bit 0 mirrors the columns, bit 1 the rows, and bit 2 exchanges the two. */
static int image_of(int cell, int size, int symmetry)
{
    bs_point point = bsi_point(cell);
    int column = symmetry & 1 ? size - 1 - point.column : point.column;
    int row = symmetry & 2 ? size - 1 - point.row : point.row;

    return bsi_cell(symmetry & 4 ? (bs_point){row, column} : (bs_point){column, row});
}

/* A message that leaked from one line's end into another line would break this. */
START_TEST(a_mirror_image_is_judged_alike)
{
    static bsi_position image;
    uint64_t seed = (uint64_t)_i;
    int size = _i % 2 ? BS_BOARD_MAX_SIZE : 5 + _i;
    bs_board *board = random_board(size, BS_STANDARD, size * size / 3, &seed);
    const bsi_position *position = position_of(board);
    bsi_grid grid = position->grid;
    outputs original;
    outputs mirrored;

    for (int cell = 0; cell < BSI_CELLS; cell++)
        if (position->grid.at[cell] != BSI_WALL)
            grid.at[image_of(cell, size, _i)] = position->grid.at[cell];
    bsi_position_set(&image, &grid, size, BS_STANDARD, position->turn);
    evaluate_afresh(bsi_shipped_weights(), position, no_moves, &original);
    evaluate_afresh(bsi_shipped_weights(), &image, no_moves, &mirrored);
    ck_assert_mem_eq(&mirrored.evaluation, &original.evaluation, sizeof original.evaluation);
    for (int cell = 0; cell < BSI_CELLS; cell++)
        if (position->grid.at[cell] == BS_EMPTY)
            ck_assert_int_eq(mirrored.policies[image_of(cell, size, _i)], original.policies[cell]);
    bs_board_free(board);
}
END_TEST

/* Four points make an open three, and four make two twos. Their features add up to more than 16
 * bits hold. */
START_TEST(the_sum_of_the_link_features_saturates)
{
    static bsi_weights weights;
    static bsi_nnue nnue;
    bs_board *board = board_with(BS_FREESTYLE, "g8 h8", "a1", BS_BLACK);

    for (int kind = 0; kind < BSI_POINT_KINDS; kind++)
        weights.kinds[kind].own[0] = 20000;
    weights.heads[0].first[BSI_FEATURES * BSI_HIDDEN] = BSI_WEIGHT_ONE;
    bsi_nnue_reset(&nnue, (bsi_network){&weights, bsi_network_kernel(bsi_cpu_best())},
                   position_of(board), no_moves);
    ck_assert_int_eq(nnue.senders[0].count, 8);
    ck_assert_int_eq(nnue.links.hidden[0], INT16_MAX);
    bs_board_free(board);
}
END_TEST

/* The sum of all the inboxes of empty points, with only the distances from `first` to `last`. */
static int64_t sum_of_inboxes(const bsi_position *position, int first, int last)
{
    static bsi_weights weights;
    static bsi_nnue nnue;
    int64_t sum = 0;

    weights = *bsi_shipped_weights();
    for (int i = 0; i < BSI_LINK_REACH; i++)
        if (i + 1 < first || i + 1 > last)
            memset(weights.distances[i], 0, sizeof weights.distances[i]);
    bsi_nnue_reset(&nnue, (bsi_network){&weights, &bsi_network_scalar}, position, no_moves);
    for (int cell = 0; cell < BSI_CELLS; cell++)
        for (int i = 0; i < BSI_CHANNELS && position->grid.at[cell] == BS_EMPTY; i++)
            sum += nnue.links.inboxes[bsi_inbox_of(cell)][i];
    return sum;
}

/* Nothing bounds the fit, so this guards new weights. On a lattice every point is sharp. */
START_TEST(the_shipped_weights_overflow_no_inbox)
{
    static bsi_position position;
    const int size = BS_BOARD_MAX_SIZE;
    int slant = _i % 4;
    int period = 2 + _i / 8 + slant;
    int64_t parts = 0;
    bsi_grid grid;

    bsi_grid_clear(&grid, size);
    for (int row = 0; row < size; row += slant ? 1 : period)
        for (int column = 0; column < size; column++)
            if ((column + row * slant) % period == 0)
                grid.at[bsi_cell((bs_point){column, row})] = BS_BLACK;
    bsi_position_set(&position, &grid, size, BS_FREESTYLE, _i & 4 ? BS_BLACK : BS_WHITE);
    for (int distance = 1; distance <= BSI_LINK_REACH; distance++)
        parts += sum_of_inboxes(&position, distance, distance);
    ck_assert_int_eq(sum_of_inboxes(&position, 1, BSI_LINK_REACH), parts);
}
END_TEST

TESTS(kernels)
{
    tcase_add_loop_test(tc, the_shipped_weights_overflow_no_inbox, 0, 24);
    tcase_add_loop_test(tc, a_mirror_image_is_judged_alike, 1, 8);
    tcase_add_test(tc, the_sum_of_the_link_features_saturates);
    tcase_add_test(tc, the_sums_of_the_largest_board_do_not_wrap);
    tcase_add_test(tc, scalar_updates_match_working_afresh);
    tcase_add_loop_test(tc, a_vector_kernel_matches_the_scalar_one,
                        BSI_NEON_KERNELS ? BSI_CPU_NEON : BSI_CPU_AVX2, (int)bsi_cpu_best() + 1);
}
