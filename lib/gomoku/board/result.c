/* lib/gomoku/board/result.c: applies the rules to a board: who has won, and what is forbidden.
 *
 * A stone can only lengthen or close the rows beside it, so a move is judged by its own four
 * lines. The lists scan the whole board. Testing for a foul tries stones out, so it works on a
 * copy of the grid, and threads can share a const board.
 *
 * Invariant: a board has a winner exactly when its reason is a five or a foul. */
#include "gomoku/board/result.h"

#include "gomoku/board/rules.h"

#include <assert.h>

_Static_assert((int)BS_REASON_OVERLINE == (int)BS_FOUL_OVERLINE &&
                   (int)BS_REASON_DOUBLE_FOUR == (int)BS_FOUL_DOUBLE_FOUR &&
                   (int)BS_REASON_DOUBLE_THREE == (int)BS_FOUL_DOUBLE_THREE,
               "a foul is also a reason");

typedef bool point_test(bs_board *board, int cell);

/* Stores the first `capacity` points that pass `test`, column by column, and counts them all. */
static size_t list_points(const bs_board *board, point_test *test, bs_point *points,
                          size_t capacity)
{
    bs_board scratch = *board;
    size_t count = 0;

    for (bs_point point = {0, 0}; point.column < board->size; point.column++)
        for (point.row = 0; point.row < board->size; point.row++) {
            if (!test(&scratch, bsi_cell(point)))
                continue;
            if (points && count < capacity)
                points[count] = point;
            count++;
        }
    return count;
}

static bool is_winning_stone(bs_board *board, int cell)
{
    return board->grid.at[cell] == board->winner &&
           bsi_wins_at(&board->grid, cell, board->rule, board->winner);
}

static bool is_forbidden(bs_board *board, int cell)
{
    return board->grid.at[cell] == BS_EMPTY && bsi_foul_at(&board->grid, cell) != BS_FOUL_NONE;
}

static void set_result(bs_board *board, bs_colour winner, bs_reason reason)
{
    assert((winner == BS_EMPTY) == (reason == BS_REASON_NONE || reason == BS_REASON_FULL));
    board->winner = winner;
    board->reason = reason;
}

static void set_no_winner(bs_board *board)
{
    bool full = board->stones == board->size * board->size;

    set_result(board, BS_EMPTY, full ? BS_REASON_FULL : BS_REASON_NONE);
}

void bsi_board_drop(bs_board *board, int cell)
{
    bs_colour mover = board->turn;
    bs_foul foul =
        bsi_has_fouls(board->rule, mover) ? bsi_foul_at(&board->grid, cell) : BS_FOUL_NONE;

    assert(board->grid.at[cell] == BS_EMPTY && board->reason == BS_REASON_NONE);
    board->grid.at[cell] = (uint8_t)mover;
    board->stones++;
    if (foul != BS_FOUL_NONE)
        set_result(board, bsi_opponent(mover), (bs_reason)foul);
    else if (bsi_wins_at(&board->grid, cell, board->rule, mover))
        set_result(board, mover, BS_REASON_FIVE);
    else
        set_no_winner(board);
}

void bsi_board_judge_setup(bs_board *board)
{
    /* If both sides have a five, the one that is not to move has won. */
    const bs_colour claimants[] = {bsi_opponent(board->turn), board->turn};

    for (int i = 0; i < 2; i++) {
        set_result(board, claimants[i], BS_REASON_FIVE);
        if (bs_board_winning_stones(board, NULL, 0) > 0)
            return;
    }
    set_no_winner(board);
}

bool bs_board_over(const bs_board *board)
{
    return bs_board_reason(board) != BS_REASON_NONE;
}

bs_colour bs_board_winner(const bs_board *board)
{
    return board ? board->winner : BS_EMPTY;
}

bs_reason bs_board_reason(const bs_board *board)
{
    return board ? board->reason : BS_REASON_NONE;
}

size_t bs_board_winning_stones(const bs_board *board, bs_point *points, size_t capacity)
{
    if (!board || board->reason != BS_REASON_FIVE)
        return 0;
    return list_points(board, is_winning_stone, points, capacity);
}

bs_foul bs_board_foul(const bs_board *board, bs_point point)
{
    if (!board || !bsi_has_fouls(board->rule, BS_BLACK) || !bsi_on_board(board, point) ||
        board->grid.at[bsi_cell(point)] != BS_EMPTY)
        return BS_FOUL_NONE;
    bsi_grid scratch = board->grid;
    return bsi_foul_at(&scratch, bsi_cell(point));
}

size_t bs_board_forbidden(const bs_board *board, bs_point *points, size_t capacity)
{
    if (!board || !bsi_has_fouls(board->rule, BS_BLACK))
        return 0;
    return list_points(board, is_forbidden, points, capacity);
}
