/* What long searches cost: progress and checkpoints, shards, and finding one solution. It ends with
 * estimates for boards too large to count here. An argument picks one part by its name. */
#include "bench/bench.h"

#include <boardsearch/queens.h>

#include <string.h>
#include <unistd.h>

enum { N = 16, TOTAL = 14772512, PAIRS = 20, SHARDS = 64, ROUNDS = 7 };

static double processor_seconds(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bs_search *queens(int n)
{
    bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = n};
    bs_search *search;

    bench_require(bs_queens_search_new(&search, &puzzle, NULL, NULL) == BS_OK, "a new search");
    return search;
}

static double statistic(bs_search *search, bs_search_statistic which)
{
    uint64_t value = 0;

    bs_search_stat(search, which, &value, NULL);
    return (double)value;
}

static int ignore(void *context, const bs_progress *progress)
{
    (void)context;
    (void)progress;
    return BS_OK;
}

static void write_checkpoint(bs_search *search)
{
    const void *bytes;
    size_t size;
    FILE *file = tmpfile();

    bench_require(file && bs_search_save(search, &bytes, &size) == BS_OK &&
                      write(fileno(file), bytes, size) == (ssize_t)size && fsync(fileno(file)) == 0,
                  "writing a checkpoint");
    fclose(file);
}

/* With an `interval`, it reports and saves that often. */
static double time_count(int64_t interval)
{
    double start = processor_seconds();
    bs_search *search = queens(N);
    bs_status status;

    bs_search_watch(search, interval ? ignore : NULL, NULL, interval);
    bs_search_set(search, BS_OPT_TIME_LIMIT, interval);
    do {
        status = bs_search_run(search, NULL, NULL);
        if (interval)
            write_checkpoint(search);
    } while (status == BS_LIMIT);
    bench_require(statistic(search, BS_STAT_SOLUTIONS) == TOTAL, "the total");
    bs_search_free(search);
    return processor_seconds() - start;
}

static void measure_overhead(void)
{
    enum { INTERVAL = 100 };
    double ratios[PAIRS];

    for (int i = 0; i < PAIRS; i++) {
        double first = time_count(i % 2 ? INTERVAL : 0);
        double second = time_count(i % 2 ? 0 : INTERVAL);

        ratios[i] = i % 2 ? first / second : second / first;
    }
    printf("%d queens, progress and a checkpoint every %d ms: %+.2f%% processor time\n", N,
           INTERVAL, 100 * (bench_median(ratios, PAIRS) - 1));
}

static double time_shard(int n, int shard, int shards, bs_search **search, int64_t node_limit)
{
    double start = processor_seconds();

    *search = queens(n);
    bs_search_set(*search, BS_OPT_NODE_LIMIT, node_limit);
    bench_require(bs_search_shard(*search, shard, shards) == BS_OK &&
                      bs_search_run(*search, NULL, NULL) > BS_OK,
                  "a shard");
    return processor_seconds() - start;
}

/* Returns the mean. */
static double print_spread(const char *what, double *values)
{
    double mean = 0;

    for (int i = 0; i < SHARDS; i++)
        mean += values[i] / SHARDS;
    qsort(values, SHARDS, sizeof *values, bench_order);
    printf("%d queens in %d shards, %s: %+.1f%% to %+.1f%% of the mean\n", N, SHARDS, what,
           100 * (values[0] / mean - 1), 100 * (values[SHARDS - 1] / mean - 1));
    return mean;
}

static void measure_shards(void)
{
    static double times[SHARDS][ROUNDS];
    double whole[ROUNDS];
    double seconds[SHARDS];
    double nodes[SHARDS];
    double subtotals[SHARDS];
    bs_search *search;

    for (int round = 0; round < ROUNDS; round++) {
        double total = 0;

        for (int i = 0; i < SHARDS; i++) {
            times[i][round] = time_shard(N, i + 1, SHARDS, &search, 0);
            nodes[i] = statistic(search, BS_STAT_NODES);
            subtotals[i] = statistic(search, BS_STAT_SOLUTIONS);
            total += subtotals[i];
            bs_search_free(search);
        }
        bench_require(total == TOTAL, "the sum of the shards");
        whole[round] = time_count(0);
    }
    for (int i = 0; i < SHARDS; i++)
        seconds[i] = bench_median(times[i], ROUNDS);
    print_spread("nodes", nodes);
    print_spread("subtotals", subtotals);

    double share = bench_median(whole, ROUNDS) / SHARDS;
    printf("Each takes %.1f ms more than its %.1f ms of the whole\n",
           1e3 * (print_spread("processor time", seconds) - share), 1e3 * share);
    for (int shards = 1000; shards <= BS_MAX_SHARDS; shards *= 100) {
        printf("Planning a shard of 22 queens in %d: %.2f s\n", shards,
               time_shard(22, 1, shards, &search, 1));
        bs_search_free(search);
    }
}

