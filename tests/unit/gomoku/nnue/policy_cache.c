/* The cache of policies, against lists whose every number follows from their key. */
#include "gomoku/nnue/policy_cache.h"

#include "base/random.h"
#include "support/suite.h"

static bsi_policy_cache cache;

static int length_of(uint64_t key)
{
    return (int)(key >> 32 & 0xffff) % (BSI_MAX_POINTS + 1);
}

/* Checks the key's list or fills it in, and returns whether it was there. */
static bool look_up(uint64_t key)
{
    int16_t *policies;
    bool found = bsi_policy_cache_find(&cache, key, length_of(key), &policies);
    int wrong = 0;

    for (int i = 0; i < length_of(key); i++) {
        int16_t expected = (int16_t)((key >> 49) ^ (uint64_t)i);

        if (!found)
            policies[i] = expected;
        wrong += policies[i] != expected;
    }
    ck_assert_int_eq(wrong, 0);
    return found;
}

/* The lists hold about twice what the ring does, so it goes round many times. */
START_TEST(an_overwritten_list_is_never_given_back)
{
    enum { LISTS = 4 * BSI_CACHED_POLICIES / BSI_MAX_POINTS, LOOKS = 8 * LISTS };
    uint64_t seed = 1;
    int hits = 0;

    for (int i = 0; i < LOOKS; i++)
        hits += look_up(bsi_mix(1 + bsi_random_below(&seed, LISTS)));
    ck_assert_int_gt(hits, LOOKS / 4);
    ck_assert_int_lt(hits, LOOKS * 3 / 4);
}
END_TEST

START_TEST(a_list_stays_until_it_is_forgotten)
{
    uint64_t key = bsi_mix(UINT32_MAX);

    ck_assert(!look_up(key));
    ck_assert(look_up(key));
    bsi_policy_cache_forget(&cache);
    ck_assert(!look_up(key));
}
END_TEST

TESTS(policy_cache)
{
    tcase_add_test(tc, an_overwritten_list_is_never_given_back);
    tcase_add_test(tc, a_list_stays_until_it_is_forgotten);
}
