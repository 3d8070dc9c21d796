/* examples/programs/bs-gomoku/play.c: bs-gomoku play, for a game against the engine, between two
 * people, or of the engine with itself.
 *
 * This file sets the game up from the defaults, then a saved game, then the command line. play/
 * holds the game, its commands and the line mode; screen/ holds the full screen. */
#include "play/game_record.h"
#include "play/line_mode.h"
#include "play/saving.h"
#include "position.h"
#include "screen/screen.h"
#include "subcommands.h"

#include <time.h>

enum { NOT_GIVEN = -1, FIRST_LEVEL = 3 };

typedef struct request {
    origin from;
    int sides;
    bool swap2;
    bool plain;
} request;

/* Whether to continue the game in the file of --save, which is so unless the command line describes
 * another game. */
static bool asks_for(const request *wanted, const bs_board *board, const bs_record *saved)
{
    bs_rule rule = BS_FREESTYLE;

    bs_record_rule(saved, &rule);
    return !wanted->from.record && count_stones(board) == 0 &&
           (!wanted->from.size_given || bs_board_size(board) == bs_record_size(saved)) &&
           (!wanted->from.rule_given || bs_board_rule(board) == rule) &&
           (!wanted->swap2 || bs_record_text(saved, BS_ROOT_NODE, "OPENING", 0));
}

/* Returns false only if the file of --save cannot be used. A missing one is no failure. */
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

/* Applies the defaults, then a saved game, and last the command line. */
static bool set_up(game *current, const request *wanted)
{
    searcher *engine = &current->engine;
    int64_t given_level = engine->level;
    bool limited = engine->time || engine->depth || engine->nodes;

    if (engine->seed == NOT_GIVEN)
        engine->seed = engine->exact ? 0 : fresh_seed();
    if (!engine->exact)
        engine->level = limited || wanted->sides == BOTH_SIDES ? BS_MAX_LEVEL : FIRST_LEVEL;
    if (wanted->from.rule_given)
        current->given_rule = bs_rule_name(bs_board_rule(current->board));
    current->encoding = wanted->from.encoding;
    if (wanted->from.record)
        adopt_record(current, wanted->from.record);
    if (current->autosave && !continue_saved_game(current, wanted)) {
        cli_warn("%s", current->message);
        return false;
    }
    if (given_level)
        engine->level = given_level;
    if (wanted->sides != NOT_GIVEN)
        current->engine_players = game_map_sides(current, wanted->sides);
    if (wanted->swap2)
        current->opening.rule = BS_OPENING_SWAP2;
    if (game_is_swap2(current) && engine->exact)
        cli_misuse("--swap2 does not go with --minimax");
    if (bs_opening_turn(&current->opening, current->board, &(bs_turn){0}, NULL) != BS_OK)
        cli_misuse("--swap2 starts from at most three moves, with no set-up stones or passes");
    (void)snprintf(current->file, sizeof current->file, "%s",
                   current->autosave ? current->autosave : "gomoku.sgf");
    return searcher_create(engine);
}

static int play(game *current, const request *wanted)
{
    int status =
        !wanted->plain && play_on_screen(current) ? CLI_ANSWER : play_in_line_mode(current);

    /* Try once more, so that the exit status says whether the game is in its file. */
    if (current->autosave_failed && !autosave_game(current))
        return cli_fail("%s", current->message);
    return status;
}

int play_command(int argc, char **argv)
{
    game current = {.opening = new_opening(false),
                    .engine_players = BS_SECOND_PLAYER,
                    .engine = {.seed = NOT_GIVEN, .for_play = true}};
    request wanted = {.sides = NOT_GIVEN};
    const cli_option options[] = {
        {"--engine", "SIDES", "which sides the engine plays (white)", .choice = &wanted.sides,
         .choice_name = sides_name},
        {"--swap2", NULL, "open with Swap2; Black places the first stones", .flag = &wanted.swap2},
        {"--save", "FILE", "write the game after every move; continue the one there",
         .text = &current.autosave},
        {"--plain", NULL, "play line by line, even on a terminal", .flag = &wanted.plain},
        {.table = searcher_options(&current.engine)},
        {0},
    };

    current.board = read_game("bs-gomoku play", "Play a game. Type \"help\" for its commands.",
                              options, argc, argv, &wanted.from);
    int status = current.board && set_up(&current, &wanted) ? play(&current, &wanted) : CLI_FAILURE;
    bs_record_free(wanted.from.record);
    game_destroy(&current);
    return status;
}
