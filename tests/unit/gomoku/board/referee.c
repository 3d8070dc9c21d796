/* Seeded random play and undo, against a referee that shares no method with the board: it slides a
 * window of five over a plain array, and follows the wording of the rules. */
#include "base/random.h"
#include "boards.h"

enum { MOST = 11, OUTSIDE = -1 };

typedef struct referee {
    int size;
    bs_rule rule;
    int stones[MOST][MOST];
} referee;

static const bs_point steps[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

static bs_point along(bs_point from, int line, int distance)
{
    return (bs_point){from.column + distance * steps[line].column,
                      from.row + distance * steps[line].row};
}

static int at(const referee *self, bs_point point)
{
    if (point.column < 0 || point.row < 0 || point.column >= self->size || point.row >= self->size)
        return OUTSIDE;
    return self->stones[point.column][point.row];
}

static void put(referee *self, bs_point point, int colour)
{
    self->stones[point.column][point.row] = colour;
}

static int count(const referee *self, bs_point start, int line, int length, int colour)
{
    int found = 0;

    for (int i = 0; i < length; i++)
        found += at(self, along(start, line, i)) == colour;
    return found;
}

static bool window_wins(const referee *self, bs_point start, int line, int colour)
{
    int before = at(self, along(start, line, -1));
    int after = at(self, along(start, line, 5));
    int enemy = BS_BLACK + BS_WHITE - colour;
    bool exact = before != colour && after != colour;
    bool open = before != enemy || after != enemy;
    const bool wins[] = {true, exact, exact || colour == BS_WHITE, exact && open, open};

    return wins[self->rule] && count(self, start, line, 5, colour) == 5;
}

static bool in_five(const referee *self, bs_point point, int colour)
{
    for (int line = 0; line < 4; line++)
        for (int back = 0; back < 5; back++)
            if (window_wins(self, along(point, line, -back), line, colour))
                return true;
    return false;
}

/* Windows through `point` that one more black stone would turn into exactly five. */
static bool window_is_four(const referee *self, bs_point start, int line)
{
    return count(self, start, line, 5, BS_BLACK) == 4 && count(self, start, line, 5, BS_EMPTY) &&
           at(self, along(start, line, -1)) != BS_BLACK &&
           at(self, along(start, line, 5)) != BS_BLACK;
}

static bool straight_four_from(const referee *self, bs_point start, int line)
{
    return count(self, start, line, 4, BS_BLACK) == 4 && window_is_four(self, start, line) &&
           window_is_four(self, along(start, line, -1), line);
}

static int fours_on(const referee *self, bs_point point, int line)
{
    int fours = 0;

    for (int back = 0; back < 5; back++) {
        fours += window_is_four(self, along(point, line, -back), line);
        fours -= back < 4 && straight_four_from(self, along(point, line, -back), line);
    }
    return fours;
}

static bs_reason judge(referee *self, bs_point point, int colour);

static bool has_three_on(referee *self, bs_point point, int line)
{
    for (int back = 0; back < 4; back++)
        for (int i = 0; i < 4; i++) {
            bs_point start = along(point, line, -back);
            bs_point gap = along(start, line, i);

            if (at(self, gap) != BS_EMPTY)
                continue;
            put(self, gap, BS_BLACK);
            bool three = straight_four_from(self, start, line) &&
                         judge(self, gap, BS_BLACK) == BS_REASON_NONE;
            put(self, gap, BS_EMPTY);
            if (three)
                return true;
        }
    return false;
}

/* The stone is already at `point`. */
static bs_reason judge(referee *self, bs_point point, int colour)
{
    int fours = 0;
    int threes = 0;

    if (in_five(self, point, colour))
        return BS_REASON_FIVE;
    if (self->rule != BS_RENJU || colour != BS_BLACK)
        return BS_REASON_NONE;
    for (int line = 0; line < 4; line++) {
        for (int back = 0; back < 6; back++)
            if (count(self, along(point, line, -back), line, 6, BS_BLACK) == 6)
                return BS_REASON_OVERLINE;
        fours += fours_on(self, point, line);
    }
    if (fours >= 2)
        return BS_REASON_DOUBLE_FOUR;
    for (int line = 0; line < 4; line++)
        threes += has_three_on(self, point, line);
    return threes >= 2 ? BS_REASON_DOUBLE_THREE : BS_REASON_NONE;
}

static void compare_points(referee *self, const bs_board *board)
{
    size_t winners = 0;
    size_t fouls = 0;

    for (int i = 0; i < self->size * self->size; i++) {
        bs_point point = {i / self->size, i % self->size};
        int stone = at(self, point);

        REQUIRE((int)bs_board_stone(board, point) == stone);
        if (stone != BS_EMPTY) {
            winners += in_five(self, point, stone);
            continue;
        }
        put(self, point, BS_BLACK);
        bs_reason reason = judge(self, point, BS_BLACK);
        put(self, point, BS_EMPTY);
        bs_foul foul = reason == BS_REASON_FIVE ? BS_FOUL_NONE : (bs_foul)reason;
        REQUIRE(bs_board_foul(board, point) == foul);
        fouls += foul != BS_FOUL_NONE;
    }
    REQUIRE(bs_board_winning_stones(board, NULL, 0) == winners);
    REQUIRE(bs_board_forbidden(board, NULL, 0) == fouls);
}

static void play_both(referee *self, bs_board *board, bs_point move)
{
    bs_colour mover = bs_board_move_count(board) % 2 ? BS_WHITE : BS_BLACK;
    bs_colour winner = BS_EMPTY;
    int empty = 0;

    REQUIRE(bs_board_turn(board) == mover && bs_board_play(board, move) == BS_OK);
    put(self, move, (int)mover);
    for (int row = 0; row < self->size; row++)
        empty += count(self, (bs_point){0, row}, 0, self->size, BS_EMPTY);
    bs_reason reason = judge(self, move, (int)mover);
    if (reason != BS_REASON_NONE)
        winner = reason == BS_REASON_FIVE ? mover : BS_WHITE;
    else if (empty == 0)
        reason = BS_REASON_FULL;
    REQUIRE(bs_board_reason(board) == reason && bs_board_winner(board) == winner);
}

static void undo_both(referee *self, bs_board *board, size_t moves)
{
    for (; moves > 0 && bs_board_move_count(board) > 0; moves--) {
        bs_point move = bs_board_history(board)[bs_board_move_count(board) - 1];

        if (!bs_point_is_pass(move))
            put(self, move, BS_EMPTY);
        REQUIRE(bs_board_undo(board) == BS_OK && !bs_board_over(board));
    }
}

/* Returns a bit for each way in which a game ended. */
static unsigned wander(int size, bs_rule rule, uint64_t seed)
{
    referee self = {.size = size, .rule = rule};
    bs_board *board = empty_board(size, rule);
    unsigned reasons = 0;

    for (int step = 1; step <= 4000; step++) {
        bs_point move = {(int)bsi_random_below(&seed, (uint32_t)size), 0};

        move.row = (int)bsi_random_below(&seed, (uint32_t)size);
        /* Passes by White leave Black the room to make fouls. */
        if (bs_board_turn(board) == BS_WHITE && bsi_random_below(&seed, 4) == 0)
            REQUIRE(bs_board_play_text(board, "pass") == BS_OK);
        else if (at(&self, move) == BS_EMPTY)
            play_both(&self, board, move);
        else
            REQUIRE(bs_board_play(board, move) == BS_EOCCUPIED);
        if (step % 64 == 0 || bs_board_over(board))
            compare_points(&self, board);
        reasons |= 1U << bs_board_reason(board);
        if (bs_board_over(board))
            undo_both(&self, board, 1 + bsi_random_below(&seed, 1U << bsi_random_below(&seed, 9)));
    }
    bs_board_free(board);
    return reasons;
}

START_TEST(random_games_agree_with_the_referee)
{
    unsigned reasons = 0;

    for (int size = 5; size <= MOST; size += 3)
        reasons |= wander(size, (bs_rule)_i, (uint64_t)size * RULE_COUNT + (uint64_t)_i);
    for (int reason = BS_REASON_OVERLINE; reason <= BS_REASON_FULL; reason++)
        ck_assert_int_eq(reasons >> reason & 1, _i == BS_RENJU || reason >= BS_REASON_FIVE);
}
END_TEST

TESTS(referee)
{
    tcase_add_loop_test(tc, random_games_agree_with_the_referee, 0, RULE_COUNT);
}
