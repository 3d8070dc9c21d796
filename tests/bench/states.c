/* Searches whose states repeat, beside the same searches by hand, in time and in peak memory.
 *
 *   states             every puzzle but the longest
 *   states WORD        those with WORD in their name; "full" is the whole of peg solitaire
 *   states WORD FILE   the same, with the 15-puzzles of FILE in place of seeded ones. A line has
 * the 16 tiles, with 0 as the blank and first in the goal, and the fewest moves.
 *
 * Each measurement has a process of its own, whose growth is the memory. The time is the
 * processor's, or the clock's where threads are compared. */
#include "bench/by_hand.h"
#include "bench/puzzles.h"

#include <boardsearch/path.h>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_INSTANCES = 100, SEEDED_INSTANCES = 8, SCRAMBLE = 60, MOST_ROUNDS = 15 };

static struct {
    uint8_t tiles[16];
    int64_t fewest; /* 0 if that is not known. */
} instances[MOST_INSTANCES];
static size_t instance_count;

static const uint16_t hanoi_start[3] = {(1 << DISCS) - 1};
static const uint32_t corner = 0;
static const uint64_t full_board = 0x1c1c7f777f1c1c;
static const uint64_t late_board = 0x1c1c7f7f080008; /* The first rows are nearly cleared. */

/* ---- The library */

static int note_cost(void *answer, const bs_solution *solution)
{
    *(int64_t *)answer = solution->cost;
    return BS_OK;
}

static int64_t shortest(const bs_problem *problem, const void *root)
{
    int64_t cost = -1;

    bench_require(bs_shortest_path(problem, root, note_cost, &cost, NULL) == BS_OK, "a path");
    return cost;
}

static int note_state(void *answer, const bs_solution *seen)
{
    int64_t *figures = answer;

    figures[0]++;
    figures[1] = (int64_t)seen->length;
    return BS_OK;
}

static int64_t explored(const bs_problem *problem, const void *root)
{
    int64_t figures[2] = {0};

    bench_require(bs_explore(problem, root, note_state, figures, NULL) == BS_OK, "exploring");
    return figures[0] * 100 + figures[1];
}

static int64_t solve_with(const void *tiles, bs_path_method method, int64_t memory)
{
    const bs_solution *solution;
    bs_path *path;

    bench_require(bs_path_new(&path, &fifteen, tiles, NULL, NULL) == BS_OK &&
                      bs_path_set(path, BS_OPT_PATH_METHOD, method) == BS_OK &&
                      (memory < 0 || bs_path_set(path, BS_OPT_MEMORY_LIMIT, memory) == BS_OK) &&
                      bs_path_find(path, &solution) == BS_OK,
                  "a 15-puzzle");

    int64_t cost = solution->cost;
    bs_path_free(path);
    return cost;
}

static int64_t counted(const bs_problem *problem, const void *root, int threads)
{
    bs_search *search;
    bs_count total;

    bench_require(bs_search_new(&search, problem, root, NULL, NULL) == BS_OK &&
                      bs_search_set(search, BS_OPT_THREADS, threads) == BS_OK &&
                      bs_search_run(search, NULL, NULL) == BS_DONE &&
                      bs_search_total(search, &total) == BS_OK,
                  "a count");
    bs_search_free(search);
    return (int64_t)total.low;
}

/* ---- By hand */

HAND_IDA_STAR(deepen, fifteen)
HAND_COUNT(count_jumps, solitaire, uint64_t)
HAND_COUNT(count_walks, lattice, uint32_t)

static int64_t hand_ida_star(const void *tiles)
{
    hand_state state;
    int64_t threshold = 0;

    memcpy(&state, tiles, sizeof state);
    for (int64_t next = 0; next >= 0; next = deepen(&state, 0, threshold, 16))
        threshold = next;
    return threshold;
}

static hand_memo memo;

static hand_memo *new_memo(void)
{
    memo = (hand_memo){hand_zeros(4096, sizeof *memo.slots), .mask = 4095};
    return &memo;
}

/* ---- The contests */

