/* examples/programs/bs-queens-mpi.c: counts N queens on a cluster. Rank 0 hands out shards and
 * records their results.
 *
 * This is the manager-worker pattern. Each other rank sends its last result, empty at first, and
 * gets the next shard, or 0 to end. */
#include "cli/count.h"
#include "cli/files.h"

#include <boardsearch/queens.h>

#include <errno.h>
#include <mpi.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LARGEST_RESULT = 1 << 20 };

typedef struct job {
    int n;
    int64_t shards;
    int64_t threads;
    const char *folder;
    bool progress;
    bs_search *search;
    bs_merge *merge;
    int handed_out;
} job;

/* Aborts all ranks unless the condition holds. A NULL `what` prints nothing, and a NULL `why`
 * stands for errno. */
static void require(bool holds, const char *what, const char *why)
{
    if (holds)
        return;
    if (what)
        cli_warn("%s: %s", what, why ? why : strerror(errno));
    MPI_Abort(MPI_COMM_WORLD, CLI_FAILURE);
    exit(CLI_FAILURE);
}

static void count_shard(job *work, int shard, char result[BS_REPORT_SIZE])
{
    require(bs_search_shard(work->search, shard, (int)work->shards) == BS_OK &&
                bs_search_run(work->search, NULL, NULL) == BS_DONE &&
                bs_search_report(work->search, result) == BS_OK,
            "cannot count", bs_search_error(work->search)->message);
}

/* The file for a shard's result. The text lasts until the next call. */
static const char *path_of(const job *work, int shard)
{
    static char path[4096];
    int length = snprintf(path, sizeof path, "%s/%d.shard", work->folder, shard);

    require(length < (int)sizeof path, work->folder, "the name is too long");
    return path;
}

/* The next shard that has no file, or 0. */
static int next_shard(job *work)
{
    while (work->handed_out++ < work->shards)
        if (!work->folder || access(path_of(work, work->handed_out), F_OK) != 0)
            return work->handed_out;
    return 0;
}

/* Merges a recorded result, if there is one. The merge checks its tree, but would notice another
 * number of shards only after hours of counting, so that is checked here. */
static void read_result(job *work, const char *path)
{
    size_t size;
    char *text = cli_read_regular_file(path, LARGEST_RESULT, &size);

    if (!text && errno == ENOENT)
        return;
    require(text, path, cli_why_unread(LARGEST_RESULT));
    require(cli_merge_file(work->merge, path) == CLI_ANSWER, NULL, NULL);

    const char *shard = strstr(text, "shard=");
    const char *slash = shard ? strchr(shard, '/') : NULL;
    require(!slash || strtol(slash + 1, NULL, 10) == work->shards, path,
            "it is of a job with another number of --shards");
    free(text);
}

static void read_folder(job *work)
{
    require(mkdir(work->folder, 0777) == 0 || errno == EEXIST, work->folder, NULL);
    for (int shard = 1; shard <= work->shards; shard++)
        read_result(work, path_of(work, shard));
}

/* Merges a new result, and writes it to the folder. Merging comes first, so that a result never
 * joins a folder of foreign ones. */
static void record(job *work, int shard, char *result)
{
    FILE *text = fmemopen(result, strlen(result), "r");

    require(text, "cannot read a result", NULL);
    require(bs_merge_read(work->merge, text) == BS_OK, "a new result does not fit the others",
            bs_merge_error(work->merge)->message);
    fclose(text);
    if (work->folder)
        require(cli_replace_file(path_of(work, shard), result, strlen(result)), work->folder, NULL);
    if (work->progress)
        cli_warn("finished shard %d/%d", shard, (int)work->shards);
}

/* A blocking receive would spin, and take a processor from the ranks that count. */
static MPI_Status await_result(char result[BS_REPORT_SIZE])
{
    MPI_Status from;
    int ready = 0;

    while (MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &ready, &from), !ready)
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    MPI_Recv(result, BS_REPORT_SIZE, MPI_CHAR, from.MPI_SOURCE, 0, MPI_COMM_WORLD, &from);
    return from;
}

/* Rank 0 counts only if it is alone. It answers a worker before it writes the result to the disk.
 */
static int run_manager(job *work, int ranks)
{
    char result[BS_REPORT_SIZE];
    int *held = calloc((size_t)ranks, sizeof *held); /* Each rank's shard. */
    bs_error error;

    require(held, "cannot start", NULL);
    (void)snprintf(result, sizeof result, "%s/", bs_search_tree(work->search));
    require(bs_merge_new(&work->merge, result, NULL, &error) == BS_OK, "cannot start",
            error.message);
    if (work->folder)
        read_folder(work);
    while (ranks == 1 && (held[0] = next_shard(work)) != 0) {
        count_shard(work, held[0], result);
        record(work, held[0], result);
    }
    for (int working = ranks - 1; working > 0;) {
        int rank = await_result(result).MPI_SOURCE;
        int finished = held[rank];

        held[rank] = next_shard(work);
        working -= held[rank] == 0;
        MPI_Send(&held[rank], 1, MPI_INT, rank, 0, MPI_COMM_WORLD);
        if (finished)
            record(work, finished, result);
    }

    int status = cli_print_total(work->merge);
    bs_merge_free(work->merge);
    free(held);
    return status;
}

static int run_worker(job *work)
{
    char result[BS_REPORT_SIZE] = "";

    for (int shard;; count_shard(work, shard, result)) {
        MPI_Sendrecv(result, sizeof result, MPI_CHAR, 0, 0, &shard, 1, MPI_INT, 0, 0,
                     MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        if (shard == 0)
            return CLI_ANSWER;
    }
}

int main(int argc, char **argv)
{
    job work = {.n = 8, .shards = 64, .threads = 1};
    const cli_option options[] = {
        {"--shards", "K", "divide the count into K shards (default: 64)", .number = &work.shards,
         .least = 1, .most = BS_MAX_SHARDS},
        {"--results", "FOLDER", "record finished shards, and skip those on record",
         .text = &work.folder},
        {"--threads", "T", "count on T threads in each rank (default: 1)", .number = &work.threads,
         .least = 1, .most = BS_MAX_THREADS},
        {"--progress", NULL, "name each shard as it finishes", .flag = &work.progress},
        {0}};
    const cli_command command = {"bs-queens-mpi", "[N]", 1,
                                 "Count the solutions for N queens (default 8) under mpirun.",
                                 options};
    int rank;
    int ranks;
    int provided;
    bs_error error;

    if (cli_parse(&command, argc, argv) == 1)
        work.n = (int)cli_number("N", argv[1], 1, BS_QUEENS_MAX);
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);

    /* With a limit of its own, every rank has the same tree however much memory it can get. */
    bs_queens_puzzle puzzle = {
        .size = sizeof puzzle, .n = work.n, .memory_limit = BS_QUEENS_DEFAULT_MEMORY};
    require(bs_queens_search_new(&work.search, &puzzle, NULL, &error) == BS_OK, "cannot start",
            error.message);
    bs_search_set(work.search, BS_OPT_THREADS, work.threads);

    int status = rank == 0 ? run_manager(&work, ranks) : run_worker(&work);
    bs_search_free(work.search);
    MPI_Finalize();
    return cli_finish(status);
}
