/* examples/programs/bs-queens/main.c: lists or counts the solutions of the N-Queens puzzle, or
 * finds one.
 *
 * Each way of running is one bs_queens_puzzle, whose search cli/count.h runs as a command. --unique
 * adds two small searches, for the solutions that a half or a quarter turn leaves unchanged. */
#include "cli/count.h"
#include "squares.h"

#include <boardsearch/queens.h>

#include <stdlib.h>
#include <string.h>

enum { UNSET = -1 };

typedef struct request {
    bs_queens_puzzle puzzle;
    cli_count run;
    const char *squares;
    int64_t seed;
    int64_t mebibytes;
    bool count;
    bool unique;
    bool first;
} request;

static void refuse_both(bool one, const char *name, bool other, const char *other_name)
{
    if (one && other)
        cli_misuse("%s cannot be used with %s", name, other_name);
}

static void check_arguments(const request *asked)
{
    refuse_both(asked->first, "--first", asked->count, "--count");
    refuse_both(asked->first, "--first", asked->unique, "--unique");
    refuse_both(asked->first, "--first", asked->run.part, "--shard");
    refuse_both(asked->first, "--first", asked->run.checkpoint, "--checkpoint");
    refuse_both(asked->unique, "--unique", asked->squares, "--place");
    refuse_both(asked->unique, "--unique", asked->run.part, "--shard");
    refuse_both(asked->run.merge, "--merge", asked->first, "--first");
    refuse_both(asked->run.merge, "--merge", asked->unique, "--unique");
    refuse_both(asked->run.merge, "--merge", asked->squares, "--place");
    if (asked->seed && !asked->first)
        cli_misuse("--seed needs --first");
}

/* A limit of 0 means the default to the library, so --memory 0 becomes one byte. That default gives
 * way when memory is short. Shards and checkpoints need a tree that depends on the arguments
 * alone. */
static size_t memory_limit(const request *asked)
{
    if (asked->mebibytes != UNSET)
        return asked->mebibytes == 0 ? 1 : (size_t)asked->mebibytes << 20;
    return asked->run.part || asked->run.checkpoint ? BS_QUEENS_DEFAULT_MEMORY : 0;
}

/* Returns the number of operands. */
static int read_arguments(request *asked, int argc, char **argv)
{
    const cli_option options[] = {
        {"--count", NULL, "print the total and no boards", .flag = &asked->count},
        {"--unique", NULL, "also count up to rotation and reflection", .flag = &asked->unique},
        {"--first", NULL, "print any one solution, for N up to 1000000", .flag = &asked->first},
        {"--seed", "S", "vary the solution that --first finds", .number = &asked->seed, .least = 0,
         .most = INT64_MAX - 1},
        {"--place", "SQUARES", "fix queens, as in c3,e6 or 3:3,5:6", .text = &asked->squares},
        {"--memory", "MIB", "limit the tables of --count to MIB mebibytes (default: 512)",
         .number = &asked->mebibytes, .least = 0, .most = (int64_t)(SIZE_MAX >> 20)},
        {.table = cli_count_options(&asked->run)},
        {0}};
    const cli_command command = {
        "bs-queens", "[N]", 1,
        "Print every way to place N queens (default 8) so that none attacks another.", options};
    int operands = cli_count_parse(&asked->run, &command, argc, argv);

    check_arguments(asked);
    asked->puzzle.memory_limit = memory_limit(asked);
    if (operands == 1 && !asked->run.merge)
        asked->puzzle.n =
            (int)(asked->first ? cli_number("N", argv[1], 1, BS_QUEENS_MAX_BOARD)
                               : cli_number("N, without --first,", argv[1], 1, BS_QUEENS_MAX));
    return operands;
}

static void draw(const int *columns, size_t n)
{
    char text[BS_QUEENS_MAX * (BS_QUEENS_MAX + 1)];
    char *line = text;

    for (size_t row = 0; row < n; row++, line += n + 1) {
        memset(line, '0', n);
        line[columns[row]] = '#';
        line[n] = '\n';
    }
    (void)fwrite(text, n + 1, n, stdout);
    puts("==========================");
}

