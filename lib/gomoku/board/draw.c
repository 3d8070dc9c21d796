/* lib/gomoku/board/draw.c: draws a board as text.
 *
 * A point takes two characters, which makes the board about square on a terminal. Each helper
 * writes at `out` and returns the end of what it wrote.
 *
 * Invariant: BS_DRAWING_SIZE holds the largest board, so no helper checks for room. */
#include "gomoku/board/board.h"

#include <assert.h>

/* A line has a row number at each end, and a line of letters stands above and below the rows. */
_Static_assert((2 * BS_BOARD_MAX_SIZE + 6) * (BS_BOARD_MAX_SIZE + 2) < BS_DRAWING_SIZE,
               "the largest drawing must fit");

static const char stone_marks[] = {[BS_EMPTY] = ' ', [BS_BLACK] = 'X', [BS_WHITE] = 'O'};

static char *put_letters(char *out, int size, char first)
{
    *out++ = ' ';
    *out++ = ' ';
    for (int column = 0; column < size; column++) {
        *out++ = ' ';
        *out++ = (char)(first + column);
    }
    *out++ = '\n';
    return out;
}

/* Writes a row's number in two characters, or in one if `padding` is 0 and that is enough. */
static char *put_number(char *out, int number, char padding)
{
    assert(number >= 1 && number <= BS_BOARD_MAX_SIZE);
    if (number >= 10 || padding)
        *out++ = (char)(number >= 10 ? '0' + number / 10 : padding);
    *out++ = (char)('0' + number % 10);
    return out;
}

static char *put_plain(char *out, const bs_board *board)
{
    out = put_letters(out, board->size, 'A');
    for (int row = 0; row < board->size; row++) {
        out = put_number(out, row + 1, '0');
        *out++ = ' ';
        for (int column = 0; column < board->size; column++) {
            *out++ = stone_marks[bs_board_stone(board, (bs_point){column, row})];
            *out++ = ' ';
        }
        *out++ = '\n';
    }
    return out;
}

static char grid_mark(const bs_board *board, bs_point point)
{
    bs_colour stone = bs_board_stone(board, point);

    if (stone != BS_EMPTY)
        return stone_marks[stone];
    if (board->turn == BS_BLACK && !bs_board_over(board) &&
        bs_board_foul(board, point) != BS_FOUL_NONE)
        return '*';
    return bsi_is_star_point(board->size, point) ? '+' : '.';
}

static char *put_grid_row(char *out, const bs_board *board, int row)
{
    char *points = out = put_number(out, row + 1, ' ');

    for (int column = 0; column < board->size; column++) {
        *out++ = ' ';
        *out++ = grid_mark(board, (bs_point){column, row});
    }
    *out++ = ' ';
    /* Brackets round the last move take the place of the spaces beside it. */
    if (board->move_count > 0 && board->moves[board->move_count - 1].row == row) {
        char *before = points + 2 * (size_t)board->moves[board->move_count - 1].column;

        before[0] = '(';
        before[2] = ')';
    }
    out = put_number(out, row + 1, 0);
    *out++ = '\n';
    return out;
}

static char *put_grid(char *out, const bs_board *board)
{
    out = put_letters(out, board->size, 'a');
    for (int row = board->size - 1; row >= 0; row--)
        out = put_grid_row(out, board, row);
    return put_letters(out, board->size, 'a');
}

char *bs_board_draw(const bs_board *board, bs_style style, char text[BS_DRAWING_SIZE])
{
    char *end = text;

    if (!text)
        return NULL;
    if (board && style == BS_STYLE_GRID)
        end = put_grid(text, board);
    else if (board && style == BS_STYLE_PLAIN)
        end = put_plain(text, board);
    *end = '\0';
    return text;
}
