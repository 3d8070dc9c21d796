/* examples/programs/bs-gomoku/best.c: bs-gomoku best, which searches a position and prints
 * key=value lines.
 *
 * A signal ends the search, and the best move so far is printed. */
#include "position.h"
#include "print.h"
#include "searcher.h"
#include "subcommands.h"

#include <inttypes.h>
#include <stdio.h>

static void print_other_lines(bs_engine *engine)
{
    bs_choice choice;
    char name[BS_POINT_TEXT_SIZE];

    for (int number = 2; bs_engine_line(engine, number - 1, &choice) == BS_OK; number++) {
        printf("move%d=%s\nscore%d=", number, bs_point_text(choice.move, name), number);
        print_score(choice.score);
        printf("\nline%d=", number);
        print_points(choice.line, (size_t)choice.length);
        printf("\nchance%d=%.3f\n", number, bs_score_chance(choice.score));
    }
}

static int search(searcher *chosen, const bs_board *board)
{
    bs_choice choice;
    char name[BS_POINT_TEXT_SIZE];

    cli_on_signal(searcher_stop, chosen);
    bool found = searcher_search(chosen, board, &choice);
    cli_on_signal(NULL, NULL);
    if (!found)
        return CLI_FAILURE;

    printf("move=%s\nscore=", bs_point_text(choice.move, name));
    print_score(choice.score);
    printf("\ndepth=%d\nnodes=%" PRIu64 "\nline=", choice.depth, choice.nodes);
    print_points(choice.line, (size_t)choice.length);
    printf("\nrule=%s\n", bs_rule_name(bs_board_rule(board)));
    printf("turn=%s\n", bs_colour_name(bs_board_turn(board)));
    if (!chosen->exact)
        printf("chance=%.3f\n", bs_score_chance(choice.score));
    if (chosen->lines > 1)
        print_other_lines(chosen->engine);
    return CLI_ANSWER;
}

int best_command(int argc, char **argv)
{
    searcher chosen = {0};
    const cli_option options[] = {
        {.table = searcher_options(&chosen)},
        {"--lines", "N", "how many of the best moves to print (1)", .number = &chosen.lines,
         .least = 1, .most = BS_BOARD_MAX_POINTS},
        {0},
    };
    bs_board *board =
        read_position("bs-gomoku best", "Search for the best move.", options, argc, argv);
    int status = board && searcher_create(&chosen) ? search(&chosen, board) : CLI_FAILURE;

    searcher_destroy(&chosen);
    bs_board_free(board);
    return status;
}
