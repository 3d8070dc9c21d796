/* Counts N queens (the argument, or 16) by plain recursion, by each kernel, by the join and on two
 * threads. A second argument is a command that counts the same N on one thread, and prints no
 * larger number than the total: the library is then timed beside that instead. */
#include "bench/bench.h"

#include <boardsearch/queens.h>

#include <ctype.h>
#include <inttypes.h>
#include <pthread.h>
#include <string.h>

enum { ROUNDS = 3, THREAD_ROUNDS = 21, MOST_TO_REPEAT = 18 };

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

static void *run_search(void *context)
{
    const counter *job = context;
    bs_queens_puzzle puzzle = {
        .size = sizeof puzzle, .n = job->n, .memory_limit = job->memory_limit};
    bs_search *search;
    bs_count total;

    bench_require(bs_queens_search_new(&search, &puzzle, NULL, NULL) == BS_OK &&
                      bs_search_set(search, BS_OPT_THREADS, job->threads) == BS_OK &&
                      bs_search_run(search, NULL, NULL) == BS_DONE &&
                      bs_search_total(search, &total) == BS_OK,
                  "the search");
    bs_search_free(search);
    agree(job, total.low);
    return NULL;
}

static void count_by_library(void *context)
{
    const counter *job = context;

    setenv("BOARDSEARCH_CPU", job->kernel, 1);
    run_search(context);
}

/* These share nothing, so they show how much the machine's second processor can give. */
static void count_twice_at_once(void *context)
{
    pthread_t other;

    bench_require(pthread_create(&other, NULL, run_search, context) == 0, "a second thread");
    run_search(context);
    pthread_join(other, NULL);
}

static void count_by_command(void *context)
{
    const counter *job = context;
    FILE *output = popen(job->command, "r"); /* NOLINT(cert-env33-c): the user gave it. */
    uint64_t largest = 0;
    uint64_t number = 0;

    bench_require(output != NULL, "the command did not start");
    for (int c = getc(output); c != EOF; c = getc(output)) {
        number = isdigit(c) ? 10 * number + (uint64_t)(c - '0') : 0;
        if (number > largest)
            largest = number;
    }
    bench_require(pclose(output) == 0 && largest > 0, "the command did not print a total");
    agree(job, largest);
}

static void compare_with_command(counter best)
{
    bench_work works[] = {{.name = best.command, .run = count_by_command, .context = &best},
                          {.name = "the library", .run = count_by_library, .context = &best}};

    printf("%d queens, one thread, %s\n", best.n, best.kernel);
    bench_compare(works, 2, best.n <= MOST_TO_REPEAT ? ROUNDS : 1);
    printf("Both count %" PRIu64 "\n", *best.agreed);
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

static void compare_threads(counter one, const char *method)
{
    counter two = one;
    bench_work works[] = {
        {.name = "one thread", .run = count_by_library, .context = &one},
        {.name = "two threads", .run = count_by_library, .context = &two},
        {.name = "two separate counts at once", .run = count_twice_at_once, .context = &one}};

    two.threads = 2;
    printf("%d queens, %s, %s, by threads\n", one.n, one.kernel, method);
    bench_compare(works, 3, THREAD_ROUNDS);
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
    compare_threads(best, "the library's choice");
    best.memory_limit = 1;
    compare_threads(best, "backtracking");
    return 0;
}
