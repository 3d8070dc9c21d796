/* bs-queens: lists or counts the solutions of the N-Queens puzzle. */
#include "cli/cli.h"

#include <boardsearch/queens.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS ", \t\r\n"
#define DIGITS "0123456789"

typedef struct request {
    bs_queens_puzzle puzzle;
    int placed[BS_QUEENS_MAX];
    const char *squares;
    int64_t threads;
    int64_t time;
    bool count;
    bool unique;
    bool first;
} request;

static void read_arguments(request *asked, int argc, char **argv)
{
    const cli_option options[] = {
        {"--count", NULL, "print the total and no boards", .flag = &asked->count},
        {"--unique", NULL, "also count up to rotation and reflection", .flag = &asked->unique},
        {"--first", NULL, "print any one solution", .flag = &asked->first},
        {"--place", "SQUARES", "fix queens, as in c3,e6 or 3:3,5:6", .text = &asked->squares},
        {"--threads", "T", "count on T threads (default: every processor)",
         .number = &asked->threads, .least = 1, .most = BS_MAX_THREADS},
        {"--time", "MS", "stop after MS milliseconds", .number = &asked->time, .least = 1,
         .most = INT64_MAX},
        {0}};
    const cli_command command = {
        "bs-queens", "[N]", 1,
        "Print every way to place N queens (default 8) so that none attacks another.", options};

    if (cli_parse(&command, argc, argv) == 1)
        asked->puzzle.n = (int)cli_number("N", argv[1], 1, BS_QUEENS_MAX);
    if (asked->first && (asked->count || asked->unique))
        cli_misuse("--first cannot be used with %s", asked->count ? "--count" : "--unique");
    if (asked->unique && asked->squares)
        cli_misuse("--unique needs an empty board, so it cannot be used with --place");
}

/* Reads "c3" or "3:3", counting from 1. Returns false unless that takes up all `length` bytes. */
static bool read_square(const char *text, size_t length, long *column, long *row)
{
    size_t digits = strspn(text, DIGITS);
    int letter = tolower((unsigned char)*text);

    if (digits > 0 && text[digits] == ':')
        *column = strtol(text, NULL, 10);
    else if (letter >= 'a' && letter <= 'z')
        *column = letter - 'a' + 1;
    else
        return false;
    text += digits + 1;
    length -= digits + 1;
    *row = strtol(text, NULL, 10);
    return length > 0 && strspn(text, DIGITS) == length;
}

/* The library finds the other attacks, but a board cannot even hold two queens in a row. */
static int place_queen(request *asked, const char *text, int length)
{
    int n = asked->puzzle.n;
    long column;
    long row;

    if (!read_square(text, (size_t)length, &column, &row))
        cli_misuse("--place takes squares such as c3 or 3:3, not '%.*s'", length, text);
    if (column < 1 || column > n || row < 1 || row > n)
        return cli_fail("%.*s is off the %dx%d board", length, text, n, n);
    if (asked->placed[row - 1] != BS_QUEENS_EMPTY && asked->placed[row - 1] != column - 1)
        return cli_fail("the queen on %.*s and another in row %ld attack each other", length, text,
                        row);
    asked->placed[row - 1] = (int)column - 1;
    return CLI_ANSWER;
}

static int place_queens(request *asked)
{
    const char *text = asked->squares ? asked->squares : "";
    int status = CLI_ANSWER;

    for (int row = 0; row < asked->puzzle.n; row++)
        asked->placed[row] = BS_QUEENS_EMPTY;
    asked->puzzle.placed = asked->placed;
    while (status == CLI_ANSWER && *(text += strspn(text, SEPARATORS))) {
        size_t length = strcspn(text, SEPARATORS);

        status = place_queen(asked, text, (int)length);
        text += length;
    }
    return status;
}

