/* examples/programs/bs-queens/squares.c: reads the list of squares that --place takes. */
#include "squares.h"

#include "cli/cli.h"

#include <boardsearch/queens.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS ", \t\r\n"
#define DIGITS "0123456789"

/* Reads "c3" or "3:3", counting from 1. Returns false unless that takes up all `length` bytes. */
static bool read_square(const char *text, size_t length, long *column, long *row)
{
    size_t digits = strspn(text, DIGITS);
    int letter = tolower((unsigned char)*text);

    if (digits > 0 && text[digits] == ':')
        *column = strtol(text, NULL, 10);
    else if (letter >= 'a' && letter <= 'z')
        *column = letter - 'a' + 1;
    else
        return false;
    text += digits + 1;
    length -= digits + 1;
    *row = strtol(text, NULL, 10);
    return length > 0 && strspn(text, DIGITS) == length;
}

/* The library finds the other attacks, but a board cannot even hold two queens in a row. */
static int place_queen(int n, int *board, const char *text, int length)
{
    long column;
    long row;

    if (!read_square(text, (size_t)length, &column, &row))
        cli_misuse("--place takes squares such as c3 or 3:3, not '%.*s'", length, text);
    if (column < 1 || column > n || row < 1 || row > n)
        return cli_fail("%.*s is off the %dx%d board", length, text, n, n);
    if (board[row - 1] != BS_QUEENS_EMPTY && board[row - 1] != column - 1)
        return cli_fail("the queen on %.*s and another in row %ld attack each other", length, text,
                        row);
    board[row - 1] = (int)column - 1;
    return CLI_ANSWER;
}

int place_queens(int n, int *board, const char *squares)
{
    const char *text = squares ? squares : "";
    int status = CLI_ANSWER;

    for (int row = 0; row < n; row++)
        board[row] = BS_QUEENS_EMPTY;
    while (status == CLI_ANSWER && *(text += strspn(text, SEPARATORS))) {
        size_t length = strcspn(text, SEPARATORS);

        status = place_queen(n, board, text, (int)length);
        text += length;
    }
    return status;
}
