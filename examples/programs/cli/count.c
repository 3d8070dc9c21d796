/* examples/programs/cli/count.c: gives a search the options of the command line, runs it, and turns
 * its outcome into the closing lines and an exit status.
 *
 * Invariant: only a search that has finished prints a total. */
#include "count.h"

#include "checkpoint.h"
#include "progress.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_INTERVAL = 10000 }; /* Milliseconds between checkpoints. */

const cli_option *cli_count_options(cli_count *count)
{
    *count = (cli_count){
        .threads = bs_processors(),
        .rows = {
            {"--threads", "T", "count on T threads (default: every processor)",
             .number = &count->threads, .least = 1, .most = BS_MAX_THREADS},
            {"--time", "MS", "stop after MS milliseconds", .number = &count->time, .least = 1,
             .most = INT64_MAX},
            {"--progress", NULL, "report progress even without a terminal",
             .flag = &count->progress},
            {"--checkpoint", "FILE", "save the search in FILE, and resume it from there",
             .text = &count->checkpoint},
            {"--interval", "MS", "save every MS milliseconds (default: 10000)",
             .number = &count->interval, .least = 1, .most = INT64_MAX},
            {"--shard", "I/K", "search only part I of K, from 1", .text = &count->part},
            {"--merge", NULL, "add up the outputs of all shards, given as files",
             .flag = &count->merge},
        }};
    return count->rows;
}

static void read_shard(cli_count *count)
{
    char index[32];
    size_t length = strcspn(count->part, "/");

    if (!count->part[length] || length >= sizeof index)
        cli_misuse("--shard takes I/K, such as 3/64, not \"%s\"", count->part);
    (void)snprintf(index, sizeof index, "%.*s", (int)length, count->part);
    count->shards = (int)cli_number("K in --shard I/K", count->part + length + 1, 1, BS_MAX_SHARDS);
    count->shard = (int)cli_number("I in --shard I/K", index, 1, count->shards);
}

int cli_count_parse(cli_count *count, const cli_command *command, int argc, char **argv)
{
    cli_command any_operands = *command;

    any_operands.most_operands = INT_MAX;

    int operands = cli_parse(&any_operands, argc, argv);
    if (!count->merge && operands > command->most_operands)
        cli_misuse("unexpected argument \"%s\"", argv[command->most_operands + 1]);
    if (count->merge && (count->part || count->checkpoint))
        cli_misuse("--merge cannot be used with %s", count->part ? "--shard" : "--checkpoint");
    if (count->merge && operands == 0)
        cli_misuse("--merge needs files, or - for standard input");
    if (count->checkpoint && (!*count->checkpoint || strcmp(count->checkpoint, "-") == 0))
        cli_misuse("--checkpoint needs the name of a file");
    if (count->interval && !count->checkpoint)
        cli_misuse("--interval needs --checkpoint");
    if (count->checkpoint && !count->interval)
        count->interval = DEFAULT_INTERVAL;
    if (count->part)
        read_shard(count);
    return operands;
}

/* One search while it is run as a command. */
typedef struct runner {
    cli_count *count;
    bs_search *search;
    bs_visitor *visit;
    void *context;
    bool reports; /* It ends with the lines that give the count. */
    cli_progress bar;
    cli_checkpoint file;
    int saved;        /* What the last periodic checkpoint returned. */
    bs_status status; /* What the search returned. */
} runner;

static int search_failed(const bs_search *search)
{
    return cli_fail("%s", bs_search_error(search)->message);
}

static int64_t statistic(bs_search *search, bs_search_statistic which)
{
    uint64_t value = 0;

    bs_search_stat(search, which, &value, NULL);
    return (int64_t)value;
}

/* A checkpoint that cannot be written ends the run: the last good one is still there. */
static int save_periodically(void *context, const void *bytes, size_t size)
{
    runner *run = context;

    run->saved = cli_checkpoint_write(&run->file, bytes, size);
    return run->saved == CLI_ANSWER ? BS_OK : BS_STOPPED;
}