static int print_board(void *context, const bs_solution *solution)
{
    const request *asked = context;
    const int *columns = bs_queens_columns(solution);
    int n = asked->puzzle.n;

    if (n <= BS_QUEENS_MAX)
        draw(columns, (size_t)n);
    else
        for (int row = 0; row < n; row++)
            printf("%d%c", columns[row] + 1, row + 1 < n ? ' ' : '\n');
    return asked->first || ferror(stdout) ? BS_STOPPED : BS_OK;
}

/* Either cli_count_run(), which prints the closing lines, or cli_count_search(). */
typedef int runner(cli_count *run, bs_search *search, bs_visitor *visit, void *context);

/* Runs the puzzle as it stands. *found is its total only for CLI_ANSWER. */
static int search_puzzle(request *asked, runner *run, bs_visitor *visit, bs_count *found)
{
    bs_search *search;
    bs_error error;

    if (bs_queens_search_new(&search, &asked->puzzle, NULL, &error) != BS_OK)
        return cli_fail("%s", error.message);
    if (bs_queens_fits(&asked->puzzle, &error) == BS_LIMIT)
        cli_warn("%s", error.message);
    if (asked->first)
        bs_search_set(search, BS_OPT_SEED, asked->seed + 1);

    int status = run(&asked->run, search, visit, asked);
    if (bs_search_error(search)->status == BS_ENOMEM && asked->count && asked->mebibytes != 0)
        cli_warn("--memory 0 counts without tables");
    bs_search_stat(search, BS_STAT_SOLUTIONS, &found->low, &found->high);
    bs_search_free(search);
    return status;
}

static int print_first(request *asked)
{
    bs_count found = {0};

    asked->puzzle.order = BS_QUEENS_FIND_ONE;

    int status = search_puzzle(asked, cli_count_search, print_board, &found);
    if (status == CLI_FAILURE)
        return status;
    if (found.low > 0)
        return CLI_ANSWER;
    cli_print_count(status == CLI_ANSWER ? "total" : "partial", found);
    return status;
}

/* The symmetric solutions take a tiny part of the count's time, so they need no checkpoint. */
static int print_unique(request *asked, bs_count total)
{
    bs_count totals[] = {[BS_QUEENS_NO_TURN] = total, [BS_QUEENS_QUARTER_TURN] = {0}};
    bs_count unique;
    bs_error error;

    asked->run = (cli_count){.threads = asked->run.threads, .time = asked->run.time};
    asked->puzzle.order = BS_QUEENS_ANY_ORDER;
    for (bs_queens_turn turn = BS_QUEENS_HALF_TURN; turn <= BS_QUEENS_QUARTER_TURN; turn++) {
        asked->puzzle.turn = turn;

        int status = search_puzzle(asked, cli_count_search, NULL, &totals[turn]);
        if (status != CLI_ANSWER)
            return status;
    }
    if (bs_queens_distinct(totals, &unique, &error) != BS_OK)
        return cli_fail("%s", error.message);
    cli_print_count("unique", unique);
    return CLI_ANSWER;
}

static int print_all(request *asked)
{
    bs_count found = {0};

    asked->puzzle.order = asked->count ? BS_QUEENS_ANY_ORDER : BS_QUEENS_LEXICOGRAPHIC;

    int status = search_puzzle(asked, cli_count_run, asked->count ? NULL : print_board, &found);
    return status == CLI_ANSWER && asked->unique ? print_unique(asked, found) : status;
}

int main(int argc, char **argv)
{
    request asked = {.puzzle = {.size = sizeof asked.puzzle, .n = 8}, .mebibytes = UNSET};
    int operands = read_arguments(&asked, argc, argv);

    if (asked.run.merge)
        return cli_finish(cli_merge("queens-", argv + 1, operands));

    int *board = calloc((size_t)asked.puzzle.n, sizeof *board);
    if (!board)
        return cli_fail("no memory for the board");
    asked.puzzle.placed = board;

    int status = place_queens(asked.puzzle.n, board, asked.squares);
    if (status == CLI_ANSWER)
        status = asked.first ? print_first(&asked) : print_all(&asked);
    free(board);
    return cli_finish(status);
}
