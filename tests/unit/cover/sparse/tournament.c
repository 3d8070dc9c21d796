/* With many items, the sparse engine branches where a pass over all the degrees would. */
#include "cover/sparse/state.h"
#include "support/suite.h"

enum { ITEMS = 4200, OPTIONS_EACH = 5, NEARBY = 150, STEPS = 300 };

/* Options join items a few blocks apart, so moves change the degrees on both sides of the best. */
static bs_cover *new_chain(uint64_t *random, bool multiple)
{
    bs_cover *cover;
    bs_status status = bs_cover_new(&cover, ITEMS, 0, NULL, NULL);

    for (size_t item = 0; item < ITEMS && status == BS_OK; item++) {
        uint32_t alone = OPTIONS_EACH - bsi_random_below(random, 2);

        if (multiple && item % 3 == 0)
            status = bs_cover_set_bounds(cover, item, 2, 2 + item % 2);
        for (uint32_t i = 0; i < alone + 1 && status == BS_OK; i++) {
            size_t items[] = {item, (item + 1 + bsi_random_below(random, NEARBY)) % ITEMS};

            status = bs_cover_add(cover, items, NULL, i < alone - 1 ? 1 : 2);
        }
    }
    ck_assert_int_eq(status, BS_OK);
    return cover;
}

static uint32_t first_lowest(const int32_t *degrees)
{
    uint32_t best = 0;

    for (uint32_t item = 1; item < ITEMS; item++)
        best = degrees[item] < degrees[best] ? item : best;
    return best;
}

START_TEST(a_random_walk_branches_on_the_first_of_the_lowest_scores)
{
    uint64_t random = (uint64_t)_i;
    bs_cover *cover = new_chain(&random, _i % 2);
    bsi_cover_matrix *matrix = bsi_cover_matrix_new(cover);
    bsi_cover_state blank;
    bsi_cover_state state;

    ck_assert(matrix && bsi_cover_state_init(&blank, matrix));
    ck_assert(bsi_cover_state_clone(&state, &blank) && state.tournament.leaves > 0);
    for (size_t forced = 0; forced < 2; forced++) {
        bsi_cover_start(&state, &blank,
                        &(bs_cover_given){.forced = &forced, .forced_count = 1 - forced});
        for (int step = 0; step < STEPS; step++) {
            if (state.at.moves)
                ck_assert_uint_eq(state.at.item, first_lowest(state.degrees));
            if (state.depth && (!state.at.moves || bsi_random_below(&random, 5) < 2))
                bsi_cover_undo(&state);
            else
                ck_assert(bsi_cover_apply(&state, bsi_random_below(&random, state.at.moves)));
        }
        while (state.depth)
            bsi_cover_undo(&state);
    }
    bsi_cover_state_free(&state);
    bsi_cover_state_free(&blank);
    bsi_cover_matrix_release(matrix);
    bs_cover_free(cover);
}
END_TEST

TESTS(tournament)
{
    tcase_add_loop_test(tc, a_random_walk_branches_on_the_first_of_the_lowest_scores, 0, 2);
}
