/* lib/gomoku/board/draw.c: a board as text.
 *
 * A point takes two characters, which makes the board about square on a terminal. Each helper
 * writes at `out` and returns the end of what it wrote; BS_DRAWING_SIZE holds the largest board. */
#include "gomoku/board/board.h"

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

/* Two characters, or one if `padding` is 0 and that is enough. */
static char *put_number(char *out, int number, char padding)
{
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

bool bsi_is_star_point(int size, bs_point point)
{
    int near = size >= 13 ? 3 : 2;
    int far = size - 1 - near;

    if (2 * point.column == size - 1 && point.row == point.column)
        return true;
    return size >= 9 && (point.column == near || point.column == far) &&
           (point.row == near || point.row == far);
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
