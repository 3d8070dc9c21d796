/* examples/programs/bs-gomoku/play/commands.c: parses a typed line and applies it to the game.
 *
 * One table of commands drives the parsing, the help and the screen's buttons. A line that names no
 * command is a move or a decision. Nothing here prints: the result is an outcome and the game's
 * message. */
#include "commands.h"

#include "bs-gomoku/game_file.h"
#include "saving.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char spaces[] = " \t";

static outcome changed_if(bool done)
{
    return done ? CHANGED : REFUSED;
}

/* Whether the first word of `text` is `word`, in either case. */
static bool is_word(const char *text, const char *word)
{
    return strcspn(text, spaces) == strlen(word) && strncasecmp(text, word, strlen(word)) == 0;
}

static const char *next_word(const char *text)
{
    text += strcspn(text, spaces);
    return text + strspn(text, spaces);
}

/* The i for which the first word is name(i), or -1. */
static int find_word(const char *text, const char *(*name)(int i))
{
    for (int i = 0; name(i); i++)
        if (is_word(text, name(i)))
            return i;
    return -1;
}

/* The first word as a number from `least` to `most`, or 0. */
static int read_number(const char *text, int least, int most)
{
    char *end;
    long number = strtol(text, &end, 10);

    return end == text + strcspn(text, spaces) && number >= least && number <= most ? (int)number
                                                                                    : 0;
}

static outcome undo(game *current, const char *operands)
{
    (void)operands;
    return changed_if(game_undo(current));
}

static outcome redo(game *current, const char *operands)
{
    (void)operands;
    return changed_if(game_redo(current));
}

static outcome previous(game *current, const char *operands)
{
    (void)operands;
    return changed_if(game_switch_to_previous(current));
}

static outcome hint(game *current, const char *operands)
{
    (void)operands;
    if (bs_board_over(current->board))
        return changed_if(game_say(current, "the game is over"));
    return WANTS_HINT;
}

/* The words of "new" come in any order, and a setting that is not named stays as it was. */
static outcome restart(game *current, const char *word)
{
    int size = bs_board_size(current->board);
    int rule = (int)bs_board_rule(current->board);
    bool swap2 = game_is_swap2(current);

    for (; *word; word = next_word(word)) {
        if (is_word(word, "swap2") || is_word(word, "free"))
            swap2 = is_word(word, "swap2");
        else if (find_word(word, rule_name) >= 0)
            rule = find_word(word, rule_name);
        else
            size = read_number(word, BS_BOARD_MIN_SIZE, BS_BOARD_MAX_SIZE);
        if (size == 0)
            return changed_if(game_say(current,
                                       "\"new\" takes a size from %d to %d, a rule such as renju, "
                                       "and swap2 or free",
                                       BS_BOARD_MIN_SIZE, BS_BOARD_MAX_SIZE));
    }
    return changed_if(game_restart(current, size, (bs_rule)rule, swap2));
}

static outcome set_level(game *current, const char *operands)
{
    int level = read_number(operands, 1, BS_MAX_LEVEL);

    if (current->engine.exact)
        return changed_if(game_say(current, "the exact search has no levels"));
    if (level == 0 || *next_word(operands))
        return changed_if(game_say(current, "the level is from 1 to %d, and is now %d",
                                   BS_MAX_LEVEL, (int)current->engine.level));
    current->engine.level = level;
    game_say(current, "The engine plays at level %d.", level);
    return CHANGED;
}

static outcome set_sides(game *current, const char *operands)
{
    int sides = find_word(operands, sides_name);

    if (sides < 0 || *next_word(operands))
        return changed_if(game_say(current, "the engine plays black, white, both or none"));
    current->engine_players = game_map_sides(current, sides);
    return CHANGED;
}

/* Saves to or loads from the file that was named, or else the last one used. On success that file
 * becomes the default. As in a shell, a name may be in quotes, or start with ~/. */
static bool use_file(game *current, const char *name, bool (*use)(game *, const char *))
{
    int length = (int)strlen(name);
    char path[PATH_SIZE];

    if (length == 0) {
        name = current->file;
        length = (int)strlen(name);
    } else if (length > 2 && strchr("'\"", name[0]) && name[length - 1] == name[0]) {
        name++;
        length -= 2;
    }

    const char *home = strncmp(name, "~/", 2) == 0 ? getenv("HOME") : NULL;
    if (home) {
        name++;
        length--;
    }
    if (snprintf(path, sizeof path, "%s%.*s", home ? home : "", length, name) >= PATH_SIZE)
        return game_say(current, "the file's name is too long");
    if (!use(current, path))
        return false;
    memcpy(current->file, path, strlen(path) + 1);
    return true;
}

static outcome save(game *current, const char *operands)
{
    if (!use_file(current, operands, save_game))
        return REFUSED;
    game_say(current, "Saved to %s.", current->file);
    return UNCHANGED;
}

static outcome load(game *current, const char *operands)
{
    return changed_if(use_file(current, operands, load_game));
}

/* An abbreviation stands for the first row that it fits, and the first rows get buttons. */
const game_command game_commands[] = {
    {"undo", "", "take back your last move", .run = undo},
    {"redo", "", "play it again", .run = redo},
    {"hint", "", "ask the engine for its best move", .run = hint},
    {"new", "[SETTINGS]", "start again; such as \"new 19 renju swap2\"", .run = restart},
    {"save", "[FILE]", "write the game as SGF; the file's other games stay", .run = save},
    {"load", "[FILE]", "go on with the first game of a file", .run = load},
    {"previous", "", "return to the game before \"new\" or \"load\"", .run = previous},
    {"level", "N", "set the engine's strength, 1 to 10", .run = set_level},
    {"engine", "SIDES", "let it play black, white, both or none", .run = set_sides},
    {"show", "", "draw the board", .request = WANTS_BOARD},
    {"moves", "", "list the moves so far", .request = WANTS_MOVES},
    {"help", "", "list the commands", .request = WANTS_HELP},
    {"quit", "", "leave", .request = WANTS_TO_QUIT},
    {0},
};

const game_command *complete_command(const char *text)
{
    size_t length = strcspn(text, spaces);
    const char *operands = next_word(text);

    if (length == 0 || (length == 1 && isdigit((unsigned char)*operands)))
        return NULL;
    for (const game_command *known = game_commands; known->name; known++)
        if (strncasecmp(text, known->name, length) == 0 && (!text[length] || *known->operands))
            return known;
    return NULL;
}

/* Plays a line that is no command, as a decision or a move. */
static bool take_turn(game *current, const char *line)
{
    int decision = *next_word(line) ? -1 : find_word(line, decision_name);
    bs_point move;
    bs_error error;

    if (decision < 0 && bs_point_parse(line, &move, NULL, &error) != BS_OK)
        return game_say(current, "%s; \"help\" lists the commands", error.message);
    if (game_engine_is_due(current))
        return game_say(current, "it is the engine's turn");
    return decision >= 0 ? game_decide(current, (bs_decision)decision) : game_play(current, move);
}

outcome run_command(game *current, const char *line)
{
    const char *operands = next_word(line);

    current->message[0] = '\0';
    for (const game_command *known = game_commands; known->name; known++) {
        if (!is_word(line, known->name))
            continue;
        if (*operands && !*known->operands)
            return changed_if(game_say(current, "\"%s\" takes nothing after it", known->name));
        return known->run ? known->run(current, operands) : known->request;
    }
    return changed_if(take_turn(current, line));
}
