/* The reader of shard results. tests/programs has it at work on real ones. */
#include "../forest.h"

#include "support/allocator.h"

#define FIRST "tree=t\nshard=1/2\nsubtotal=18446744073709551615\n"
#define SECOND "tree=t\nshard=2/2\nsubtotal=2\n"

static bs_status add(bs_merge *merge, const char *text)
{
    FILE *file = tmpfile();

    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    rewind(file);

    bs_status status = bs_merge_read(merge, file);
    fclose(file);
    return status;
}

static bs_merge *merge_with_first(void)
{
    bs_merge *merge;

    ck_assert_int_eq(bs_merge_new(&merge, "t", NULL, NULL), BS_OK);
    ck_assert_int_eq(add(merge, FIRST), BS_OK);
    return merge;
}

static void finish(bs_merge *merge, const char *second)
{
    bs_count total;

    ck_assert_int_eq(bs_merge_total(merge, &total), BS_ESTATE);
    assert_error(bs_merge_error(merge), BS_ESTATE, "1 of 2 shards is missing: 2");
    ck_assert_int_eq(add(merge, second), BS_OK);
    ck_assert_int_eq(bs_merge_total(merge, &total), BS_OK);
    ck_assert(total.high == 1 && total.low == 1);
    bs_merge_free(merge);
}

static const char *const ordinary[] = {
    SECOND,
    "\xef\xbb\xbftree=t\r\nshard=2/2\r\nsubtotal=2",
    "a log\n#000\n\n7: tree=t \n7: shard=2/2\t\n7: subtotal=2\nbye\n",
    ("tree=t\nshard=2/2\npartial=1\n" SECOND),
    ("starting shard=2 check=yes\n" SECOND "shard=2 is done\n"),
    ("subtotal=7 tree=\npartial=a tree=oak\n\n" SECOND), /* Items of an exact-cover listing. */
};

START_TEST(ordinary_files_add_up_past_64_bits)
{
    finish(merge_with_first(), ordinary[_i]);
}
END_TEST

static const struct {
    const char *text;
    bs_status status;
    const char *words;
} bad[] = {
    {"", BS_ESYNTAX, "no result"},
    {"total=92\n", BS_ESYNTAX, "no result"},
    {"tree=t\nshard=2/2\npartial=1\n", BS_ESYNTAX, "did not finish"},
    {SECOND FIRST, BS_EFORMAT, "line 6: shard 1/2 is repeated"},
    {"tree=tt\nshard=2/2\nsubtotal=2\n", BS_EFORMAT, "tree tt, but those before are of t"},
    {"tree=u\nshard=2/2\nsubtotal=2\n", BS_EFORMAT, "tree u, not t"},
    {"tree=t\nshard=2/3\nsubtotal=2\n", BS_EFORMAT, "one of 3"},
    {"tree=t\nshard=3/2\nsubtotal=2\n", BS_ESYNTAX, "line 2"},
    {"tree=t\nshard=2\nsubtotal=2\n", BS_ESYNTAX, "line 2"},
    {"tree=t\nshard=2/2x\nsubtotal=2\n", BS_ESYNTAX, "line 2"},
    {"tree=t\nshard=1/2\nshard=2/2\nsubtotal=2\n", BS_ESYNTAX, "mixed"},
    {"shard=2/2\nsubtotal=2\n", BS_ESYNTAX, "must follow"},
    {"tree=t\nshard=2/2\nsubtotal=\n", BS_ESYNTAX, "not a count"},
    {"tree=t\nshard=2/2\nsubtotal=1,234\n", BS_ESYNTAX, "not a count"},
    {"tree=t\nshard=2/2\ncheck=00000000\nsubtotal=2\n", BS_ESYNTAX, "damaged"},
    {"tree=t\nshard=2/2\nsubtotal=340282366920938463463374607431768211456\n", BS_ESYNTAX, "128"},
    {"tree=t\nshard=2/2\nsubtotal=340282366920938463463374607431768211455\n", BS_EOVERFLOW, "128"},
};

