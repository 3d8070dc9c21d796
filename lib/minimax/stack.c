/* lib/minimax/stack.c: grows the prover's stack, and refuses a game that has no end.
 *
 * The arrays grow by doubling. A search that is caught in a cycle stays there, so it is enough to
 * look for one whenever the path or the nodes have doubled, which costs other games nothing.
 *
 * Invariant: a failure leaves the path whole, so it can be undone. */
#include "minimax/stack.h"

#include "base/error.h"
#include "base/memory.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 64, WATCH_NODES = 1 << 12, MOST_PATH_MIB = 512 };

static int compare_keys(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;

    return (a > b) - (a < b);
}

/* Whether a state comes up twice in the first `plies`. */
static bool path_repeats(const bsi_prover_stack *stack, const bsi_minimax_worker *worker,
                         size_t plies)
{
    const bs_minimax_game *game = &worker->game;
    const bs_allocator *allocator = &worker->team->minimax->allocator;
    uint64_t *keys = bsi_alloc(allocator, plies, sizeof *keys);
    bool repeats = false;

    if (!keys)
        return false;
    for (size_t i = 0; i < plies; i++)
        keys[i] = bsi_game_has_hash(game) || !stack->states
                      ? stack->frames[i].key
                      : bsi_game_hash_bytes(stack->states + i * stack->stride, game->state_size);
    qsort(keys, plies, sizeof *keys, compare_keys);
    for (size_t i = 1; i < plies; i++)
        repeats |= keys[i] != 0 && keys[i] == keys[i - 1];
    bsi_free(allocator, keys);
    return repeats;
}

static bs_status fail_as_cyclic(bs_error *error)
{
    return bsi_fail(error, BS_ECONTRACT,
                    "the game repeats a position, so it may never end and cannot be solved");
}

void bsi_stack_watch_for_cycle(bsi_prover_stack *stack, bsi_minimax_worker *worker, size_t plies)
{
    if (worker->meter.nodes < 2 * stack->watched_at + WATCH_NODES)
        return;
    stack->watched_at = worker->meter.nodes;
    if (path_repeats(stack, worker, plies))
        worker->status = fail_as_cyclic(&worker->error);
}

static bs_status grow_frames(bsi_prover_stack *stack, bsi_minimax_worker *worker)
{
    const bs_allocator *allocator = &worker->team->minimax->allocator;
    bs_error *error = &worker->error;
    size_t old = stack->capacity;
    size_t bytes_per_ply = sizeof(bsi_prover_frame) + stack->stride;
    size_t most = BSI_MIN(BS_MINIMAX_MAX_PLIES, ((size_t)MOST_PATH_MIB << 20) / bytes_per_ply) + 2;
    size_t capacity = BSI_MIN(old ? 2 * old : FIRST_CAPACITY, most);

    if (old && path_repeats(stack, worker, old - 1))
        return fail_as_cyclic(error);
    if (capacity == old)
        return bsi_fail(error, BS_ETOOBIG,
                        "the game repeats a position or lasts more than %zu plies", most - 2);

    bsi_prover_frame *frames = bsi_realloc(allocator, stack->frames, capacity, sizeof *frames);
    char *states = stack->stride ? bsi_zalloc_aligned(allocator, capacity, stack->stride) : NULL;

    stack->frames = frames ? frames : stack->frames;
    if (!frames || (stack->stride && !states)) {
        bsi_free_aligned(allocator, states);
        return bsi_fail(error, BS_ENOMEM, "no memory for a game of %zu plies", capacity);
    }
    if (old && states)
        memcpy(states, stack->states, old * stack->stride);
    for (size_t i = old; i < capacity; i++)
        frames[i] = (bsi_prover_frame){0};
    bsi_free_aligned(allocator, stack->states);
    stack->states = states;
    stack->capacity = capacity;
    return BS_OK;
}

void bsi_stack_make_room(bsi_prover_stack *stack, bsi_minimax_worker *worker, size_t ply, int first)
{
    size_t needed = (size_t)first + 2 * (size_t)worker->game.max_moves;

    if (ply + 1 >= stack->capacity && (worker->status = grow_frames(stack, worker)) != BS_OK)
        return;
    if (needed * sizeof(int) > (size_t)MOST_PATH_MIB << 20) {
        worker->status = bsi_fail(&worker->error, BS_ETOOBIG,
                                  "the moves of one game take more than %d MiB", MOST_PATH_MIB);
        return;
    }

    int *moves = bsi_grow(&worker->team->minimax->allocator, stack->moves, &stack->move_capacity,
                          needed, sizeof *moves);
    if (moves)
        stack->moves = moves;
    else
        worker->status = bsi_fail(&worker->error, BS_ENOMEM, "no memory for %zu moves", needed);
}

void bsi_stack_free(bsi_prover_stack *stack, const bs_allocator *allocator)
{
    bsi_free(allocator, stack->frames);
    bsi_free_aligned(allocator, stack->states);
    bsi_free(allocator, stack->moves);
}
