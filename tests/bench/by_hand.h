/* The searches that a competent programmer writes for one puzzle, as the measure for the library's.
 *
 * Each is inlined with a constant problem, so sizes are known to the compiler and the callbacks are
 * called directly, or inlined. Tables use open addressing with linear probing, and double. */
#ifndef TESTS_BENCH_BY_HAND_H
#define TESTS_BENCH_BY_HAND_H

#include "base/bytes.h"
#include "bench/bench.h"

#include <boardsearch/backtrack.h>

enum { HAND_STATE = 16, HAND_MOVES = 40, HAND_BUCKETS = 128 };

typedef struct hand_state {
    _Alignas(8) unsigned char bytes[HAND_STATE];
} hand_state;

static inline void *hand_resize(void *block, size_t bytes)
{
    block = realloc(block, bytes);
    bench_require(block, "memory for a search by hand");
    return block;
}

static inline void *hand_zeros(size_t count, size_t size)
{
    void *block = calloc(count, size);

    bench_require(block, "memory for a table by hand");
    return block;
}

/* States in the order of their arrival, each followed by `extra` bytes, and an index of them. */
typedef struct hand_nodes {
    unsigned char *nodes;
    uint32_t *slots;
    uint32_t count, mask;
} hand_nodes;

BSI_INLINE uint32_t *hand_slot(const hand_nodes *set, const void *state, size_t size, size_t extra)
{
    uint32_t i = (uint32_t)(bsi_hash_bytes(state, size) >> 32) & set->mask;

    while (set->slots[i] &&
           memcmp(set->nodes + (set->slots[i] - 1) * (size + extra), state, size) != 0)
        i = (i + 1) & set->mask;
    return &set->slots[i];
}

/* The number of a state, which is `count` less one if it is new. */
BSI_INLINE uint32_t hand_node(hand_nodes *set, const void *state, size_t size, size_t extra)
{
    if (set->count >= set->mask / 2) {
        set->mask = set->mask ? 2 * set->mask + 1 : 4095;
        size_t bytes = set->mask / 2 * (size + extra);

        set->nodes = set->nodes ? hand_resize(set->nodes, bytes) : hand_zeros(bytes, 1);
        free(set->slots);
        set->slots = hand_zeros((size_t)set->mask + 1, sizeof *set->slots);
        for (uint32_t node = 0; node < set->count; node++) {
            uint32_t i = (uint32_t)(bsi_hash_bytes(set->nodes + node * (size + extra), size) >> 32);

            while (set->slots[i & set->mask])
                i++;
            set->slots[i & set->mask] = node + 1;
        }
    }

    uint32_t *slot = hand_slot(set, state, size, extra);
    if (!*slot) {
        memcpy(set->nodes + set->count * (size + extra), state, size);
        *slot = ++set->count;
    }
    return *slot - 1;
}

/* The fewest moves, or with `exploring` the number of states times 100 plus the most moves. */
BSI_INLINE int64_t hand_breadth_first(const bs_problem *p, const void *root, bool exploring)
{
    size_t size = p->state_size;
    size_t extra = exploring ? 0 : sizeof(uint32_t);
    hand_nodes set = {0};
    uint32_t moves[HAND_MOVES];
    int64_t depth = 0;

    hand_node(&set, root, size, extra);
    for (uint32_t head = 0, layer_end = 1; head < set.count; head++) {
        hand_state state;

        if (head == layer_end) {
            layer_end = set.count;
            depth++;
        }
        memcpy(&state, set.nodes + head * (size + extra), size);

        int listed = p->list(NULL, &state, moves);
        if (listed == BS_SOLVED)
            break;
        for (int i = 0; i < listed; i++) {
            hand_state child = state;
            uint32_t before = set.count;

            p->apply(NULL, &child, moves[i]);
            if (hand_node(&set, &child, size, extra) == before && !exploring)
                bsi_store32(set.nodes + before * (size + extra) + size, head);
        }
    }
    free(set.nodes);
    free(set.slots);
    return exploring ? set.count * INT64_C(100) + depth : depth;
}

