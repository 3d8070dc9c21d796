/* lib/gomoku/train/game.c: reads games from lines of text, and appends them to a log.
 *
 * A full stop ends each line, so a line that a killed program left unfinished is known and skipped.
 *
 * Invariant: a log is only ever appended to, a whole game at a time. */
#include "gomoku/train/game.h"

#include "gomoku/board/rules.h"
#include "gomoku/train/tool.h"

#include <boardsearch/gomoku/engine.h>

#include <errno.h>
#include <stdlib.h>

/* Reads a number in a range, and the one character after it. */
static bool take(char **text, int least, int most, int *number)
{
    char *end;
    long value = strtol(*text, &end, 10);

    if (end == *text || !*end || value < least || value > most)
        return false;
    *number = (int)value;
    *text = end + 1;
    return true;
}

static bool parse_game(char *text, game *g)
{
    bsi_grid grid;
    int rule;

    if (!take(&text, 0, BSI_RULES - 1, &rule) ||
        !take(&text, BS_BOARD_MIN_SIZE, BS_BOARD_MAX_SIZE, &g->size))
        return false;
    g->rule = (bs_rule)rule;
    bsi_grid_clear(&grid, g->size);
    for (g->length = 0; *text != '.'; g->length++) {
        game_move move;

        if (!take(&text, 0, BSI_CELLS - 1, &move.played) || grid.at[move.played] != BS_EMPTY ||
            !take(&text, 0, BSI_CELLS - 1, &move.best) ||
            !take(&text, -BS_GOMOKU_WIN, BS_GOMOKU_WIN, &move.score) ||
            !take(&text, 0, BSI_CELLS - 1, &move.rival))
            return false;
        grid.at[move.played] = BSI_WALL;
        g->moves[g->length] = move;
    }
    return true;
}

/* Reads the next game, or returns false at the end. Counts the damaged lines that it passes over.
 */
static bool read_game(FILE *file, game *g, int *damaged)
{
    char line[BSI_MAX_POINTS * sizeof " 1023,1023,-30000,1023"];

    /* fgets() overwrites the last byte only if it fills the line. */
    line[sizeof line - 1] = '.';
    while (fgets(line, sizeof line, file)) {
        if (!line[sizeof line - 1])
            die("not a file of games: a line is too long");
        if (parse_game(line, g))
            return true;
        *damaged += line[0] != '\n';
    }
    if (ferror(file))
        die("cannot read the games: %s", strerror(errno));
    return false;
}

void visit_games(const char *path, game_visitor *visit, void *context)
{
    FILE *file = fopen(path, "r");
    int damaged = 0;
    game g;

    if (!file)
        die("%s: %s", path, strerror(errno));
    for (int number = 1; read_game(file, &g, &damaged); number++)
        visit(context, &g, number);
    if (damaged)
        (void)fprintf(stderr, "%s: passed over %d damaged lines\n", path, damaged);
    (void)fclose(file);
}

static void check(const game_log *log, bool done)
{
    if (!done)
        die("%s: %s", log->path, strerror(errno));
}

/* Returns whether the file ends in the middle of a line, and leaves it ready for writing. */
static bool ends_in_a_line(const game_log *log)
{
    bool unfinished = fseek(log->file, -1, SEEK_END) == 0 && fgetc(log->file) != '\n';

    check(log, fseek(log->file, 0, SEEK_END) == 0);
    return unfinished;
}

/* A file without a whole game is ours only if it is empty or its first game was cut short. */
static bool is_foreign(const game_log *log, int damaged)
{
    char start[16] = "";

    if (log->found || !damaged)
        return damaged > log->found + 1;
    rewind(log->file);
    return damaged > 1 || !fgets(start, sizeof start, log->file) || !strchr(start, ',') ||
           start[strspn(start, "0123456789 ,-\n")];
}

game_log *open_log(const char *path)
{
    game_log *log = allocate(1, sizeof *log);
    int damaged = 0;
    game g;

    *log = (game_log){.path = path, .file = fopen(path, "a+")};
    check(log, log->file && fseek(log->file, 0, SEEK_SET) == 0);
    while (read_game(log->file, &g, &damaged))
        log->found++;
    if (is_foreign(log, damaged))
        die("%s: not a file of games", path);
    /* An unfinished last line must not swallow the next game. */
    check(log, !ends_in_a_line(log) || fputc('\n', log->file) != EOF);
    log->lock = (bsi_mutex)BSI_MUTEX_INIT;
    return log;
}

void log_game(game_log *log, const game *g)
{
    if (!log)
        return;
    bsi_lock(&log->lock);
    (void)fprintf(log->file, "%d %d", g->rule, g->size);
    for (const game_move *move = g->moves; move < g->moves + g->length; move++)
        (void)fprintf(log->file, " %d,%d,%d,%d", move->played, move->best, move->score,
                      move->rival);
    check(log, fputs(" .\n", log->file) >= 0 && fflush(log->file) == 0);
    bsi_unlock(&log->lock);
}

void close_log(game_log *log)
{
    if (!log)
        return;
    check(log, fclose(log->file) == 0);
    bsi_mutex_destroy(&log->lock);
    free(log);
}
