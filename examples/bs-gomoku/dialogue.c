/* examples/bs-gomoku/dialogue.c: reads a command a line, and lets the engine move in between. */
#include "dialogue.h"

#include "print.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { LINE_SIZE = 80 };

typedef enum outcome { UNCHANGED, CHANGED, FINISHED, FAILED } outcome;

static outcome unless(const char *problem)
{
    if (!problem)
        return CHANGED;
    cli_warn("%s", problem);
    return UNCHANGED;
}

static void print_choice(const bs_choice *choice)
{
    print_points(&choice->move, 1);
    printf(" (score ");
    print_score(choice->score);
    printf(", depth %d)\n", choice->depth);
}

static outcome let_engine_move(game *current)
{
    bs_choice choice;

    if (!thinker_choose(&current->engine, current->board, &choice))
        return FAILED;
    printf("%zu. %s plays ", bs_board_move_count(current->board) + 1,
           side_name(bs_board_turn(current->board)));
    print_choice(&choice);
    return unless(game_play(current, choice.move)) == CHANGED ? CHANGED : FAILED;
}

static outcome hint(game *current)
{
    bs_choice choice;

    if (thinker_choose(&current->engine, current->board, &choice)) {
        printf("Hint: ");
        print_choice(&choice);
    }
    return UNCHANGED;
}

static outcome undo(game *current)
{
    return unless(game_undo(current));
}

static outcome redo(game *current)
{
    return unless(game_redo(current));
}

static outcome restart(game *current)
{
    game_restart(current);
    return CHANGED;
}

static outcome show(game *current)
{
    print_position(current->board);
    return UNCHANGED;
}

static outcome list_moves(game *current)
{
    print_points(bs_board_history(current->board), bs_board_move_count(current->board));
    printf("\n");
    return UNCHANGED;
}

static outcome quit(game *current)
{
    (void)current;
    return FINISHED;
}

static outcome help(game *current);

static const struct action {
    const char *name;
    outcome (*run)(game *current);
    const char *help;
} actions[] = {
    {"undo", undo, "take back your last move"},
    {"redo", redo, "play it again"},
    {"hint", hint, "ask the engine for a move"},
    {"new", restart, "start again on an empty board"},
    {"show", show, "draw the board"},
    {"moves", list_moves, "list the moves so far"},
    {"help", help, "print this list"},
    {"quit", quit, "leave"},
    {0},
};

static outcome help(game *current)
{
    (void)current;
    puts("  h8     play there: a column's letter, then a row's number\n"
         "  pass   give up your turn");
    for (const struct action *action = actions; action->name; action++)
        printf("  %-6s %s\n", action->name, action->help);
    return UNCHANGED;
}

static outcome obey(game *current, const char *line)
{
    bs_point move;
    bs_error error;

    for (const struct action *action = actions; action->name; action++)
        if (strcasecmp(line, action->name) == 0)
            return action->run(current);
    if (bs_point_parse(line, &move, NULL, &error) == BS_OK)
        return unless(game_play(current, move));
    cli_warn("%s; \"help\" lists the commands", error.message);
    return UNCHANGED;
}

/* Reads a line without the space round it. A longer one than fits is left too long to be a command.
 * Dropping zero bytes and a byte-order mark lets a script be saved in any Unicode encoding. */
static bool read_line(char line[LINE_SIZE])
{
    size_t length = 0;
    int byte;

    while ((byte = getchar()) != EOF && byte != '\n' && byte != '\r') {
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
    return byte != EOF || length > 0;
}

static outcome let_person_act(game *current)
{
    char line[LINE_SIZE];
    bool typed = isatty(STDIN_FILENO);

    if (typed) {
        printf("%s> ", bs_board_over(current->board) ? "new, undo or quit"
                                                     : side_name(bs_board_turn(current->board)));
        fflush(stdout);
    }
    if (read_line(line))
        return *line ? obey(current, line) : UNCHANGED;
    if (ferror(stdin)) {
        cli_warn("cannot read standard input: %s", strerror(errno));
        return FAILED;
    }
    if (typed)
        printf("\n");
    return FINISHED;
}

int play_by_lines(game *current)
{
    bool watched = current->engine_sides == BOTH_SIDES;
    outcome last = CHANGED;

    printf("%dx%d, %s rule.%s\n", bs_board_size(current->board), bs_board_size(current->board),
           bs_rule_name(bs_board_rule(current->board)),
           watched ? "" : " Type a point such as c3, or \"help\".");
    while (last == CHANGED || last == UNCHANGED) {
        bool engine_is_due = game_engine_is_due(current);

        if (last == CHANGED && !engine_is_due)
            print_position(current->board);
        if (fflush(stdout) != 0)
            return CLI_FAILURE; /* cli_finish() reports it. */
        if (engine_is_due)
            last = let_engine_move(current);
        else
            last = watched ? FINISHED : let_person_act(current);
    }
    return last == FINISHED ? CLI_ANSWER : CLI_FAILURE;
}