typedef struct hand_entry {
    int64_t estimate;
    uint32_t remaining, node;
} hand_entry;

typedef struct hand_stack {
    uint32_t *nodes;
    uint32_t count, capacity;
} hand_stack;

/* Stacks by estimate and then by what remains if every move costs 1, or else a binary heap. */
typedef struct hand_queue {
    hand_stack (*stacks)[HAND_BUCKETS];
    size_t least, nearest;
    hand_entry *heap;
    size_t count, capacity;
} hand_queue;

BSI_INLINE void hand_push(hand_queue *queue, hand_entry entry, bool unit)
{
    if (unit) {
        hand_stack *stack = &queue->stacks[entry.estimate][entry.remaining];

        if (stack->count == stack->capacity)
            stack->nodes = hand_resize(stack->nodes, (stack->capacity += stack->capacity + 16) *
                                                         sizeof(uint32_t));
        stack->nodes[stack->count++] = entry.node;
        if ((size_t)entry.estimate == queue->least && entry.remaining < queue->nearest)
            queue->nearest = entry.remaining;
        return;
    }
    if (queue->count == queue->capacity)
        queue->heap =
            hand_resize(queue->heap, (queue->capacity += queue->capacity + 16) * sizeof entry);

    size_t at = queue->count++;
    for (; at > 0 && entry.estimate < queue->heap[(at - 1) / 2].estimate; at = (at - 1) / 2)
        queue->heap[at] = queue->heap[(at - 1) / 2];
    queue->heap[at] = entry;
}

