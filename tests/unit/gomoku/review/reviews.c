#include "reviews.h"

bs_board *new_game(bs_rule rule, const char *moves)
{
    bs_board *board;

    ck_assert_int_eq(bs_board_new(&board, 15, rule, NULL, NULL), BS_OK);
    ck_assert_int_eq(bs_board_play_text(board, moves), BS_OK);
    return board;
}

bs_review *new_review(const bs_allocator *allocator)
{
    bs_review *review;

    if (bs_review_new(&review, allocator, NULL) == BS_OK)
        ck_assert_int_eq(bs_review_set(review, BS_OPT_NODE_LIMIT, 1000), BS_OK);
    return review;
}

bs_review *reviewed(bs_board *board)
{
    bs_review *review = new_review(NULL);

    ck_assert_int_eq(bs_review_run(review, board), BS_OK);
    bs_board_free(board);
    return review;
}
