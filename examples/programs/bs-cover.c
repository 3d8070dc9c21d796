/* examples/programs/bs-cover.c: lists or counts the solutions of an exact-cover problem in Knuth's
 * DLX format.
 *
 * The library reads and searches, and cli/count.h runs the search as a command. This file only
 * prints the solutions, in a form that does not depend on how they were found. */
#include "cli/count.h"

#include <boardsearch/cover.h>

#include <stdio.h>
#include <stdlib.h>

enum { MOST_WARNINGS = 10, MEBIBYTE = 1 << 20, UNSET = -1 };

typedef struct session {
    cli_count runner;
    int64_t memory;
    bool count;
    bool first;
    const char *name; /* Of the input. */
    size_t warnings;
    bs_cover *cover;
    size_t *sorted; /* Room for every option. */
    char *text;     /* Room for any one. */
    size_t text_size;
    bool printed;
} session;

static void print_warning(void *context, const bs_error *warning)
{
    session *work = context;

    if (work->warnings++ < MOST_WARNINGS)
        cli_warn("%s: %s", work->name, warning->message);
}

static int read_problem(session *work, const char *path)
{
    FILE *file = cli_open_input(path);
    bs_error error;

    if (!file)
        return CLI_FAILURE;
    work->name = cli_input_name(path);

    bs_status status = bs_cover_read(&work->cover, file, print_warning, work, NULL, &error);
    cli_close_input(file);
    if (work->warnings > MOST_WARNINGS)
        cli_warn("%s: %zu more warnings", work->name, work->warnings - MOST_WARNINGS);
    return status == BS_OK ? CLI_ANSWER : cli_fail("%s: %s", work->name, error.message);
}

/* Allocates all that print_solution() needs, so that the visitor cannot fail. */
static bool reserve_for_printing(session *work)
{
    size_t options = bs_cover_option_count(work->cover);
    size_t longest = 0;

    for (size_t option = 0; option < options; option++) {
        size_t length = bs_cover_option_text(work->cover, option, NULL, 0);

        longest = length > longest ? length : longest;
    }
    work->text_size = longest + 1;
    work->text = malloc(work->text_size);
    work->sorted = malloc((options + 1) * sizeof *work->sorted);
    return work->text && work->sorted;
}

static int compare_options(const void *left, const void *right)
{
    size_t a = *(const size_t *)left;
    size_t b = *(const size_t *)right;

    return (a > b) - (a < b);
}

/* A name may hold any bytes, so those that a terminal would obey are written as \xNN. A byte from
 * 0x80 to 0x9f is such a C1 control unless it continues a UTF-8 character past U+009F. */
static void print_line(const char *text)
{
    const char *plain = text;
    int owed = 0; /* The bytes that the present character still lacks. */

    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;

        if (byte >= ' ' && byte < 0x7f && !owed)
            continue;

        bool low = byte >= 0x80 && byte < 0xa0;
        bool ends_c1 = low && owed && text[-1] == '\xc2';

        if (byte < ' ' || byte == 0x7f || ends_c1 || (low && !owed)) {
            printf("%.*s\\x%02x", (int)(text - plain) - ends_c1, plain, byte);
            plain = text + 1;
        }
        owed = (byte & 0xc0) == 0x80 ? owed - (owed > 0)
                                     : (byte >= 0xc2) + (byte >= 0xe0) + (byte >= 0xf0);
    }
    puts(plain);
}

/* Options come in the order of the file, so that a solution looks the same however it is found. */
static int print_solution(void *context, const bs_solution *solution)
{
    session *work = context;
    size_t count;
    const size_t *chosen = bs_cover_chosen(solution, &count);

    for (size_t i = 0; i < count; i++)
        work->sorted[i] = chosen[i];
    qsort(work->sorted, count, sizeof *work->sorted, compare_options);
    for (size_t i = 0; i < count; i++) {
        bs_cover_option_text(work->cover, work->sorted[i], work->text, work->text_size);
        print_line(work->text);
    }
    putchar('\n');
    work->printed = true;
    return work->first || ferror(stdout) ? BS_STOPPED : BS_OK;
}

static void stop_solve(void *cover)
{
    bs_cover_stop(cover);
}

/* Uses bs_cover_solve() and not a search, as its conflict weights and restarts often reach a first
 * solution far sooner. */
static int print_first(session *work)
{
    bs_cover_set(work->cover, BS_OPT_TIME_LIMIT, work->runner.time);
    cli_on_signal(stop_solve, work->cover);
    bs_status status = bs_cover_solve(work->cover, NULL, print_solution, work);
    cli_on_signal(NULL, NULL);

    if (status < 0)
        return cli_fail("%s", bs_cover_error(work->cover)->message);
    if (work->printed)
        return CLI_ANSWER;
    cli_print_count(status == BS_DONE ? "total" : "partial", (bs_count){0});
    return status == BS_DONE ? CLI_ANSWER : CLI_CUT_SHORT;
}

static int answer(session *work)
{
    bs_search *search;

    if (!work->count && !reserve_for_printing(work))
        return cli_fail("%s", bs_strerror(BS_ENOMEM));
    if (work->first)
        return print_first(work);
    if ((work->memory != UNSET &&
         bs_cover_set(work->cover, BS_OPT_MEMORY_LIMIT, work->memory * MEBIBYTE) != BS_OK) ||
        bs_cover_search_new(&search, work->cover, NULL) != BS_OK)
        return cli_fail("%s", bs_cover_error(work->cover)->message);

    int status = cli_count_run(&work->runner, search, work->count ? NULL : print_solution, work);
    bs_search_free(search);
    return status;
}

int main(int argc, char **argv)
{
    session work = {.memory = UNSET};
    const cli_option options[] = {
        {"--count", NULL, "print the total and no solutions", .flag = &work.count},
        {"--first", NULL, "print any one solution", .flag = &work.first},
        {"--memory", "MIB", "cache at most MIB mebibytes while counting; 0 for no cache",
         .number = &work.memory, .most = INT64_MAX / MEBIBYTE},
        {.table = cli_count_options(&work.runner)},
        {0}};
    const cli_command command = {
        "bs-cover", "FILE", 1,
        "Print every solution of the exact-cover problem in a DLX file, and their total.", options};
    int operands = cli_count_parse(&work.runner, &command, argc, argv);

    if (work.first &&
        (work.count || work.runner.part || work.runner.checkpoint || work.runner.merge))
        cli_misuse("--first cannot be used with --count, --shard, --checkpoint or --merge");
    if (work.runner.merge)
        return cli_finish(cli_merge("cover-", argv + 1, operands));
    if (operands == 0)
        cli_misuse("name a DLX file, or - for standard input");

    int status = read_problem(&work, argv[1]);
    if (status == CLI_ANSWER)
        status = answer(&work);
    bs_cover_free(work.cover);
    free(work.sorted);
    free(work.text);
    return cli_finish(status);
}
