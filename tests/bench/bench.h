/* Timing for benchmarks, which report ratios between works measured in the same run. */
#ifndef TESTS_BENCH_H
#define TESTS_BENCH_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { BENCH_MAX_ROUNDS = 101 };

/* Seconds from an arbitrary start. */
static inline double bench_now(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

_Noreturn static inline void bench_fail(const char *what)
{
    fprintf(stderr, "benchmark failed: %s\n", what);
    exit(EXIT_FAILURE);
}

/* Ends the benchmark unless `holds`: the time of a wrong answer means nothing. A macro, so that
 * compilers see what is true afterwards. */
#define bench_require(holds, what) ((holds) ? (void)0 : bench_fail(what))

static inline int bench_order(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;

    return (a > b) - (a < b);
}

/* Sorts `values`. */
static inline double bench_median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, bench_order);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

typedef struct bench_work {
    const char *name;
    void (*run)(void *context);
    void *context;
    double seconds; /* The median, once measured. */
    double times[BENCH_MAX_ROUNDS];
} bench_work;

/* Runs the works in turn, `rounds` times over, so that a drift in the machine's speed falls on all
 * alike. Prints each one's median time, and its speed as a multiple of the first's. */
static inline void bench_compare(bench_work *works, size_t count, size_t rounds)
{
    bench_require(rounds >= 1 && rounds <= BENCH_MAX_ROUNDS, "the number of rounds");
    for (size_t round = 0; round < rounds; round++) {
        for (bench_work *work = works; work < works + count; work++) {
            double start = bench_now();

            work->run(work->context);
            work->times[round] = bench_now() - start;
        }
    }
    for (bench_work *work = works; work < works + count; work++) {
        work->seconds = bench_median(work->times, rounds);
        printf("%-44s %10.2f ms %7.2fx\n", work->name, work->seconds * 1e3,
               works->seconds / work->seconds);
    }
}

#endif
