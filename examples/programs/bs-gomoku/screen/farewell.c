/* examples/programs/bs-gomoku/screen/farewell.c: what stays on the terminal after the game. The
 * screen vanishes, so this is what keeps a game that was left without being saved. */
#include "pages.h"

#include "bs-gomoku/position.h"
#include "bs-gomoku/print.h"

static void print_play_options(const game *current)
{
    printf(" --engine %s", sides_name(game_engine_colours(current)));
    if (current->engine.exact)
        printf(" --minimax");
    else
        printf(" --level %d", (int)current->engine.level);
    if (current->opening.swap2 && current->opening.made == 0)
        printf(" --swap2");
}

void print_farewell(const game *current)
{
    if (bs_board_move_count(current->board) == 0)
        return;
    print_position(current->board);
    if (bs_board_over(current->board)) {
        printf("To review it: bs-gomoku review");
    } else {
        printf("To go on: bs-gomoku");
        print_play_options(current);
    }
    print_position_options(current->board);
    printf("\n");
    fflush(stdout);
}
