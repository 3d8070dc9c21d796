/* bs-gomoku play: a game against the engine, between two people, or of the engine with itself.
 * This file sets it up; play/ holds the game and its commands, and screen/ the full screen. */
#include "commands.h"
#include "play/dialogue.h"
#include "play/recording.h"
#include "play/saving.h"
#include "position.h"
#include "screen/screen.h"

#include <time.h>

enum { NOT_GIVEN = -1, FIRST_LEVEL = 3 };

typedef struct request {
    origin from;
    int sides;
    bool swap2;
    bool plain;
} request;

/* The file of --save is continued unless the command line describes another game. */
static bool asks_for(const request *wanted, const bs_board *board, const bs_record *saved)
{
    bs_rule rule = BS_FREESTYLE;

    bs_record_rule(saved, &rule);
    return !wanted->from.record && count_stones(board) == 0 &&
           (!wanted->from.size_given || bs_board_size(board) == bs_record_size(saved)) &&
           (!wanted->from.rule_given || bs_board_rule(board) == rule) &&
           (!wanted->swap2 || bs_record_text(saved, BS_ROOT_NODE, "OPENING", 0));
}

static bool continue_saved_game(game *current, const request *wanted)
{
    bs_record *saved;
    bool sound = read_saved_game(current, current->autosave, &saved);

    if (sound && saved && asks_for(wanted, current->board, saved)) {
        sound = resume_game(current, saved);
        if (sound)
            game_say(current, "Continuing the game in %s.", current->autosave);
    }
    bs_record_free(saved);
    return sound;
}

static int64_t fresh_seed(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/* The command line has the last word, after the saved game and the defaults. */
static bool set_up(game *current, const request *wanted)
{
    thinker *engine = &current->engine;
    int64_t given_level = engine->level;
    bool limited = engine->time || engine->depth || engine->nodes;

    if (engine->seed == NOT_GIVEN)
        engine->seed = engine->exact ? 0 : fresh_seed();
    if (!engine->exact)
        engine->level = limited || wanted->sides == BOTH_SIDES ? BS_MAX_LEVEL : FIRST_LEVEL;
    if (wanted->from.record)
        adopt_record(current, wanted->from.record);
    if (current->autosave && !continue_saved_game(current, wanted)) {
        cli_warn("%s", current->message);
        return false;
    }
    if (given_level)
        engine->level = given_level;
    if (wanted->sides != NOT_GIVEN)
        current->engine_seats = opening_swap(&current->opening, wanted->sides);
    current->opening.swap2 |= wanted->swap2;
    if (current->opening.swap2 && engine->exact)
        cli_misuse("--swap2 does not go with --minimax");
    if (!opening_fits(&current->opening, current->board))
        cli_misuse("--swap2 starts from at most three moves, with no set-up stones or passes");
    (void)snprintf(current->file, sizeof current->file, "%s",
                   current->autosave ? current->autosave : "gomoku.sgf");
    return thinker_start(engine);
}

static int play(game *current, const request *wanted)
{
    int status = !wanted->plain && play_on_screen(current) ? CLI_ANSWER : play_by_lines(current);

    if (current->autosave_failed && !autosave_game(current))
        return cli_fail("%s", current->message);
    return status;
}

int play_command(int argc, char **argv)
{
    game current = {.engine_seats = BS_WHITE, .engine = {.seed = NOT_GIVEN, .casual = true}};
    request wanted = {.sides = NOT_GIVEN};
    const cli_option options[] = {
        {"--engine", "SIDES", "which sides the engine plays (white)", .choice = &wanted.sides,
         .choice_name = sides_name},
        {"--swap2", NULL, "open with Swap2; Black places the first stones", .flag = &wanted.swap2},
        {"--save", "FILE", "write the game after every move; continue the one there",
         .text = &current.autosave},
        {"--plain", NULL, "play line by line, even on a terminal", .flag = &wanted.plain},
        {.table = thinker_options(&current.engine)},
        {0},
    };

    current.board = read_game("bs-gomoku play", "Play a game. Type \"help\" for its commands.",
                              options, argc, argv, &wanted.from);
    int status = current.board && set_up(&current, &wanted) ? play(&current, &wanted) : CLI_FAILURE;
    bs_record_free(wanted.from.record);
    game_end(&current);
    return status;
}
