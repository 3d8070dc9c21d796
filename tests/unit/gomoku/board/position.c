/* The searching board, against a scan of the public one, over seeded play and undo. */
#include "gomoku/board/position.h"

#include "boards.h"
#include "gomoku/board/board.h"
#include "shapes.h"
#include "support/effort.h"

static bsi_position position;
static bsi_position fresh;

static window window_at(const bs_board *board, bs_point point, int direction)
{
    static const bs_point steps[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    window line;

    for (int i = 0; i < WINDOW; i++) {
        bs_point at = {point.column + (i - MIDDLE) * steps[direction].column,
                       point.row + (i - MIDDLE) * steps[direction].row};

        line.at[i] = bsi_on_board(board, at) ? (uint8_t)bs_board_stone(board, at) : BSI_WALL;
    }
    return line;
}

static unsigned threat_from(const int count[BSI_SHAPES], bool restricted)
{
    int fours = count[BSI_SHAPE_FOUR] + count[BSI_SHAPE_OPEN_FOUR];
    int threes = count[BSI_SHAPE_THREE];

    if (count[BSI_SHAPE_FIVE])
        return BSI_FIVE;
    if (restricted && (count[BSI_SHAPE_FOUL] || fours > 1))
        return BSI_MAYBE_FOUL | BSI_FOUR_PLUS;
    if (restricted && threes > 1)
        return BSI_MAYBE_FOUL | (fours ? BSI_FOUR_PLUS : BSI_THREE);
    if (count[BSI_SHAPE_OPEN_FOUR] || fours > 1)
        return BSI_OPEN_FOUR;
    if (fours && threes)
        return BSI_FOUR_THREE;
    if (fours)
        return count[BSI_SHAPE_TWO] || count[BSI_SHAPE_CLOSED_THREE] ? BSI_FOUR_PLUS : BSI_FOUR;
    if (threes > 1)
        return BSI_DOUBLE_THREE;
    return threes ? BSI_THREE : 0;
}

/* Checks a point's shapes, and returns the threat that they make. */
static unsigned scan_point(const bs_board *board, bs_point point, bs_colour colour)
{
    int cell = bsi_cell(point);
    int count[BSI_SHAPES] = {0};

    if (bs_board_stone(board, point))
        return 0;
    for (int direction = 0; direction < BSI_DIRECTIONS; direction++) {
        bsi_shape shape = naive_shape(board->rule, colour, window_at(board, point, direction));
        bsi_line line = position.cell_states[cell].lines[direction];

        REQUIRE(line.shape[bsi_index(colour)] == shape);
        REQUIRE(line.pattern == fresh.cell_states[cell].lines[direction].pattern);
        count[shape]++;
    }
    return threat_from(count, board->rule == BS_RENJU && colour == BS_BLACK);
}

static void check_threats(const bs_board *board, bs_colour colour)
{
    int counts[8] = {0};
    uint16_t cells[BSI_MAX_POINTS];

    for (int i = 0; i < board->size * board->size; i++) {
        bs_point point = {i % board->size, i / board->size};
        unsigned threat = scan_point(board, point, colour);

        REQUIRE(bsi_threat_at(&position, colour, bsi_cell(point)) == threat);
        for (int bit = 0; bit < 8; bit++)
            counts[bit] += (int)(threat >> bit & 1);
    }
    for (int bit = 0; bit < 8; bit++) {
        uint64_t threat_counts = position.plies[position.ply].threat_counts[bsi_index(colour)];

        REQUIRE(bsi_position_find(&position, colour, 1U << bit, cells) == counts[bit]);
        for (int i = 0; i < counts[bit]; i++)
            REQUIRE(bsi_threat_at(&position, colour, cells[i]) >> bit & 1);
        if (1 << bit > BSI_FIVE)
            continue;
        REQUIRE((int)((threat_counts >> BSI_THREAT_COUNT_BITS * bit) %
                      (1 << BSI_THREAT_COUNT_BITS)) == counts[bit]);
        REQUIRE(bsi_can_make(&position, colour, 1U << bit) == (counts[bit] > 0));
    }
}

/* Plays every point on the public board, to see which win and which are fouls. */
static void check_results(bs_board *board)
{
    bs_colour mover = bs_board_turn(board);
    int empty = 0;

    for (int i = 0; i < board->size * board->size; i++) {
        bs_point point = {i % board->size, i / board->size};
        int cell = bsi_cell(point);

        REQUIRE(position.grid.at[cell] == bs_board_stone(board, point));
        REQUIRE(bsi_cells_have(&position.stones, cell) == (position.grid.at[cell] != BS_EMPTY));
        if (bs_board_stone(board, point))
            continue;
        empty++;
        REQUIRE(bs_board_play(board, point) == BS_OK);
        REQUIRE((bsi_threat_at(&position, mover, cell) == BSI_FIVE) == (board->winner == mover));
        REQUIRE(bsi_is_allowed(&position, cell) == (board->winner != bsi_opponent(mover)));
        REQUIRE(bs_board_undo(board) == BS_OK);
    }
    REQUIRE(position.empty == empty && position.turn == mover);
}

static void check_position(bs_board *board)
{
    bsi_position_set(&fresh, &board->grid, board->size, board->rule, board->turn);
    REQUIRE(bsi_position_key(&position) == bsi_position_key(&fresh));
    check_threats(board, BS_BLACK);
    check_threats(board, BS_WHITE);
    check_results(board);
}

/* Undoes, passes or plays. A move that would end the game is left out. */
static void take_step(bs_board *board, uint64_t *seed)
{
    uint32_t size = (uint32_t)board->size;
    uint32_t kind = bsi_random_below(seed, 16);
    bs_point move = {(int)bsi_random_below(seed, size), (int)bsi_random_below(seed, size)};
    uint64_t key = bsi_position_key(&position);

    if (kind < 2 && position.ply > 0) {
        REQUIRE(bs_board_undo(board) == BS_OK);
        bsi_position_undo(&position);
        return;
    }
    if (kind == 2 && position.plies[position.ply].cell != BSI_NO_CELL)
        move = (bs_point){-1, -1};
    if (bs_board_play(board, move) != BS_OK)
        return;
    if (bs_board_over(board)) {
        REQUIRE(bs_board_undo(board) == BS_OK);
        return;
    }
    bsi_position_play(&position, bs_point_is_pass(move) ? BSI_NO_CELL : bsi_cell(move));
    REQUIRE(bsi_position_key(&position) != key);
}

START_TEST(play_and_undo_agree_with_a_scan_of_the_board)
{
    static const int sizes[] = {5, 6, 9, 15, 16, 17, 26};
    uint64_t seed = (uint64_t)_i;

    for (int game = 0; game < with_effort(7); game++) {
        int size = sizes[game % 7];
        bs_board *board = empty_board(size, (bs_rule)_i);

        bsi_position_set(&position, &board->grid, size, board->rule, board->turn);
        /* A fault stays in the position, so large boards need not be scanned at every step. */
        for (int step = 0; step < 2 * size * size; step++) {
            take_step(board, &seed);
            if (step % (size * size / 16) == 0)
                check_position(board);
        }
        while (bs_board_undo(board) == BS_OK)
            bsi_position_undo(&position);
        check_position(board);
        bs_board_free(board);
    }
}
END_TEST

START_TEST(keys_tell_apart_sizes_rules_and_turns)
{
    enum { COUNT = 2 * RULE_COUNT * (BS_BOARD_MAX_SIZE - BS_BOARD_MIN_SIZE + 1) };
    uint64_t keys[COUNT];
    bsi_grid grid;

    for (int i = 0; i < COUNT; i++) {
        int size = BS_BOARD_MIN_SIZE + i / 2 / RULE_COUNT;

        bsi_grid_clear(&grid, size);
        bsi_position_set(&position, &grid, size, (bs_rule)(i / 2 % RULE_COUNT),
                         i % 2 ? BS_WHITE : BS_BLACK);
        keys[i] = bsi_position_key(&position);
        for (int earlier = 0; earlier < i; earlier++)
            REQUIRE(keys[earlier] != keys[i]);
    }
}
END_TEST

TESTS(position)
{
    tcase_add_loop_test(tc, play_and_undo_agree_with_a_scan_of_the_board, 0, RULE_COUNT);
    tcase_add_test(tc, keys_tell_apart_sizes_rules_and_turns);
}
