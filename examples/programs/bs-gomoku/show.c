/* examples/programs/bs-gomoku/show.c: bs-gomoku show, which draws a position as text or as SVG. */
#include "position.h"
#include "subcommands.h"

#include <boardsearch/gomoku/picture.h>

enum { STYLE_SVG = BS_STYLE_PLAIN + 1 };

static const char *style_name(int i)
{
    static const char *const names[] = {
        [BS_STYLE_GRID] = "grid", [BS_STYLE_PLAIN] = "plain", [STYLE_SVG] = "svg", NULL};

    return names[i];
}

int show_command(int argc, char **argv)
{
    int style = BS_STYLE_GRID;
    const cli_option options[] = {
        {"--style", "STYLE", "how to draw (grid)", .choice = &style, .choice_name = style_name},
        {0},
    };
    char drawing[BS_DRAWING_SIZE];
    bs_error error;
    int status = CLI_ANSWER;

    bs_board *board = read_diagram("bs-gomoku show", "Draw a position.", options, argc, argv);
    if (!board)
        return CLI_FAILURE;
    if (style != STYLE_SVG)
        fputs(bs_board_draw(board, (bs_style)style, drawing), stdout);
    else if (bs_board_svg(board, stdout, &error) != BS_OK)
        status = cli_fail("%s", error.message);
    bs_board_free(board);
    return status;
}
