/* What the searches of repeating states do when the system refuses them a thread. */
#include "refusal.h"
#include "support/graph.h"
#include "support/suite.h"

#include <boardsearch/path.h>

/* The cache starts small, so the refusal comes in the first round or in one after it has grown. */
START_TEST(a_cached_count_resumes_on_the_threads_that_there_are)
{
    graph *g =
        graph_new((graph_plan){.seed = 1, .nodes = GRAPH_NODES, .style = CLONED, .acyclic = true});
    bs_count counts[GRAPH_NODES];
    bs_search *search;
    bs_count total;

    ck_assert(graph_counts(g, counts));
    ck_assert_int_eq(bs_search_new(&search, &g->problem, &g->root, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_search_set(search, BS_OPT_THREADS, 3), BS_OK);
    threads_left = _i;
    assert_refused(bs_search_run(search, NULL, NULL), bs_search_error(search));

    ck_assert_int_eq(bs_search_set(search, BS_OPT_THREADS, 1), BS_OK);
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    ck_assert_int_eq(bs_search_total(search, &total), BS_OK);
    ck_assert(total.low == counts[0].low && total.high == counts[0].high);
    bs_search_free(search);
    graph_free(g);
}
END_TEST

START_TEST(paths_need_no_thread)
{
    graph *g = graph_new((graph_plan){.seed = 1, .nodes = GRAPH_NODES, .guided = true});

    threads_left = 0;
    ck_assert_int_eq(bs_shortest_path(&g->problem, &g->root, NULL, NULL, NULL),
                     g->nodes[0].least == INT64_MAX ? BS_DONE : BS_OK);
    ck_assert_int_eq(bs_explore(&g->problem, &g->root, NULL, NULL, NULL), BS_OK);
    ck_assert_int_eq(threads_left, 0);
    graph_free(g);
}
END_TEST

TESTS(states)
{
    tcase_add_loop_test(tc, a_cached_count_resumes_on_the_threads_that_there_are, 0, 4);
    tcase_add_test(tc, paths_need_no_thread);
}