#define WORK(name, answer)                                                                         \
    static int64_t name(const void *tiles)                                                         \
    {                                                                                              \
        (void)tiles;                                                                               \
        return (int64_t)(answer);                                                                  \
    }

WORK(klotski_by_hand, hand_breadth_first(&klotski, &klotski_start, false))
WORK(klotski_by_us, shortest(&klotski, &klotski_start))
WORK(eight_by_hand, hand_breadth_first(&eight, tiles_in_order, true))
WORK(eight_by_us, explored(&eight, tiles_in_order))
WORK(hanoi_by_hand, hand_breadth_first(&hanoi, hanoi_start, false))
WORK(hanoi_by_us, shortest(&hanoi, hanoi_start))
WORK(cheap_by_hand, hand_a_star(&cheap_maze, &corner))
WORK(cheap_by_us, shortest(&cheap_maze, &corner))
WORK(dear_by_hand, hand_a_star(&dear_maze, &corner))
WORK(dear_by_us, shortest(&dear_maze, &corner))
WORK(a_star_by_hand, hand_a_star(&fifteen, tiles))
WORK(a_star_by_us, shortest(&fifteen, tiles))
WORK(ida_star_by_us, solve_with(tiles, BS_PATH_IDA_STAR, -1))
WORK(bare_ida_star_by_us, solve_with(tiles, BS_PATH_IDA_STAR, 0))
WORK(lattice_by_hand, count_walks(new_memo(), corner))
WORK(lattice_by_us, counted(&lattice, &corner, 1))
WORK(lattice_by_two, counted(&lattice, &corner, 2))
WORK(late_by_hand, count_jumps(new_memo(), late_board))
WORK(late_by_us, counted(&solitaire, &late_board, 1))
WORK(late_by_two, counted(&solitaire, &late_board, 2))
WORK(full_by_hand, count_jumps(new_memo(), full_board))
WORK(full_by_us, counted(&solitaire, &full_board, 1))
WORK(full_by_two, counted(&solitaire, &full_board, 2))

typedef int64_t work(const void *tiles);

typedef struct contest {
    const char *name;
    work *baseline;
    work *library;
    int64_t answer; /* 0 if the two need only agree, and -1 for each of the 15-puzzles. */
    size_t rounds;
} contest;

static const contest contests[] = {
    {"Klotski", klotski_by_hand, klotski_by_us, 116, MOST_ROUNDS},
    {"8-puzzle, explored", eight_by_hand, eight_by_us, 18144031, MOST_ROUNDS},
    {"Hanoi, 13 discs", hanoi_by_hand, hanoi_by_us, (1 << DISCS) - 1, 3},
    {"maze, costs to 8", cheap_by_hand, cheap_by_us, 0, 3},
    {"maze, costs to 2^40", dear_by_hand, dear_by_us, 0, 3},
    {"15-puzzle, A* (the default)", a_star_by_hand, a_star_by_us, -1, 1},
    {"15-puzzle, IDA*", hand_ida_star, ida_star_by_us, -1, 1},
    {"15-puzzle, IDA* with no table", hand_ida_star, bare_ida_star_by_us, -1, 1},
    {"lattice paths, counted", lattice_by_hand, lattice_by_us, 20, 3},
    {"lattice paths, 1 and 2 threads", lattice_by_us, lattice_by_two, 20, 3},
    {"solitaire, 22 pegs", late_by_hand, late_by_us, 0, 3},
    {"solitaire, 22 pegs, 1 and 2 threads", late_by_us, late_by_two, 0, 3},
    {"full board, alone", full_by_hand, full_by_us, 40861647040079968, 1},
    {"full board, 1 and 2 threads", full_by_us, full_by_two, 40861647040079968, 1},
};

typedef struct figures {
    int64_t answer;
    double seconds, mebibytes;
} figures;

static double peak_mebibytes(void)
{
    struct rusage usage = {0};

    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    return (double)usage.ru_maxrss / 1024;
}

static double seconds_now(bool threaded)
{
    return threaded ? bench_now() : (double)clock() / CLOCKS_PER_SEC;
}

