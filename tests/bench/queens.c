/* Counts N queens (the argument, or 16) by plain recursion, by each kernel and on two threads.
 * A second argument is a command that counts the same N on one thread and prints the total: the two
 * methods are then timed beside it instead. */
#include "bench/bench.h"

#include <boardsearch/queens.h>

#include <string.h>

enum { ROUNDS = 3, THREAD_ROUNDS = 11 };

typedef struct counter {
    int n;
    int threads;
    const char *kernel;
    size_t memory_limit; /* One byte forces backtracking. */
    const char *command;
    uint64_t *agreed; /* The first count made, which every other must equal. */
} counter;

static void agree(const counter *job, uint64_t count)
{
    if (*job->agreed == 0)
        *job->agreed = count;
    bench_require(count == *job->agreed, "the counts differ");
}

static uint64_t recurse(uint32_t columns, uint32_t left, uint32_t right)
{
    uint64_t count = columns == 0;

    for (uint32_t open = columns & ~(left | right); open != 0; open &= open - 1) {
        uint32_t bit = open & -open;

        count += recurse(columns ^ bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return count;
}

/* The baseline: bit masks, and only the left half of the first row. */
static void count_plainly(void *context)
{
    const counter *job = context;
    uint64_t count = 0;

    for (int column = 0; 2 * column < job->n; column++) {
        uint32_t bit = UINT32_C(1) << column;
        uint64_t below = recurse((UINT32_MAX >> (32 - job->n)) ^ bit, bit << 1, bit >> 1);

        count += 2 * column + 1 == job->n ? below : 2 * below;
    }
    agree(job, count);
}

static void count_by_library(void *context)
{
    const counter *job = context;
    bs_queens_puzzle puzzle = {
        .size = sizeof puzzle, .n = job->n, .memory_limit = job->memory_limit};
    bs_search *search;
    bs_count total;

    setenv("BOARDSEARCH_CPU", job->kernel, 1);
    bench_require(bs_queens_search_new(&search, &puzzle, NULL, NULL) == BS_OK &&
                      bs_search_set(search, BS_OPT_THREADS, job->threads) == BS_OK &&
                      bs_search_run(search, NULL, NULL) == BS_DONE &&
                      bs_search_total(search, &total) == BS_OK,
                  "the search");
    bs_search_free(search);
    agree(job, total.low);
}

static void count_by_command(void *context)
{
    const counter *job = context;
    FILE *output = popen(job->command, "r"); /* NOLINT(cert-env33-c): the user gave it. */
    char total[BS_COUNT_TEXT_SIZE];
    char line[256];
    bool printed = false;

    bench_require(output != NULL, "the command did not start");
    bs_count_text((bs_count){.low = *job->agreed}, total);
    while (fgets(line, sizeof line, output) != NULL)
        printed |= strstr(line, total) != NULL;
    bench_require(pclose(output) == 0 && printed, "the command did not print the total");
}

static void compare_with_command(counter best)
{
    counter plain = best;
    bench_work works[] = {
        {.name = best.command, .run = count_by_command, .context = &best},
        {.name = "backtracking", .run = count_by_library, .context = &plain},
        {.name = "the library's choice", .run = count_by_library, .context = &best}};

    plain.memory_limit = 1;
    count_by_library(&best);
    printf("%d queens, one thread, %s\n", best.n, best.kernel);
    bench_compare(works, 3, ROUNDS);
}

static void compare_kernels(counter best)
{
    static const char *const kernels[] = {"scalar", "avx2", "avx512"};
    counter jobs[3];
    bench_work works[5] = {
        {.name = "plain recursion, mirror symmetry", .run = count_plainly, .context = &best}};
    size_t count = 0;

    do {
        jobs[count] = best;
        jobs[count].memory_limit = 1;
        jobs[count].kernel = kernels[count];
        works[count + 1] =
            (bench_work){.name = kernels[count], .run = count_by_library, .context = &jobs[count]};
    } while (strcmp(kernels[count++], best.kernel) != 0 && count < 3);
    works[++count] =
        (bench_work){.name = "the library's choice", .run = count_by_library, .context = &best};
    printf("%d queens, one thread, backtracking by kernel\n", best.n);
    bench_compare(works, count + 1, ROUNDS);
}

static void compare_threads(counter one)
{
    counter two = one;
    bench_work works[] = {{.name = "one thread", .run = count_by_library, .context = &one},
                          {.name = "two threads", .run = count_by_library, .context = &two}};

    two.threads = 2;
    printf("%d queens, %s, by threads\n", one.n, one.kernel);
    bench_compare(works, 2, THREAD_ROUNDS);
}

int main(int argc, char **argv)
{
    long n = argc > 1 ? strtol(argv[1], NULL, 10) : 16;
    uint64_t agreed = 0;
    counter best = {.n = (int)n, .threads = 1, .kernel = bs_kernel_name(), .agreed = &agreed};

    bench_require(n >= 4 && n <= BS_QUEENS_MAX, "N must be from 4 to 32");
    if (argc > 2) {
        best.command = argv[2];
        compare_with_command(best);
        return 0;
    }
    compare_kernels(best);
    compare_threads(best);
    return 0;
}
