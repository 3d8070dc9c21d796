/* Failing callbacks and allocations lose no work, and checking finds broken callbacks. */
#include "forest.h"

#include "support/allocator.h"

START_TEST(any_one_call_can_fail_and_the_search_resumes)
{
    bool failed = true;

    for (long call = 1; failed; call++) {
        forest *f = forest_new(4, 40, (style)(_i / 2), true);
        bs_search *search = forest_search(f, 1);
        bs_visitor *visit = _i % 2 ? forest_visit : NULL;

        f->failing_call = f->calls + call;
        bs_status status = bs_search_run(search, visit, f);
        failed = f->calls >= f->failing_call;
        ck_assert_int_eq(status, failed ? BS_ECALLBACK : BS_DONE);
        if (failed)
            assert_error(bs_search_error(search), BS_ECALLBACK, "callback failed with -99");
        ck_assert_int_eq(bs_search_run(search, visit, f), BS_DONE);
        forest_finish(f, search, visit != NULL);
    }
}
END_TEST

START_TEST(a_callbacks_result_decides_the_error)
{
    static const struct {
        int result;
        bs_status status;
        const char *words;
    } cases[] = {{BS_ENOMEM, BS_ENOMEM, "list callback ran out of memory"},
                 {BS_EOVERFLOW, BS_EOVERFLOW, "overflowed"},
                 {-1, BS_ECALLBACK, "list callback failed"},
                 {MOST_CHILDREN + 1, BS_ECONTRACT, "7 moves, but max_moves is 6"}};
    forest *f = forest_new(5, 40, UNDO, false);
    bs_count count = {7, 7};
    bs_error error;

    f->failing_call = 1;
    f->failure = cases[_i].result;
    ck_assert_int_eq(bs_count_solutions(&f->problem, &f->root, &count, &error), cases[_i].status);
    assert_error(&error, cases[_i].status, cases[_i].words);
    ck_assert_uint_eq(count.low, 7);
    forest_free(f, NULL);
}
END_TEST

static void search_short_of_memory(test_allocator *memory, void *context)
{
    int variant = *(int *)context;
    forest *f = forest_new(6, 200, (style)(variant / 2), variant % 2);
    bs_search *search;
    bs_error error;

    f->problem.scratch_size = f->problem.count ? 100 : 0;
    if (bs_search_new(&search, &f->problem, &f->root, &memory->allocator, &error) != BS_OK) {
        assert_error(&error, BS_ENOMEM, "no memory");
        ck_assert_ptr_null(search);
        forest_free(f, NULL);
        return;
    }
    set_option(search, BS_OPT_THREADS, 1 + variant % 3);
    set_option(search, BS_OPT_CHECK, variant % 4 == 0);

    bs_status status = bs_search_reset(search, &f->root);
    if (status == BS_OK)
        status = bs_search_run(search, NULL, NULL);
    if (status != BS_DONE)
        assert_error(bs_search_error(search), BS_ENOMEM, "no memory");
    memory->lasting = false;
    memory->fail_at = 0;
    ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
    forest_finish(f, search, false);
}

START_TEST(any_allocation_can_fail_and_the_search_resumes)
{
    fail_each_allocation(search_short_of_memory, &_i);
}
END_TEST

static int forgetful_undo(void *context, void *state, uint32_t move)
{
    (void)context;
    *(uint32_t *)state -= move == 0;
    return BS_OK;
}

static bool always_equal(void *context, const void *a, const void *b)
{
    return !context && a && b;
}

static bs_status check(const bs_problem *problem, bs_error *error)
{
    bs_search *search = search_of(problem, &(uint32_t){97});

    set_option(search, BS_OPT_CHECK, 1);
    bs_status status = bs_search_run(search, NULL, NULL);
    *error = *bs_search_error(search);
    bs_search_free(search);
    return status;
}

START_TEST(checking_reports_an_undo_that_does_not_restore)
{
    bs_problem problem = endless_problem();
    bs_error error;

    problem.undo = forgetful_undo;
    ck_assert_int_eq(check(&problem, &error), BS_ECONTRACT);
    assert_error(&error, BS_ECONTRACT, "undoing move 1 did not restore the state at depth 2");

    /* A lenient comparison lets the state through, and then its moves give it away. */
    problem.equal = always_equal;
    ck_assert_int_eq(check(&problem, &error), BS_ECONTRACT);
    assert_error(&error, BS_ECONTRACT, "moves at depth 2 changed");
}
END_TEST

/* The root's moves change order once the search has been to a leaf. */
static int fickle_list(void *context, const void *state, uint32_t *moves)
{
    bool *been_to_leaf = context;
    uint32_t depth = *(const uint32_t *)state;

    *been_to_leaf |= depth == 100;
    moves[0] = depth == 97 && *been_to_leaf;
    moves[1] = !moves[0];
    return depth < 100 ? 2 : 0;
}

START_TEST(checking_reports_moves_that_change_between_visits)
{
    bs_problem problem = endless_problem();
    bs_error error;

    problem.list = fickle_list;
    problem.context = &(bool){false};
    ck_assert_int_eq(check(&problem, &error), BS_ECONTRACT);
    assert_error(&error, BS_ECONTRACT, "moves at depth 0 changed between visits");
}
END_TEST

TESTS(failures)
{
    tcase_add_loop_test(tc, any_one_call_can_fail_and_the_search_resumes, 0, 2 * STYLES);
    tcase_add_loop_test(tc, a_callbacks_result_decides_the_error, 0, 4);
    tcase_add_loop_test(tc, any_allocation_can_fail_and_the_search_resumes, 0, 2 * STYLES);
    tcase_add_test(tc, checking_reports_an_undo_that_does_not_restore);
    tcase_add_test(tc, checking_reports_moves_that_change_between_visits);
}
