/* examples/programs/bs-sudoku.c: solves the Sudoku puzzles in files, and tells one solution from
 * none and several.
 *
 * A solver is made once for each shape of grid. Invariant: in a file that has any sound puzzle,
 * every puzzle gives one line of output, even a damaged one, so the answers line up with the
 * input. */
#include "cli/count.h"

#include <boardsearch/sudoku.h>

#include <limits.h>
#include <stdio.h>

/* This many answers to 9x9 puzzles fit in a stream's buffer. Flushing after each batch means that a
 * signal which ends the program cuts no line short. */
enum { ANSWERS_PER_WRITE = 12 };

/* Of the faults before a file's first puzzle: how many are kept, and how many are shown if none
 * comes. */
enum { FAULTS_KEPT = 1000, FAULTS_SHOWN = 10 };

typedef struct session {
    int64_t size;
    int64_t time;
    int64_t threads;
    bool count;
    const char *encoding;
    bs_sudoku *solvers[BS_SUDOKU_MAX + 1][BS_SUDOKU_MAX]; /* By size and height of a box. */
    int n;
    int box_height;
    uint8_t cells[BS_SUDOKU_MAX_CELLS];
    bool cut_short;
    bool faulty; /* Some puzzle was invalid. */
} session;

/* Prints the digits, with spaces between them above 9x9, or the verdict if it is not unique. */
static void print_answer(const session *work, bs_sudoku_verdict verdict)
{
    char text[3 * BS_SUDOKU_MAX_CELLS];
    char *end = text;

    if (verdict != BS_SUDOKU_UNIQUE) {
        puts(verdict == BS_SUDOKU_NONE ? "none" : "multiple");
        return;
    }
    for (int cell = 0; cell < work->n * work->n; cell++) {
        if (cell > 0 && work->n > 9)
            *end++ = ' ';
        if (work->cells[cell] > 9)
            *end++ = (char)('0' + work->cells[cell] / 10);
        *end++ = (char)('0' + work->cells[cell] % 10);
    }
    *end = '\0';
    puts(text);
}

static void stop_solver(void *solver)
{
    bs_sudoku_stop(solver);
}

static int count_solutions(session *work, bs_sudoku *solver)
{
    cli_count count = {.threads = work->threads, .time = work->time};
    bs_search *search;

    if (bs_sudoku_search_new(&search, solver, work->cells) != BS_OK)
        return cli_fail("%s", bs_sudoku_error(solver)->message);

    int status = cli_count_run(&count, search, NULL, NULL);
    bs_search_free(search);
    work->cut_short |= status == CLI_CUT_SHORT;
    return status == CLI_CUT_SHORT ? CLI_ANSWER : status;
}

static int solve(session *work, bs_sudoku *solver)
{
    bool large = work->n > 9; /* A small puzzle is over before a signal could matter. */
    bs_sudoku_verdict verdict;

    bs_sudoku_set(solver, BS_OPT_TIME_LIMIT, work->time);
    if (large)
        cli_on_signal(stop_solver, solver);
    bs_status status = bs_sudoku_solve(solver, work->cells, &verdict);
    if (large)
        cli_on_signal(NULL, NULL);

    if (status < 0)
        return cli_fail("%s", bs_sudoku_error(solver)->message);
    if (status == BS_OK)
        print_answer(work, verdict);
    else
        puts("unknown");
    work->cut_short |= status != BS_OK;
    return CLI_ANSWER;
}

static int answer(session *work)
{
    bs_sudoku **solver = &work->solvers[work->n][work->box_height];
    bs_error error;

    if (!*solver && bs_sudoku_new_boxed(solver, work->n, work->box_height, NULL, &error) != BS_OK)
        return cli_fail("%s", error.message);

    int status = work->count ? count_solutions(work, *solver) : solve(work, *solver);
    return status == CLI_ANSWER && cli_signal() ? CLI_CUT_SHORT : status;
}

/* Faults wait here until a file proves to hold puzzles, so that a wrong file gets a short reply. */
static bs_error early_faults[FAULTS_KEPT];

static void report_early_faults(const char *name, uint64_t count, uint64_t most)
{
    for (uint64_t i = 0; i < count && i < most; i++)
        cli_fail("%s: %s", name, early_faults[i].message);
    if (count > most)
        cli_fail("%s: and %llu more faults", name, (unsigned long long)(count - most));
}