static int print_board(void *context, const bs_solution *solution)
{
    const request *asked = context;
    const int *columns = bs_queens_columns(solution);
    size_t n = (size_t)asked->puzzle.n;
    char text[BS_QUEENS_MAX * (BS_QUEENS_MAX + 1)];
    char *line = text;

    for (size_t row = 0; row < n; row++, line += n + 1) {
        memset(line, '0', n);
        line[columns[row]] = '#';
        line[n] = '\n';
    }
    (void)fwrite(text, n + 1, n, stdout);
    puts("==========================");
    return asked->first || ferror(stdout) ? BS_STOPPED : BS_OK;
}

static void print_count(const char *key, bs_count count)
{
    char text[BS_COUNT_TEXT_SIZE];

    printf("%s=%s\n", key, bs_count_text(count, text));
}

static void stop_search(void *search)
{
    bs_search_stop(search);
}

/* Searches for the solutions that `turn` keeps, out of the time that is left. *found is their
 * total only for CLI_ANSWER. Boards come from one thread, so that their order never varies. */
static int search_puzzle(request *asked, bs_queens_turn turn, bs_visitor *visit, bs_count *found)
{
    bs_search *search;
    bs_error error;
    uint64_t spent = 0;
    bs_status status;

    asked->puzzle.turn = turn;
    asked->puzzle.order = visit && !asked->first ? BS_QUEENS_LEXICOGRAPHIC : BS_QUEENS_ANY_ORDER;
    if (bs_queens_search_new(&search, &asked->puzzle, NULL, &error) != BS_OK)
        return cli_fail("%s", error.message);

    status = bs_search_set(search, BS_OPT_THREADS, visit ? 1 : asked->threads);
    if (status == BS_OK)
        status = bs_search_set(search, BS_OPT_TIME_LIMIT, asked->time);
    if (status == BS_OK) {
        cli_on_signal(stop_search, search);
        status = bs_search_run(search, visit, asked);
        cli_on_signal(NULL, NULL);
    }
    error = *bs_search_error(search);
    bs_search_stat(search, BS_STAT_SOLUTIONS, &found->low, &found->high);
    bs_search_stat(search, BS_STAT_TIME, &spent, NULL);
    bs_search_free(search);

    if (asked->time > 0)
        asked->time = asked->time > (int64_t)spent ? asked->time - (int64_t)spent : 1;
    if (status < 0)
        return cli_fail("%s", error.message);
    return status == BS_DONE ? CLI_ANSWER : CLI_CUT_SHORT;
}

static int print_unique(request *asked, bs_count total)
{
    bs_count totals[] = {[BS_QUEENS_NO_TURN] = total, [BS_QUEENS_QUARTER_TURN] = {0}};
    bs_count unique;
    bs_error error;

    for (bs_queens_turn turn = BS_QUEENS_HALF_TURN; turn <= BS_QUEENS_QUARTER_TURN; turn++) {
        int status = search_puzzle(asked, turn, NULL, &totals[turn]);

        if (status != CLI_ANSWER)
            return status;
    }
    if (bs_queens_distinct(totals, &unique, &error) != BS_OK)
        return cli_fail("%s", error.message);
    print_count("unique", unique);
    return CLI_ANSWER;
}

static int answer(request *asked)
{
    bs_count found = {0};
    int status = search_puzzle(asked, BS_QUEENS_NO_TURN, asked->count ? NULL : print_board, &found);

    if (status == CLI_FAILURE)
        return status;
    if (asked->first && found.low > 0)
        return CLI_ANSWER;
    print_count(status == CLI_ANSWER ? "total" : "partial", found);
    return status == CLI_ANSWER && asked->unique ? print_unique(asked, found) : status;
}

int main(int argc, char **argv)
{
    request asked = {.puzzle = {.size = sizeof asked.puzzle, .n = 8}, .threads = bs_processors()};
    int status;

    read_arguments(&asked, argc, argv);
    status = place_queens(&asked);
    return cli_finish(status == CLI_ANSWER ? answer(&asked) : status);
}