START_TEST(a_bad_file_is_named_and_adds_nothing)
{
    bs_merge *merge = merge_with_first();

    ck_assert_int_eq(add(merge, bad[_i].text), bad[_i].status);
    assert_error(bs_merge_error(merge), bad[_i].status, bad[_i].words);
    finish(merge, SECOND);
}
END_TEST

/* As a job leaves in a log that was cut back while it had it open. */
START_TEST(results_may_follow_zeros)
{
    bs_merge *merge = merge_with_first();
    FILE *file = tmpfile();

    ck_assert(file && fseek(file, 100, SEEK_SET) == 0 && fputs("a log\n", file) >= 0);
    rewind(file);
    ck_assert_int_eq(bs_merge_read(merge, file), BS_EFORMAT);
    assert_error(bs_merge_error(merge), BS_EFORMAT, "binary data");
    ck_assert(fseek(file, 0, SEEK_END) == 0 && fputs(SECOND, file) >= 0);
    rewind(file);
    ck_assert_int_eq(bs_merge_read(merge, file), BS_OK);
    ck_assert_int_eq(add(merge, SECOND), BS_EFORMAT);
    assert_error(bs_merge_error(merge), BS_EFORMAT, "2/2 is repeated");
    fclose(file);
    bs_merge_free(merge);
}
END_TEST

static void merge_short_of_memory(test_allocator *memory, void *context)
{
    bs_merge *merge;
    bs_error error;

    (void)context;
    if (!assert_memory_verdict(memory, bs_merge_new(&merge, "t", &memory->allocator, &error), BS_OK,
                               &error))
        return;
    while (!assert_memory_verdict(memory, add(merge, FIRST), BS_OK, bs_merge_error(merge)))
        memory->fail_at = 0;
    memory->fail_at = 0;
    finish(merge, SECOND);
}

START_TEST(a_file_can_be_read_again_after_a_failed_allocation)
{
    fail_each_allocation(merge_short_of_memory, NULL);
}
END_TEST

START_TEST(the_reports_of_shards_add_up_once_they_finish)
{
    forest *f = forest_new(1, 200, UNDO, false);
    char report[BS_REPORT_SIZE];
    bs_merge *merge;
    bs_count total;

    f->problem.tree = "t.1";

    bs_search *search = forest_search(f, 1);
    ck_assert_int_eq(bs_search_report(search, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_merge_new(&merge, NULL, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_merge_read(merge, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_merge_total(merge, NULL), BS_EINVAL);
    for (int shard = 1; shard <= 2; shard++) {
        ck_assert_int_eq(bs_merge_total(merge, &total), BS_ESTATE);
        ck_assert_int_eq(bs_search_shard(search, shard, 2), BS_OK);
        ck_assert_int_eq(bs_search_report(search, report), BS_OK);
        ck_assert_int_eq(add(merge, report), BS_ESYNTAX);
        ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
        ck_assert_int_eq(bs_search_report(search, report), BS_OK);
        ck_assert_int_eq(add(merge, report), BS_OK);
    }
    ck_assert_int_eq(bs_merge_total(merge, &total), BS_OK);
    ck_assert_uint_eq(total.low, f->solutions);
    bs_merge_free(merge);
    forest_free(f, search);
}
END_TEST

TESTS(merging)
{
    tcase_add_test(tc, results_may_follow_zeros);
    tcase_add_test(tc, a_file_can_be_read_again_after_a_failed_allocation);
    tcase_add_loop_test(tc, ordinary_files_add_up_past_64_bits, 0,
                        sizeof ordinary / sizeof *ordinary);
    tcase_add_loop_test(tc, a_bad_file_is_named_and_adds_nothing, 0, sizeof bad / sizeof *bad);
    tcase_add_test(tc, the_reports_of_shards_add_up_once_they_finish);
}
