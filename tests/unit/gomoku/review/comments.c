/* A review written into a record. */
#include "reviews.h"

#include <string.h>

static bs_record *parsed(const char *text)
{
    bs_record *record;

    ck_assert_int_eq(bs_record_parse(&record, text, strlen(text), NULL, NULL), BS_OK);
    return record;
}

static const char *comment(const bs_record *record, size_t move)
{
    return bs_record_text(record, bs_record_node(record, move), "C", 0);
}

START_TEST(findings_join_what_the_record_has_and_a_second_review_replaces_them)
{
    bs_record *record = parsed("(;AB[ao][an][am][al]AW[hh]PL[W];W[oa]C[Oops]C[again]TE[1]"
                               "(;B[oo];W[ak])(;B[bb]))");

    for (int round = 0; round < 2; round++) {
        ck_assert_int_eq(bs_gomoku_review(record, 8, NULL), BS_OK);
        ck_assert_uint_eq(bs_record_move_count(record), 3);

        const char *opening = "Oops\nagain\nReview: score loss:2, Black 100%; ";
        ck_assert_int_eq(strncmp(comment(record, 1), opening, strlen(opening)), 0);
        ck_assert_ptr_null(strstr(comment(record, 1) + strlen(opening), "Review"));
        ck_assert_ptr_nonnull(strstr(comment(record, 1), "forced win (a5); better is a5"));
        ck_assert_ptr_null(bs_record_text(record, bs_record_node(record, 1), "BM", 0));

        bs_point move;
        bs_node theirs = bs_record_sibling(record, bs_record_node(record, 2));
        bs_node ours = bs_record_sibling(record, theirs);
        ck_assert_int_eq(bs_record_move(record, ours, &move), BS_BLACK);
        ck_assert(move.column == 0 && move.row == 4);
        ck_assert_int_eq(bs_record_sibling(record, ours), BS_NO_NODE);
    }
    bs_record_free(record);
}
END_TEST

START_TEST(an_implied_pass_gets_no_comment_and_no_variation_of_the_wrong_colour)
{
    bs_record *record = parsed("(;AB[ao][an][am]AW[hh]PL[B];B[al];B[oo];W[ak])");

    ck_assert_int_eq(bs_gomoku_review(record, 8, NULL), BS_OK);
    ck_assert_ptr_null(strstr(comment(record, 1), "loss:2"));
    ck_assert_ptr_nonnull(strstr(comment(record, 3), "misses a forced win; better is a5"));
    ck_assert_int_eq(bs_record_sibling(record, bs_record_node(record, 3)), BS_NO_NODE);
    bs_record_free(record);
}
END_TEST

START_TEST(only_the_reviewed_game_is_annotated)
{
    bs_review *review = reviewed(new_game(BS_FREESTYLE, "h8 i9 j10"));
    bs_record *other = parsed("j10 i9 h8");
    bs_record *longer = parsed("h8 i9 j10 a1");

    ck_assert_int_eq(bs_review_annotate(review, other), BS_EINVAL);
    ck_assert_int_eq(bs_review_annotate(review, NULL), BS_EINVAL);
    ck_assert_int_eq(bs_review_annotate(review, longer), BS_OK);
    ck_assert(comment(longer, 3) && !comment(longer, 4) && !comment(other, 1));
    bs_record_free(longer);
    bs_record_free(other);
    bs_review_free(review);
}
END_TEST

TESTS(comments)
{
    tcase_add_test(tc, findings_join_what_the_record_has_and_a_second_review_replaces_them);
    tcase_add_test(tc, an_implied_pass_gets_no_comment_and_no_variation_of_the_wrong_colour);
    tcase_add_test(tc, only_the_reviewed_game_is_annotated);
}
