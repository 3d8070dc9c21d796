/* lib/backtrack/problem/key.c: checks that equal keys mean equal futures, and that keys hold no
 * padding.
 *
 * A state's future is summed up as a hash of its children's keys and costs, in any order. Mirror
 * images have different moves, but they agree in that. */
#include "backtrack/problem/key.h"

#include "backtrack/problem/cursor.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"

/* Once the checker holds this much, it only compares with the keys that it has. */
enum { CHECKER_BYTES = 256 << 20, STACK_BYTES = 1024 };

typedef struct inspection {
    const bs_problem *problem;
    bsi_cursor parent;
    bsi_cursor child;
    unsigned char *keys; /* Room for two. */
    bs_error *error;
} inspection;

/* Leaves a pattern where the next callback will have its variables, and their padding. */
__attribute__((noinline)) static void soil_stack(unsigned char pattern)
{
    volatile unsigned char bytes[STACK_BYTES];

    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = pattern;
}

static bs_status key_after(inspection *in, uint32_t move, unsigned char pattern, void *key)
{
    bsi_cursor_jump(&in->child, in->parent.state, 0);
    soil_stack(pattern);
    bsi_cursor_step(&in->child, move);
    soil_stack(pattern);
    if (in->child.status == BS_OK)
        bsi_write_key(in->problem, in->child.state, key);
    return in->child.status;
}

static bs_status padding_error(const inspection *in, size_t byte, const char *sign)
{
    return bsi_fail(in->error, BS_ECONTRACT,
                    "byte %zu of the key seems to be padding, as %s: "
                    "leave no gaps between fields, or write the key in a key callback",
                    byte, sign);
}

/* Finds a byte of a default key that the problem's own comparison ignores. */
static bs_status check_ignored_bytes(inspection *in)
{
    const bs_problem *problem = in->problem;
    unsigned char *copy = in->child.state;

    if (problem->key || problem->clone || !problem->equal)
        return BS_OK;
    for (size_t i = 0; i < problem->key_size; i++) {
        memcpy(copy, in->parent.state, problem->state_size);
        copy[i] ^= 1;
        if (problem->equal(problem->context, in->parent.state, copy))
            return padding_error(in, i, "the equal callback ignores it");
    }
    return BS_OK;
}

/* Sums up the parent's future. Each move is made twice, to find bytes that nothing sets. */
static bs_status hash_future(inspection *in, uint64_t *future)
{
    const bs_problem *problem = in->problem;
    size_t size = problem->key_size;
    int listed = bsi_cursor_list(&in->parent);

    *future = (uint64_t)listed;
    for (int i = 0; listed != BS_SOLVED && i < listed; i++) {
        uint32_t move = in->parent.moves[i];
        int64_t cost = bsi_move_cost(problem, in->parent.state, move);

        if (key_after(in, move, 0, in->keys) != BS_OK ||
            key_after(in, move, UINT8_MAX, in->keys + size) != BS_OK)
            return in->child.status;
        for (size_t byte = 0; byte < size; byte++)
            if (in->keys[byte] != in->keys[size + byte])
                return padding_error(in, byte, "the same move gave it two values");
        *future += bsi_mix(bsi_hash_bytes(in->keys, size) + (uint64_t)cost);
    }
    return in->parent.status;
}

static bs_status inspect(inspection *in, bsi_state_table *futures)
{
    uint64_t future = 0;
    bs_status status = futures->count == 0 ? check_ignored_bytes(in) : BS_OK;

    if (status == BS_OK)
        status = hash_future(in, &future);
    if (status != BS_OK)
        return status;

    bool has_room = bsi_state_table_reserve(futures, 1);
    if (futures->room == 0)
        return bsi_fail(in->error, BS_ENOMEM, "no memory to check keys");
    bsi_write_key(in->problem, in->parent.state, in->keys);

    uint64_t hash = bsi_hash_bytes(in->keys, futures->key_size);
    bsi_table_probe probe = bsi_state_table_find(futures, in->keys, hash);

    if (probe.value && bsi_load64(probe.value) != future)
        return bsi_fail(in->error, BS_ECONTRACT,
                        "two states have the same key but different moves: "
                        "the key must hold all that list, apply and move_cost depend on");
    if (!probe.value && has_room) {
        bsi_state_table_add(futures, &probe, in->keys, hash);
        bsi_store64(probe.value, future);
    }
    return BS_OK;
}

bs_status bsi_check_key(bsi_key_checker *checker, const bsi_tree *tree, const void *state,
                        bs_error *error)
{
    size_t size = tree->problem.key_size;
    inspection in = {&tree->problem, bsi_cursor_open(tree, error), bsi_cursor_open(tree, error),
                     bsi_alloc(&tree->allocator, 2, size), error};

    assert(size > 0);
    if (!checker->futures.budget) {
        checker->budget = (bsi_budget){&tree->allocator, .limit = CHECKER_BYTES};
        checker->futures = bsi_state_table_of(&checker->budget, size, sizeof(uint64_t));
    }
    bsi_cursor_jump(&in.parent, state, 0);

    bs_status status = in.parent.status != BS_OK ? in.parent.status : in.child.status;
    if (status == BS_OK)
        status = in.keys ? inspect(&in, &checker->futures)
                         : bsi_fail(error, BS_ENOMEM, "no memory to check keys");
    bsi_cursor_close(&in.parent);
    bsi_cursor_close(&in.child);
    bsi_free(&tree->allocator, in.keys);
    return status;
}

void bsi_key_checker_clear(bsi_key_checker *checker)
{
    bsi_state_table_clear(&checker->futures);
}