/* Reads the next sound puzzle, and prints "invalid" for each damaged one before it. */
static bs_status next_puzzle(session *work, bs_sudoku_reader *reader, const char *name, bool first)
{
    uint64_t early = 0;
    bs_status read;

    while ((read = bs_sudoku_reader_next_boxed(reader, &work->n, &work->box_height, work->cells)) ==
           BS_ESYNTAX) {
        work->faulty = true;
        if (!first) {
            puts("invalid");
            (void)fflush(stdout);
            cli_fail("%s: %s", name, bs_sudoku_reader_error(reader)->message);
        } else if (early++ < FAULTS_KEPT) {
            early_faults[early - 1] = *bs_sudoku_reader_error(reader);
        }
    }
    report_early_faults(name, early, read == BS_OK ? FAULTS_KEPT : FAULTS_SHOWN);
    for (; early > 0 && read == BS_OK; early--)
        puts("invalid");
    return read;
}

static int answer_all(session *work, bs_sudoku_reader *reader, const char *name)
{
    bs_status read;
    uint64_t answers = 0;

    if (bs_sudoku_reader_set(reader, BS_OPT_SUDOKU_SIZE, work->size) != BS_OK)
        cli_misuse("%s", bs_sudoku_reader_error(reader)->message);
    if (work->encoding && bs_sudoku_reader_set_encoding(reader, work->encoding) != BS_OK)
        cli_misuse("--encoding: %s", bs_sudoku_reader_error(reader)->message);
    while ((read = next_puzzle(work, reader, name, answers == 0)) == BS_OK) {
        int status = answer(work);

        /* A large puzzle may take long, and an interruption must not lose the answers before it. */
        if (++answers % ANSWERS_PER_WRITE == 0 || work->n > 9 || work->count)
            (void)fflush(stdout);
        if (status != CLI_ANSWER || ferror(stdout))
            return ferror(stdout) ? CLI_FAILURE : status; /* cli_finish() says why. */
    }
    (void)fflush(stdout);
    if (bs_sudoku_reader_warning(reader))
        cli_warn("%s: %s; name the right one with --encoding", name,
                 bs_sudoku_reader_warning(reader)->message);
    if (read < 0)
        return cli_fail("%s: %s", name, bs_sudoku_reader_error(reader)->message);
    return answers ? CLI_ANSWER : cli_fail("%s: no puzzle could be read from it", name);
}

static int answer_file(session *work, const char *path)
{
    FILE *file = cli_open_input(path);
    bs_sudoku_reader *reader;
    bs_error error;
    int status;

    if (!file)
        return CLI_FAILURE;
    if (bs_sudoku_reader_new_stream(&reader, file, NULL, &error) == BS_OK)
        status = answer_all(work, reader, cli_input_name(path));
    else
        status = cli_fail("%s", error.message);
    bs_sudoku_reader_free(reader);
    cli_close_input(file);
    return status;
}

int main(int argc, char **argv)
{
    session work = {.threads = bs_processors()};
    const cli_option options[] = {
        {"--count", NULL, "print each puzzle's number of solutions", .flag = &work.count},
        {"--encoding", "NAME", "the files' encoding, such as GBK (default: UTF-8)",
         .text = &work.encoding},
        {"--size", "N", "take every puzzle as NxN (default: tell from the file)",
         .number = &work.size, .least = 4, .most = BS_SUDOKU_MAX},
        {"--threads", "T", "count on T threads (default: every processor)", .number = &work.threads,
         .least = 1, .most = BS_MAX_THREADS},
        {"--time", "MS", "give up on a puzzle after MS milliseconds", .number = &work.time,
         .least = 1, .most = INT64_MAX},
        {0}};
    const cli_command command = {
        "bs-sudoku", "FILE...", INT_MAX,
        "Print a line for each Sudoku in the files: its solution, \"none\" or \"multiple\".",
        options};
    int files = cli_parse(&command, argc, argv);
    int status = CLI_ANSWER;

    if (files == 0)
        cli_misuse("name a file of puzzles, or - for standard input");
    for (int i = 1; i <= files && status == CLI_ANSWER; i++)
        status = answer_file(&work, argv[i]);
    for (int n = 0; n <= BS_SUDOKU_MAX; n++)
        for (int height = 0; height < n; height++)
            bs_sudoku_free(work.solvers[n][height]);
    if (status == CLI_ANSWER && work.faulty)
        status = CLI_FAILURE;
    return cli_finish(status == CLI_ANSWER && work.cut_short ? CLI_CUT_SHORT : status);
}
