/* What the tests of paths share. */
#ifndef TESTS_PATHS_H
#define TESTS_PATHS_H

#include "support/allocator.h"
#include "support/graph.h"
#include "support/suite.h"

#include <boardsearch/path.h>

#include <string.h>

static inline bs_path *path_of(const bs_problem *problem, const void *root)
{
    bs_path *path;

    ck_assert_int_eq(bs_path_new(&path, problem, root, NULL, NULL), BS_OK);
    return path;
}

static inline void set_option(bs_path *path, bs_option option, int64_t value)
{
    ck_assert_int_eq(bs_path_set(path, option, value), BS_OK);
}

static inline int64_t statistic(bs_path *path, bs_path_statistic which)
{
    int64_t value = -1;

    return bs_path_stat(path, which, &value) == BS_OK ? value : -1;
}

static inline void assert_failure(bs_path *path, bs_status status, const char *words)
{
    const bs_solution *solution;

    ck_assert_int_eq(bs_path_find(path, &solution), status);
    ck_assert_msg(!solution && strstr(bs_path_error(path)->message, words), "\"%s\" lacks \"%s\"",
                  bs_path_error(path)->message, words);
}

#endif
