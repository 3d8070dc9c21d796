/* examples/programs/bs-gomoku/print.c: prints points, scores and positions in the forms that
 * bs-gomoku(1) documents. */
#include "print.h"

#include "cli/cli.h"

#include <boardsearch/gomoku/engine.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

const char *side_name(bs_colour colour)
{
    return colour == BS_BLACK ? "Black" : "White";
}

void print_points(const bs_point *points, size_t count)
{
    char name[BS_POINT_TEXT_SIZE];

    for (size_t i = 0; i < count; i++)
        printf("%s%s", i > 0 ? " " : "", bs_point_text(points[i], name));
}

void print_score(int score)
{
    int plies = bs_score_plies(score);

    if (plies == 0)
        printf("%d", score);
    else
        printf("%s:%d", plies > 0 ? "win" : "loss", abs(plies));
}

static void print_state(const bs_board *board)
{
    bs_point stones[BS_BOARD_MAX_POINTS];
    bs_reason reason = bs_board_reason(board);
    bs_colour turn = bs_board_turn(board);

    switch (reason) {
    case BS_REASON_NONE:
        printf("%s (%c) to move", side_name(turn), turn == BS_BLACK ? 'X' : 'O');
        break;
    case BS_REASON_FULL:
        printf("A draw: the board is full");
        break;
    case BS_REASON_FIVE:
        printf("%s wins with ", side_name(bs_board_winner(board)));
        print_points(stones, bs_board_winning_stones(board, stones, BS_BOARD_MAX_POINTS));
        break;
    default:
        printf("White wins: Black made a forbidden %s at ", bs_reason_name(reason));
        print_points(bs_board_history(board) + bs_board_move_count(board) - 1, 1);
    }
    puts(".");
}

void print_position(const bs_board *board)
{
    char drawing[BS_DRAWING_SIZE];

    fputs(bs_board_draw(board, BS_STYLE_GRID, drawing), stdout);
    print_state(board);
}

/* A terminal would act on the control characters in names and comments. */
bool print_record(const bs_record *record, bs_format format)
{
    size_t size = bs_record_print(record, format, NULL, 0) + 1;
    char *text = malloc(size);

    if (!text) {
        cli_warn("no memory for writing a game");
        return false;
    }
    bs_record_print(record, format, text, size);
    bool written = fputs(isatty(STDOUT_FILENO) ? bs_strip_controls(text) : text, stdout) >= 0;
    free(text);
    return written;
}
