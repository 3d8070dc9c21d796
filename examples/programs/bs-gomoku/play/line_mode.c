/* examples/programs/bs-gomoku/play/line_mode.c: the game loop for pipes, scripts and plain
 * terminals.
 *
 * It reads one command a line, and waits for the engine whenever it is the engine's turn, so the
 * same script always meets the same prompts. */
#include "line_mode.h"

#include "bs-gomoku/print.h"
#include "commands.h"
#include "describe.h"
#include "saving.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

/* Input past these limits is not from a player, and might never end. */
enum { ENDLESS_LINE = 1 << 20, MOST_IDLE_LINES = 10000 };

typedef struct input {
    int idle_lines;      /* How many in a row were blank or refused. */
    const char *problem; /* Why reading was given up, or NULL. */
} input;

/* Searches for the turn that is due, and waits for the result. */
static bool think(game *current, bool hint, engine_turn *found, evaluation *seen)
{
    turn_search search = {0};

    return turn_search_start(&search, current, hint) &&
           turn_search_finish(&search, current, found, seen);
}

/* Ends the line, after the score and the depth if the turn was an ordinary move. */
static void print_reasons(const engine_turn *found, const evaluation *seen)
{
    if (!found->decides && found->count == 1) {
        printf(" (score ");
        print_score(seen->choice.score);
        printf(", depth %d)", seen->choice.depth);
    }
    printf("\n");
}

static bool let_engine_move(game *current)
{
    engine_turn found;
    evaluation seen;

    if (!think(current, false, &found, &seen))
        return false;

    phrase turn = describe_turn(&found);
    if (game_stage(current) == BS_STAGE_PLAY)
        printf("%zu. %s %s", bs_board_move_count(current->board) + 1,
               side_name(bs_board_turn(current->board)), turn.text);
    else
        printf("The engine %s", turn.text);
    print_reasons(&found, &seen);
    return play_engine_turn(&found, current);
}

static void print_hint(game *current)
{
    engine_turn found;
    evaluation seen;

    if (!think(current, true, &found, &seen)) {
        cli_warn("%s", current->message);
        return;
    }

    phrase hint = describe_hint(&found);
    printf("Hint: %s", hint.text);
    print_reasons(&found, &seen);
}

static void print_game(const game *current)
{
    char drawing[BS_DRAWING_SIZE];

    if (game_stage(current) == BS_STAGE_PLAY) {
        print_position(current->board);
        return;
    }

    phrase task = describe_opening(current);
    printf("%s%s\n", bs_board_draw(current->board, BS_STYLE_GRID, drawing), task.text);
}

static void print_help(void)
{
    printf("  %-17s %s\n", "h8", "play there: a column's letter, then a row's number");
    printf("  %-17s %s\n", "pass", "give up your turn");
    for (const game_command *known = game_commands; known->name; known++)
        printf("  %s %-*s %s\n", known->name, 16 - (int)strlen(known->name), known->operands,
               known->help);
}

static void print_greeting(const game *current)
{
    phrase settings = describe_settings(current);
    phrase black = describe_player(current, BS_BLACK);
    phrase white = describe_player(current, BS_WHITE);
    bool settled = game_stage(current) == BS_STAGE_PLAY;

    printf("%s. %s: %s. %s: %s.\n", settings.text, settled ? "Black" : "First", black.text,
           settled ? "White" : "Second", white.text);
    if (current->engine_players != BOTH_SIDES)
        puts("Type a point such as c3, or \"help\".");
    if (*current->message)
        puts(current->message);
}

/* Prints what a command's outcome calls for. */
static void respond(game *current, outcome result)
{
    if (result == REFUSED) {
        cli_warn("%s", current->message);
    } else if (result == WANTS_HINT) {
        print_hint(current);
    } else if (result == WANTS_BOARD) {
        print_game(current);
    } else if (result == WANTS_MOVES) {
        print_points(bs_board_history(current->board), bs_board_move_count(current->board));
        printf("\n");
    } else if (result == WANTS_HELP) {
        print_help();
    } else if (*current->message) {
        puts(current->message);
    }
}

/* Reads a line without the space round it. One that does not fit is cut and ends in '?', so that it
 * cannot pass for a shorter command. Dropping zero bytes and a byte-order mark lets a script be
 * saved in any Unicode encoding. */
static bool read_line(input *from, char line[LINE_SIZE])
{
    size_t length = 0;
    int byte;

    for (int bytes = 0; (byte = getchar()) != EOF && byte != '\n' && byte != '\r'; bytes++) {
        if (bytes == ENDLESS_LINE) {
            from->problem = "a line is longer than the limit of 1 MiB";
            return false;
        }
        if (byte == 0 || (length == 0 && strchr(" \t\xef\xbb\xbf\xfe\xff", byte)))
            continue;
        if (length < LINE_SIZE - 1)
            line[length++] = (char)byte;
        else if (!isspace(byte))
            line[length - 1] = '?';
    }
    while (length > 0 && isspace((unsigned char)line[length - 1]))
        length--;
    line[length] = '\0';
    if (ferror(stdin))
        from->problem = strerror(errno);
    return byte != EOF || length > 0;
}

/* Prompts on a terminal, and reads and carries out one line. */
static outcome let_person_act(game *current, input *from)
{
    char line[LINE_SIZE];
    bool typed = isatty(STDIN_FILENO);

    if (typed) {
        phrase actor = describe_actor(current);

        printf("%s> ", bs_board_over(current->board) ? "new, undo or quit" : actor.text);
        fflush(stdout);
    }
    if (!read_line(from, line)) {
        if (typed)
            printf("\n");
        return WANTS_TO_QUIT;
    }

    outcome result = *line ? run_command(current, line) : REFUSED;
    if (*line)
        respond(current, result);
    from->idle_lines = result == REFUSED && !typed ? from->idle_lines + 1 : 0;
    if (from->idle_lines < MOST_IDLE_LINES)
        return result;
    from->problem = "it has reached the limit of 10,000 lines in a row without a command";
    return WANTS_TO_QUIT;
}

int play_in_line_mode(game *current)
{
    bool watched = current->engine_players == BOTH_SIDES;
    input from = {0};

    print_greeting(current);
    for (outcome last = CHANGED; last != WANTS_TO_QUIT;) {
        bool engine_is_due = game_engine_is_due(current);

        if (last == CHANGED && !autosave_game(current))
            cli_warn("%s", current->message);
        if (last == CHANGED && !engine_is_due)
            print_game(current);
        if (fflush(stdout) != 0)
            return CLI_FAILURE; /* cli_finish() reports it. */
        if (!engine_is_due)
            last = watched ? WANTS_TO_QUIT : let_person_act(current, &from);
        else if (let_engine_move(current))
            last = CHANGED;
        else
            return cli_fail("%s", current->message);
    }
    return from.problem ? cli_fail("cannot read standard input: %s", from.problem) : CLI_ANSWER;
}
