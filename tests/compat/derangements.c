#include "derangements.h"

#include "client.h"

enum { HOOK_TAKES = 4 }; /* Things left. */

static int list(void *context, const void *state, uint32_t *moves)
{
    const row *now = state;
    int count = 0;

    (void)context;
    for (uint32_t thing = 0; thing < THINGS; thing++)
        if (!(now->used >> thing & 1) && thing != now->length)
            moves[count++] = thing;
    return now->length == THINGS ? BS_SOLVED : count;
}

static int apply(void *context, void *state, uint32_t thing)
{
    row *now = state;

    (void)context;
    now->cost += (thing - now->length) * (thing - now->length);
    now->used |= 1U << thing;
    now->length++;
    return BS_OK;
}

static uint64_t completions(const row *now)
{
    uint32_t moves[THINGS];
    int count = list(NULL, now, moves);
    uint64_t sum = 0;

    if (count == BS_SOLVED)
        return 1;
    for (int i = 0; i < count; i++) {
        row next = *now;

        apply(NULL, &next, moves[i]);
        sum += completions(&next);
    }
    return sum;
}

static int count(void *context, void *state, bs_bulk *bulk)
{
    (void)context;
    if (THINGS - bulk->depth > HOOK_TAKES)
        return BS_DECLINED;
    if (bs_bulk_poll(bulk))
        return BS_STOPPED;
    bulk->count.low = completions(state);
    bulk->nodes = 1;
    return BS_OK;
}

static uint64_t weigh(void *context, const void *state)
{
    (void)context;
    return 1U << 2 * (THINGS - ((const row *)state)->length);
}

static int64_t cost(void *context, const void *state)
{
    (void)context;
    return ((const row *)state)->cost;
}

bs_problem derangements(variant kind)
{
    static const char *const trees[] = {"plain.1", "hook.1", "weights.1", "cost.1"};

    return (bs_problem){.size = sizeof(bs_problem),
                        .state_size = sizeof(row),
                        .max_moves = THINGS,
                        .list = list,
                        .apply = apply,
                        .count = kind == WITH_HOOK || kind == WITH_WEIGHTS ? count : NULL,
                        .tree = trees[kind],
                        .weigh = kind == WITH_WEIGHTS ? weigh : NULL,
                        .divisible = kind == WITH_WEIGHTS,
                        .cost = kind == WITH_COST ? cost : NULL,
                        .bound = kind == WITH_COST ? cost : NULL};
}

bs_search *derangement_search(variant kind)
{
    bs_problem problem = derangements(kind);
    bs_search *search;

    OK(bs_search_new(&search, &problem, &(row){0}, NULL, NULL));
    return search;
}
