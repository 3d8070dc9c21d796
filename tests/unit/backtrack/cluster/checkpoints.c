/* A damaged or foreign checkpoint is refused, and the search stays as it was. */
#include "../forest.h"

#include "base/checksum.h"

#include <string.h>

typedef struct saved {
    forest *f;
    bs_search *search;
    unsigned char bytes[2048];
    size_t size;
} saved;

static saved pause_and_save(void)
{
    saved it = {.f = forest_new(3, 200, UNDO, false)};
    const void *bytes;

    it.f->problem.tree = "forest.1";
    it.search = forest_search(it.f, 1);
    set_option(it.search, BS_OPT_NODE_LIMIT, 40);
    ck_assert_int_eq(bs_search_run(it.search, forest_visit, it.f), BS_LIMIT);
    set_option(it.search, BS_OPT_NODE_LIMIT, 0);
    ck_assert_int_eq(bs_search_save(it.search, &bytes, &it.size), BS_OK);
    ck_assert_uint_le(it.size, sizeof it.bytes - 1);
    memcpy(it.bytes, bytes, it.size);
    return it;
}

static void finish(saved *it)
{
    ck_assert_int_eq(bs_search_run(it->search, forest_visit, it->f), BS_DONE);
    forest_finish(it->f, it->search, true);
}

static void seal(saved *it)
{
    uint32_t crc = bsi_crc32(it->bytes, it->size - 4);

    for (size_t i = 0; i < 4; i++)
        it->bytes[it->size - 4 + i] = (unsigned char)(crc >> 8 * i);
}

START_TEST(the_checksum_is_crc32)
{
    ck_assert_uint_eq(bsi_crc32("123456789", 9), 0xcbf43926); /* The standard's check value. */
}
END_TEST

START_TEST(any_flipped_bit_or_wrong_length_is_refused)
{
    saved it = pause_and_save();
    int accepted = bs_search_load(it.search, it.bytes, it.size + 1) != BS_ESYNTAX;

    for (size_t i = 0; i < it.size; i++) {
        bs_status expected = i < 8 ? BS_EFORMAT : BS_ESYNTAX;

        accepted += bs_search_load(it.search, it.bytes, i) != expected;
        for (int bit = 0; bit < 8; bit++) {
            it.bytes[i] ^= (unsigned char)(1 << bit);
            accepted += bs_search_load(it.search, it.bytes, it.size) != expected;
            it.bytes[i] ^= (unsigned char)(1 << bit);
        }
    }
    ck_assert_int_eq(accepted, 0);
    finish(&it);
}
END_TEST

/* The forest counts any move that it did not offer as a fault. */
START_TEST(a_wrong_checkpoint_with_a_good_checksum_applies_no_bad_move)
{
    saved it = pause_and_save();
    int refused = 0;

    for (size_t i = 0; i < 2 * (it.size - 4); i++) {
        unsigned char change = i % 2 ? 0x80 : 1;

        it.bytes[i / 2] ^= change;
        seal(&it);
        if (bs_search_load(it.search, it.bytes, it.size) == BS_OK)
            it.f->faults += bs_search_run(it.search, NULL, NULL) != BS_DONE;
        else
            refused++;
        it.bytes[i / 2] ^= change;
    }
    ck_assert_int_gt(refused, 100);
    forest_free(it.f, it.search);
}
END_TEST

/* Places by boardsearch-checkpoint(5), for a name of eight bytes. */
enum { NUMBERS = 24, JOBS = NUMBERS + 17 * 8 };

static const struct {
    size_t at;
    unsigned char byte;
} undefined[] = {
    {NUMBERS + 2 * 8, 1},         /* The whole tree, but divided. */
    {NUMBERS + 3 * 8, 3},         /* The method. */
    {NUMBERS + 11 * 8 + 7, 0xc0}, /* Negative work. */
    {NUMBERS + 13 * 8, 41},       /* A restart after the last node. */
    {NUMBERS + 14 * 8, 2},        /* Whether there is a best solution. */
    {JOBS + 16, 4},               /* A flag. */
};

START_TEST(a_value_that_the_format_leaves_undefined_is_refused)
{
    saved it = pause_and_save();

    it.bytes[undefined[_i].at] = undefined[_i].byte;
    seal(&it);
    ck_assert_int_eq(bs_search_load(it.search, it.bytes, it.size), BS_ESYNTAX);
    finish(&it);
}
END_TEST