BSI_INLINE hand_entry hand_pop(hand_queue *queue, bool unit)
{
    while (unit) {
        hand_stack *stack = &queue->stacks[queue->least][queue->nearest];

        if (stack->count)
            return (hand_entry){(int64_t)queue->least, (uint32_t)queue->nearest,
                                stack->nodes[--stack->count]};
        queue->nearest = (queue->nearest + 1) % HAND_BUCKETS;
        queue->least += queue->nearest == 0;
    }

    hand_entry *heap = queue->heap;
    hand_entry first = heap[0];
    hand_entry last = heap[--queue->count];
    size_t at = 0;

    for (size_t child = 1; child < queue->count; at = child, child = 2 * at + 1) {
        child += heap[child + 1].estimate < heap[child].estimate;
        if (heap[child].estimate >= last.estimate)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

/* The least cost of a puzzle that has a solution. A node has its parent and its cost. */
BSI_INLINE int64_t hand_a_star(const bs_problem *p, const void *root)
{
    bool unit = !p->move_cost;
    size_t size = p->state_size;
    size_t extra = unit ? 8 : 12;
    hand_nodes set = {0};
    hand_queue queue = {.stacks = hand_zeros(HAND_BUCKETS, sizeof *queue.stacks)};
    uint32_t moves[HAND_MOVES];
    int64_t remaining = p->remaining ? p->remaining(NULL, root) : 0;
    hand_entry best = {remaining, (uint32_t)remaining, hand_node(&set, root, size, extra)};

    for (memset(set.nodes + size, 0, extra);; best = hand_pop(&queue, unit)) {
        unsigned char *node = set.nodes + best.node * (size + extra);
        int64_t cost = unit ? bsi_load32(node + size + 4) : (int64_t)bsi_load64(node + size + 4);
        hand_state state;

        if (cost + best.remaining != best.estimate)
            continue;
        memcpy(&state, node, size);

        int listed = p->list(NULL, &state, moves);
        if (listed == BS_SOLVED)
            break;
        for (int i = 0; i < listed; i++) {
            int64_t reached = cost + (unit ? 1 : p->move_cost(NULL, &state, moves[i]));
            uint32_t before = set.count;
            hand_state child = state;

            p->apply(NULL, &child, moves[i]);

            uint32_t number = hand_node(&set, &child, size, extra);
            unsigned char *value = set.nodes + number * (size + extra) + size;
            if (number != before &&
                reached >= (unit ? bsi_load32(value + 4) : (int64_t)bsi_load64(value + 4)))
                continue;
            bsi_store32(value, best.node);
            unit ? bsi_store32(value + 4, (uint32_t)reached)
                 : bsi_store64(value + 4, (uint64_t)reached);
            remaining = p->remaining ? p->remaining(NULL, &child) : 0;
            hand_push(&queue, (hand_entry){reached + remaining, (uint32_t)remaining, number}, unit);
        }
    }
    for (size_t i = 0; i < (size_t)HAND_BUCKETS * HAND_BUCKETS; i++)
        free(queue.stacks[i / HAND_BUCKETS][i % HAND_BUCKETS].nodes);
    free(queue.stacks);
    free(queue.heap);
    free(set.nodes);
    free(set.slots);
    return best.estimate;
}

/* Defines NAME(), one iteration of IDA* for sliding tiles, which never takes its last move back.
 * That returns the least estimate past the threshold, or -1 at a solution. */
#define HAND_IDA_STAR(name, p)                                                                     \
    static int64_t name(void *state, int64_t cost, int64_t threshold, uint32_t back)               \
    {                                                                                              \
        int64_t least = cost + (p).remaining(NULL, state);                                         \
        uint32_t moves[4];                                                                         \
                                                                                                   \
        if (least > threshold)                                                                     \
            return least;                                                                          \
        int listed = (p).list(NULL, state, moves);                                                 \
        least = listed == BS_SOLVED ? -1 : INT64_MAX;                                              \
        for (int i = 0; least >= 0 && i < listed; i++) {                                           \
            if ((moves[i] & 0xff) == back)                                                         \
                continue;                                                                          \
            (p).apply(NULL, state, moves[i]);                                                      \
            int64_t found = name(state, cost + 1, threshold, moves[i] >> 8);                       \
            (p).undo(NULL, state, moves[i]);                                                       \
            least = BSI_MIN(least, found);                                                         \
        }                                                                                          \
        return least;                                                                              \
    }

/* Counts of 64 bits beside their keys, of up to 64 bits. A stored key is one more than the key. */
typedef struct hand_memo {
    uint64_t (*slots)[2];
    size_t count, mask;
} hand_memo;

static inline uint64_t *hand_memo_slot(const hand_memo *memo, uint64_t key)
{
    size_t i = (size_t)(bsi_hash_bytes(&key, sizeof key) >> 32) & memo->mask;

    while (memo->slots[i][0] && memo->slots[i][0] != key)
        i = (i + 1) & memo->mask;
    return memo->slots[i];
}

static inline uint64_t hand_remember(hand_memo *memo, uint64_t key, uint64_t count)
{
    if (++memo->count > memo->mask / 4 * 3) {
        hand_memo old = *memo;

        memo->mask = 2 * old.mask + 1;
        memo->slots = hand_zeros(memo->mask + 1, sizeof *memo->slots);
        for (size_t i = 0; i <= old.mask; i++)
            if (old.slots[i][0])
                memcpy(hand_memo_slot(memo, old.slots[i][0]), old.slots[i], sizeof old.slots[i]);
        free(old.slots);
    }
    memcpy(hand_memo_slot(memo, key), (uint64_t[]){key, count}, sizeof *memo->slots);
    return count;
}

/* Defines NAME(), a memoised recursion over states of the integer `type`. */
#define HAND_COUNT(name, p, type)                                                                  \
    static uint64_t name(hand_memo *memo, type state)                                              \
    {                                                                                              \
        uint32_t moves[HAND_MOVES];                                                                \
        type key = state;                                                                          \
                                                                                                   \
        if ((p).key)                                                                               \
            (p).key(NULL, &state, &key);                                                           \
        const uint64_t *slot = hand_memo_slot(memo, key + 1);                                      \
        if (slot[0])                                                                               \
            return slot[1];                                                                        \
        int listed = (p).list(NULL, &state, moves);                                                \
        uint64_t count = listed == BS_SOLVED;                                                      \
        for (int i = 0; listed != BS_SOLVED && i < listed; i++) {                                  \
            type child = state;                                                                    \
            (p).apply(NULL, &child, moves[i]);                                                     \
            count += name(memo, child);                                                            \
        }                                                                                          \
        return hand_remember(memo, key + 1, count);                                                \
    }

#endif
