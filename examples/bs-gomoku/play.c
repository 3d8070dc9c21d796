/* bs-gomoku play: a game against the engine, between two people, or of the engine with itself. */
#include "commands.h"
#include "dialogue.h"
#include "position.h"

static const char *sides_name(int sides)
{
    return sides == BOTH_SIDES ? "both" : bs_colour_name((bs_colour)sides);
}

int play_command(int argc, char **argv)
{
    game current = {.engine_sides = BS_WHITE};
    const cli_option options[] = {
        {"--engine", "SIDES", "which sides the engine plays (white)",
         .choice = &current.engine_sides, .choice_name = sides_name},
        {.table = thinker_options(&current.engine)},
        {0},
    };

    current.board = read_position("bs-gomoku play", "Play a game. Type \"help\" for its commands.",
                                  options, argc, argv);
    int status =
        current.board && thinker_start(&current.engine) ? play_by_lines(&current) : CLI_FAILURE;
    game_end(&current);
    return status;
}
