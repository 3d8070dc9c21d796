/* Recent dead ends count for more than old ones, however many there have been. */
#include "cover/sparse/weights.h"

#include "base/memory.h"
#include "support/suite.h"

START_TEST(old_dead_ends_fade)
{
    const int32_t degrees[] = {3, 3, 3, 4};
    bs_allocator memory;

    ck_assert_int_eq(bsi_allocator_init(&memory, NULL, NULL), BS_OK);

    bsi_cover_weights *weights = bsi_cover_weights_new(&memory, 4);
    ck_assert_uint_eq(bsi_cover_heaviest(weights, degrees, 0), 0);
    for (int round = 0; round < 20; round++) {
        const uint32_t items[] = {1 + (uint32_t)round % 2, 3};

        for (int i = 0; i < (round ? 300 : 20000); i++)
            bsi_cover_weights_bump(weights, items, 2);
        ck_assert_uint_eq(bsi_cover_heaviest(weights, degrees, 0), items[0]);
    }
    bsi_cover_weights_clear(weights);
    ck_assert_uint_eq(bsi_cover_heaviest(weights, degrees, 0), 0);
    bsi_free(&memory, weights);
}
END_TEST

TESTS(weights)
{
    tcase_add_test(tc, old_dead_ends_fade);
}