static figures measure(work *run, const void *tiles, bool threaded)
{
    figures result = {0};
    int ends[2];

    bench_require(fflush(stdout) == 0 && pipe(ends) == 0, "a pipe");

    pid_t child = fork();
    if (child == 0) {
        double memory = peak_mebibytes();
        double start = seconds_now(threaded);

        result.answer = run(tiles);
        result.seconds = seconds_now(threaded) - start;
        result.mebibytes = peak_mebibytes() - memory;
        _exit(write(ends[1], &result, sizeof result) < 0);
    }
    close(ends[1]);
    bench_require(child > 0 && read(ends[0], &result, sizeof result) == sizeof result,
                  "a measurement");
    close(ends[0]);
    waitpid(child, NULL, 0);
    return result;
}

/* Prints the medians of the rounds; for the 15-puzzles, the total time and the greatest memory. */
static void hold(const contest *it)
{
    figures sums[2] = {{0}};
    double worst = 0;

    for (size_t i = 0; i < (it->answer < 0 ? instance_count : 1); i++) {
        int64_t answer = it->answer < 0 ? instances[i].fewest : it->answer;
        double times[2][MOST_ROUNDS];
        double medians[2];

        for (size_t turn = 0; turn < 2 * it->rounds; turn++) {
            figures one = measure(turn % 2 ? it->library : it->baseline, instances[i].tiles,
                                  strstr(it->name, "threads") != NULL);

            bench_require(one.answer == answer || (turn == 0 && answer == 0), it->name);
            answer = one.answer;
            times[turn % 2][turn / 2] = one.seconds;
            sums[turn % 2].mebibytes = BSI_MAX(sums[turn % 2].mebibytes, one.mebibytes);
        }
        for (int side = 0; side < 2; side++)
            sums[side].seconds += medians[side] = bench_median(times[side], it->rounds);
        worst = BSI_MAX(worst, medians[1] / medians[0]);
    }
    printf("%-36s %9.1f %9.1f %6.2f %6.2f %8.1f %8.1f\n", it->name, sums[0].seconds * 1e3,
           sums[1].seconds * 1e3, sums[1].seconds / sums[0].seconds, worst, sums[0].mebibytes,
           sums[1].mebibytes);
}

/* Random walks from the goal that never step back. */
static void seed_instances(void)
{
    for (uint64_t random = 1; instance_count < SEEDED_INSTANCES; instance_count++) {
        uint8_t *tiles = memcpy(instances[instance_count].tiles, tiles_in_order, 16);
        uint32_t back = 16;

        for (int steps = 0; steps < SCRAMBLE;) {
            uint32_t moves[4];
            uint32_t move = moves[bsi_random_below(&random, (uint32_t)list_tiles(tiles, 4, moves))];

            if ((move & 0xff) == back)
                continue;
            swap_tiles(NULL, tiles, move);
            back = move >> 8;
            steps++;
        }
    }
}

static void read_instances(const char *name)
{
    FILE *file = fopen(name, "r");
    char line[256];

    bench_require(file, "opening the file of 15-puzzles");
    for (; instance_count < MOST_INSTANCES && fgets(line, sizeof line, file); instance_count++) {
        char *at = line;
        unsigned seen = 0;

        for (int i = 0; i < 16; i++)
            seen |=
                1U << (instances[instance_count].tiles[i] = (uint8_t)(strtol(at, &at, 10) & 15));
        instances[instance_count].fewest = strtol(at, &at, 10);
        bench_require(seen == 0xffff, "a line of 16 different tiles");
    }
    fclose(file);
}

int main(int argc, char **argv)
{
    measure_tile_distances();
    if (argc > 2)
        read_instances(argv[2]);
    else
        seed_instances();
    printf("%-36s %9s %9s %6s %6s %8s %8s\n", "", "hand, ms", "ours, ms", "ratio", "worst",
           "hand MiB", "our MiB");
    for (const contest *it = contests; it < contests + BSI_LENGTH(contests); it++)
        if (argc > 1 ? strstr(it->name, argv[1]) != NULL : !strstr(it->name, "full"))
            hold(it);
    printf(
        "targets: at most 1.5 times the time and 2 times the memory; two threads at most 0.62\n");
    return 0;
}