/* Runs the search in the time that is left, and uses that time up. */
static void run_in_time(runner *run)
{
    cli_count *count = run->count;
    int64_t before = statistic(run->search, BS_STAT_TIME);

    bs_search_set(run->search, BS_OPT_TIME_LIMIT, count->time);
    run->status = bs_search_run(run->search, run->visit, run->context);

    int64_t spent = statistic(run->search, BS_STAT_TIME) - before;
    if (count->time)
        count->time = count->time > spent ? count->time - spent : 1;
}

/* Runs the search with its checkpoints, and returns the exit status. */
static int run_and_save(runner *run)
{
    const char *checkpoint = run->count->checkpoint;
    int64_t interval = run->count->interval < INT32_MAX ? run->count->interval : INT32_MAX;
    int64_t nodes = statistic(run->search, BS_STAT_NODES);
    int saved;

    if (checkpoint && bs_search_autosave(run->search, save_periodically, run, interval) != BS_OK)
        return search_failed(run->search);
    run_in_time(run);
    cli_progress_end(&run->bar);
    if (run->saved != CLI_ANSWER)
        return run->saved;
    if (run->status == BS_ESTATE && checkpoint)
        return cli_fail("%s is the checkpoint of a count: resume it with --count", checkpoint);
    if (run->status < 0)
        return search_failed(run->search);
    /* A checkpoint that was finished already need not even be writable. */
    if (run->status == BS_DONE && statistic(run->search, BS_STAT_NODES) == nodes)
        return CLI_ANSWER;
    if (checkpoint && (saved = cli_checkpoint_save(&run->file)) != CLI_ANSWER)
        return saved;
    return run->status == BS_DONE ? CLI_ANSWER : CLI_CUT_SHORT;
}

/* A count that has finished is worth printing even if its last checkpoint failed. */
static int print_report(runner *run, int status)
{
    char report[BS_REPORT_SIZE];

    if (status == CLI_FAILURE && (run->status != BS_DONE || run->file.abandoned))
        return status;
    if (bs_search_report(run->search, report) != BS_OK)
        return search_failed(run->search);
    fputs(report, stdout);
    return status;
}

static void stop_search(void *search)
{
    bs_search_stop(search);
}

/* Sets the search up, runs it, reports, and then takes our callbacks off it. */
static int run_search(runner *run, bool progress)
{
    const cli_count *count = run->count;
    bs_search *search = run->search;

    if (bs_search_set(search, BS_OPT_THREADS, run->visit ? 1 : count->threads) != BS_OK ||
        (count->shards && bs_search_shard(search, count->shard, count->shards) != BS_OK))
        return search_failed(search);
    if (progress)
        cli_progress_start(&run->bar, search);
    cli_on_signal(stop_search, search);
    run->file = (cli_checkpoint){count->checkpoint, search, &run->bar, .lists = run->visit != NULL};

    int status = count->checkpoint ? cli_checkpoint_open(&run->file) : CLI_ANSWER;
    if (status == CLI_ANSWER)
        status = run_and_save(run);
    cli_progress_end(&run->bar);
    if (run->reports)
        status = print_report(run, status);
    status = cli_checkpoint_close(&run->file, status);
    cli_on_signal(NULL, NULL);
    bs_search_watch(search, NULL, NULL, 0);
    bs_search_autosave(search, NULL, NULL, 0);
    return status;
}

int cli_count_search(cli_count *count, bs_search *search, bs_visitor *visit, void *context)
{
    return run_search(&(runner){count, search, visit, .context = context}, count->progress);
}

int cli_count_run(cli_count *count, bs_search *search, bs_visitor *visit, void *context)
{
    /* A bar would garble solutions that go to the same terminal. */
    bool bar = isatty(STDERR_FILENO) && !(visit && isatty(STDOUT_FILENO));

    return run_search(&(runner){count, search, visit, context, .reports = true},
                      count->progress || bar);
}