/* Divides the estimated nodes by the speed of one second of the count. */
static void estimate_large_boards(void)
{
    enum { PROBES = 20000, CORES = 1000 };

    for (int n = 21; n <= 24; n++) {
        bs_search *search = queens(n);
        double nodes = 0;
        double solutions = 0;

        bench_require(bs_search_estimate(search, PROBES, &nodes, &solutions) == BS_OK,
                      "an estimate");
        bs_search_free(search);
        search = queens(n);
        bs_search_set(search, BS_OPT_SEED, 1);
        bs_search_set(search, BS_OPT_TIME_LIMIT, 1000);

        double start = processor_seconds();
        bs_search_run(search, NULL, NULL);

        double speed = statistic(search, BS_STAT_NODES) / (processor_seconds() - start);
        printf("Estimate for %d queens: %.2e solutions, %.2e nodes at %.2e a second: %.0f s on %d "
               "cores\n",
               n, solutions, nodes, speed, nodes / speed / CORES, CORES);
        bs_search_free(search);
    }
}

/* Places queens at random on open squares, which may leave no solution. */
static void scatter(int n, int *board, int count, unsigned *seed)
{
    for (int row = 0; row < n; row++)
        board[row] = BS_QUEENS_EMPTY;
    for (int tries = 0; count > 0 && tries < 100 * n * n; tries++) {
        int row = rand_r(seed) % n;

        if (board[row] != BS_QUEENS_EMPTY)
            continue;
        board[row] = rand_r(seed) % n;
        if (bs_queens_check(n, board, NULL) == BS_OK)
            count--;
        else
            board[row] = BS_QUEENS_EMPTY;
    }
}

static void measure_completion(void)
{
    enum { SIDE = 100, BOARDS = 20, MOST_MILLISECONDS = 2000 };
    static const int placed[] = {10, 30, 50, 70, 74, 76, 78, 80};
    unsigned seed = 1;

    for (size_t i = 0; i < sizeof placed / sizeof *placed; i++) {
        int outcomes[BS_LIMIT + 1] = {0};
        double seconds[BOARDS];

        for (int j = 0; j < BOARDS; j++) {
            int board[SIDE];
            bs_queens_puzzle puzzle = {sizeof puzzle, SIDE, BS_QUEENS_FIND_ONE, .placed = board};
            const bs_solution *solution;
            bs_search *search;

            scatter(SIDE, board, placed[i], &seed);
            seconds[j] = -processor_seconds();
            bench_require(bs_queens_search_new(&search, &puzzle, NULL, NULL) == BS_OK, "a board");
            bs_search_set(search, BS_OPT_TIME_LIMIT, MOST_MILLISECONDS);

            bs_status status = bs_search_next(search, &solution);
            seconds[j] += processor_seconds();
            bench_require(status == BS_DONE || status == BS_LIMIT ||
                              bs_queens_check(SIDE, bs_queens_columns(solution), NULL) == BS_OK,
                          "a completion");
            outcomes[status]++;
            bs_search_free(search);
        }

        double median = bench_median(seconds, BOARDS);
        printf("100x100, %d placed: %2d solved, %2d impossible, %2d undecided; median %.1f ms, "
               "most %.1f ms\n",
               placed[i], outcomes[BS_OK], outcomes[BS_DONE], outcomes[BS_LIMIT], 1e3 * median,
               1e3 * seconds[BOARDS - 1]);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*measure)(void);
    } parts[] = {{"overhead", measure_overhead},
                 {"shards", measure_shards},
                 {"completion", measure_completion},
                 {"estimates", estimate_large_boards}};
    bool known = false;

    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0) {
            parts[i].measure();
            known = true;
        }
    }
    bench_require(known, "the parts are overhead, shards, completion and estimates");
    return 0;
}
