/* What long searches cost: progress and checkpoints, shards, and finding one solution. It ends with
 * estimates for boards too large to count here. An argument picks one part by its name. */
#include "bench/bench.h"

#include <boardsearch/queens.h>

#include <string.h>
#include <unistd.h>

enum { PAIRS = 20, SHARDS = 64, ROUNDS = 7, CORES = 1000 };

typedef struct board_count {
    int n;
    size_t memory_limit; /* One byte forces backtracking. */
    double total;        /* OEIS A000170. */
} board_count;

static const board_count joined = {16, 0, 14772512};
static const board_count backtracked = {16, 1, 14772512};
static const board_count longer = {17, 0, 95815104};

static double processor_seconds(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bs_search *queens(board_count count)
{
    bs_queens_puzzle puzzle = {
        .size = sizeof puzzle, .n = count.n, .memory_limit = count.memory_limit};
    bs_search *search;

    bench_require(bs_queens_search_new(&search, &puzzle, NULL, NULL) == BS_OK, "a new search");
    return search;
}

static void print_tree(board_count count)
{
    bs_search *search = queens(count);

    printf("%s: ", bs_search_tree(search));
    bs_search_free(search);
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
static double time_count(board_count count, int64_t interval)
{
    double start = processor_seconds();
    bs_search *search = queens(count);
    bs_status status;

    bs_search_watch(search, interval ? ignore : NULL, NULL, interval);
    bs_search_set(search, BS_OPT_TIME_LIMIT, interval);
    do {
        status = bs_search_run(search, NULL, NULL);
        if (interval)
            write_checkpoint(search);
    } while (status == BS_LIMIT);
    bench_require(statistic(search, BS_STAT_SOLUTIONS) == count.total, "the total");
    bs_search_free(search);
    return processor_seconds() - start;
}

static void measure_overhead_of(board_count count)
{
    enum { INTERVAL = 100 };
    double ratios[PAIRS];

    for (int i = 0; i < PAIRS; i++) {
        double first = time_count(count, i % 2 ? INTERVAL : 0);
        double second = time_count(count, i % 2 ? 0 : INTERVAL);

        ratios[i] = i % 2 ? first / second : second / first;
    }
    print_tree(count);
    printf("progress and a checkpoint every %d ms and at the end: %+.2f%% processor time\n",
           INTERVAL, 100 * (bench_median(ratios, PAIRS) - 1));
}

static void measure_overhead(void)
{
    measure_overhead_of(joined);
    measure_overhead_of(longer); /* The join of 16 queens ends before its first pause. */
    measure_overhead_of(backtracked);
}

typedef struct shard_cost {
    double seconds;
    double nodes;
    double subtotal;
} shard_cost;

/* On a new handle, as in a process of its own: the plan and any tables are part of the cost. */
static shard_cost run_shard(board_count count, int shard, int shards, int64_t node_limit)
{
    double start = processor_seconds();
    bs_search *search = queens(count);
    shard_cost cost;

    bs_search_set(search, BS_OPT_NODE_LIMIT, node_limit);
    bench_require(bs_search_shard(search, shard, shards) == BS_OK &&
                      bs_search_run(search, NULL, NULL) > BS_OK,
                  "a shard");
    cost = (shard_cost){processor_seconds() - start, statistic(search, BS_STAT_NODES),
                        statistic(search, BS_STAT_SOLUTIONS)};
    bs_search_free(search);
    return cost;
}

/* Returns the mean. */
static double print_spread(const char *what, double *values)
{
    double mean = 0;

    for (int i = 0; i < SHARDS; i++)
        mean += values[i] / SHARDS;
    qsort(values, SHARDS, sizeof *values, bench_order);
    printf("  %s: %+.1f%% to %+.1f%% of the mean\n", what, 100 * (values[0] / mean - 1),
           100 * (values[SHARDS - 1] / mean - 1));
    return mean;
}

static void measure_shards_of(board_count count)
{
    static double times[SHARDS][ROUNDS];
    double whole[ROUNDS];
    double seconds[SHARDS];
    double nodes[SHARDS];

    for (int round = 0; round < ROUNDS; round++) {
        double total = 0;

        for (int i = 0; i < SHARDS; i++) {
            shard_cost cost = run_shard(count, i + 1, SHARDS, 0);

            times[i][round] = cost.seconds;
            nodes[i] = cost.nodes;
            total += cost.subtotal;
        }
        bench_require(total == count.total, "the sum of the shards");
        whole[round] = time_count(count, 0);
    }
    for (int i = 0; i < SHARDS; i++)
        seconds[i] = bench_median(times[i], ROUNDS);
    print_tree(count);
    printf("%d shards\n", SHARDS);
    print_spread("nodes", nodes);

    double share = bench_median(whole, ROUNDS) / SHARDS;
    printf("  each takes %.1f ms more than its %.1f ms of the whole\n",
           1e3 * (print_spread("processor time", seconds) - share), 1e3 * share);
}

static void measure_shards(void)
{
    measure_shards_of(joined);
    measure_shards_of(backtracked);
    for (board_count large = {.n = 22}; large.n <= 24; large.n += 2) {
        for (int shards = CORES; shards <= BS_MAX_SHARDS; shards *= 100) {
            print_tree(large);
            printf("starting a shard of %d takes %.2f s\n", shards,
                   run_shard(large, 1, shards, 1).seconds);
        }
    }
}

/* A core's shard of the join is short enough to run, so this takes the slowest of a few. */
static void estimate_by_shards(board_count count)
{
    enum { SAMPLES = 4 };
    double slowest = 0;
    double solutions = 0;

    for (int i = 1; i <= SAMPLES; i++) {
        shard_cost cost = run_shard(count, i * CORES / SAMPLES, CORES, 0);

        slowest = cost.seconds > slowest ? cost.seconds : slowest;
        solutions += cost.subtotal * CORES / SAMPLES;
    }
    printf("about %.2e solutions; the slowest of %d shards: %.1f s on %d cores\n", solutions,
           SAMPLES, slowest, CORES);
}

/* Divides the estimated nodes by the speed of one second of the count. */
static void estimate_by_probes(board_count count)
{
    enum { PROBES = 20000 };
    bs_search *search = queens(count);
    double nodes = 0;
    double solutions = 0;

    bench_require(bs_search_estimate(search, PROBES, &nodes, &solutions) == BS_OK, "an estimate");
    bs_search_free(search);
    search = queens(count);
    bs_search_set(search, BS_OPT_SEED, 1);
    bs_search_set(search, BS_OPT_TIME_LIMIT, 1000);

    double start = processor_seconds();
    bs_search_run(search, NULL, NULL);

    double speed = statistic(search, BS_STAT_NODES) / (processor_seconds() - start);
    printf("about %.2e solutions; %.2e nodes at %.2e a second: %.0f s on %d cores\n", solutions,
           nodes, speed, nodes / speed / CORES, CORES);
    bs_search_free(search);
}

/* With the default memory limit, and then with too little for the join's tables. */
static void estimate_large_boards(void)
{
    for (int n = 21; n <= 24; n++) {
        bs_queens_puzzle puzzle = {.size = sizeof puzzle, .n = n};
        board_count count = {.n = n};

        if (bs_queens_fits(&puzzle, NULL) == BS_OK) {
            print_tree(count);
            estimate_by_shards(count);
        }
        count.memory_limit = 1;
        print_tree(count);
        estimate_by_probes(count);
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