START_TEST(a_shard_of_a_later_division_is_refused)
{
    saved it = pause_and_save();

    ck_assert_int_eq(bs_search_shard(it.search, 1, 1), BS_OK);
    it.bytes[NUMBERS] = it.bytes[NUMBERS + 8] = 1;
    for (unsigned char version = 1; version <= 2; version++) {
        it.bytes[NUMBERS + 2 * 8] = version;
        seal(&it);
        ck_assert_int_eq(bs_search_load(it.search, it.bytes, it.size),
                         version == 1 ? BS_OK : BS_EFORMAT);
    }
    assert_error(bs_search_error(it.search), BS_EFORMAT, "later release");
    finish(&it);
}
END_TEST

START_TEST(a_foreign_checkpoint_is_named)
{
    saved it = pause_and_save();
    bs_search *other = forest_search(it.f, 1);

    ck_assert_int_eq(bs_search_shard(other, 1, 2), BS_OK);
    ck_assert_int_eq(bs_search_load(other, it.bytes, it.size), BS_EFORMAT);
    assert_error(bs_search_error(other), BS_EFORMAT, "whole tree");
    bs_search_free(other);

    it.f->problem.tree = "forest.2";
    other = forest_search(it.f, 1);
    ck_assert_int_eq(bs_search_load(other, it.bytes, it.size), BS_EFORMAT);
    assert_error(bs_search_error(other), BS_EFORMAT, "forest.1, not forest.2");
    ck_assert_int_eq(bs_search_load(other, NULL, 0), BS_EINVAL);
    ck_assert_int_eq(bs_search_save(other, NULL, NULL), BS_EINVAL);
    bs_search_free(other);

    it.bytes[8] = 2;
    seal(&it);
    ck_assert_int_eq(bs_search_load(it.search, it.bytes, it.size), BS_EFORMAT);
    assert_error(bs_search_error(it.search), BS_EFORMAT, "later release");
    finish(&it);
}
END_TEST

static bool same_node(void *context, const void *a, const void *b)
{
    (void)context;
    return *(const uint32_t *)a == *(const uint32_t *)b;
}

/* The two roots offer the same moves, so only the name can tell their checkpoints apart. */
START_TEST(the_name_stays_with_the_first_root)
{
    bs_problem problem = endless_problem();
    char report[BS_REPORT_SIZE];
    const void *bytes;
    size_t size;

    problem.tree = "binary.1";
    problem.equal = _i ? same_node : NULL;

    bs_search *search = search_of(&problem, &(uint32_t){90});
    ck_assert_int_eq(bs_search_shard(search, 1, 1), BS_OK);
    ck_assert_int_eq(bs_search_save(search, &bytes, &size), BS_OK);
    for (uint32_t root = 91; root <= 92; root++) {
        ck_assert_int_eq(bs_search_reset(search, &root), BS_OK);
        ck_assert_int_eq(bs_search_reset(search, NULL), BS_OK);
        ck_assert_str_eq(bs_search_tree(search), "");
        ck_assert_int_eq(bs_search_load(search, bytes, size), BS_ESTATE);
        ck_assert_int_eq(bs_search_run(search, NULL, NULL), BS_DONE);
        ck_assert_int_eq(bs_search_save(search, &bytes, &size), BS_ESTATE);
        ck_assert_int_eq(bs_search_report(search, report), BS_ESTATE);
        assert_error(bs_search_error(search), BS_ESTATE, "another root");
    }
    ck_assert_int_eq(bs_search_reset(search, &(uint32_t){90}), BS_OK);
    ck_assert_str_eq(bs_search_tree(search), "binary.1");
    ck_assert_int_eq(bs_search_load(search, bytes, size), BS_OK);
    bs_search_free(search);
}
END_TEST

START_TEST(a_cloned_root_that_cannot_be_compared_is_another)
{
    forest *f = forest_new(3, 20, CLONES, false);

    f->problem.tree = "forest.1";
    f->problem.equal = NULL;

    bs_search *search = forest_search(f, 1);
    ck_assert_int_eq(bs_search_reset(search, &f->root), BS_OK);
    ck_assert_str_eq(bs_search_tree(search), "");
    forest_free(f, search);
}
END_TEST

TESTS(checkpoints)
{
    tcase_add_test(tc, the_checksum_is_crc32);
    tcase_add_test(tc, any_flipped_bit_or_wrong_length_is_refused);
    tcase_add_test(tc, a_wrong_checkpoint_with_a_good_checksum_applies_no_bad_move);
    tcase_add_loop_test(tc, a_value_that_the_format_leaves_undefined_is_refused, 0,
                        sizeof undefined / sizeof *undefined);
    tcase_add_test(tc, a_shard_of_a_later_division_is_refused);
    tcase_add_test(tc, a_foreign_checkpoint_is_named);
    tcase_add_loop_test(tc, the_name_stays_with_the_first_root, 0, 2);
    tcase_add_test(tc, a_cloned_root_that_cannot_be_compared_is_another);
}
