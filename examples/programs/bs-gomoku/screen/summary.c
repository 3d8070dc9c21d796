/* examples/programs/bs-gomoku/screen/summary.c: prints what stays on the terminal after the game.
 *
 * The full screen vanishes, so the command that is printed here is what keeps a game that was left
 * without being saved. */
#include "summary.h"

#include "bs-gomoku/position.h"
#include "bs-gomoku/print.h"

static void print_play_options(const game *current)
{
    printf(" --engine %s", sides_name(game_engine_colours(current)));
    if (current->engine.exact)
        printf(" --minimax");
    else
        printf(" --level %d", (int)current->engine.level);
    if (game_is_swap2(current) && current->opening.decision_count == 0)
        printf(" --swap2");
}

void print_summary(const game *current)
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
