/* lib/backtrack/stack/runaway.c: tells a runaway path by its memory or by a repeated state.
 *
 * The usual cause is a puzzle whose moves can be taken back, so each message says what to do about
 * that. */
#include "backtrack/stack/runaway.h"

#include "backtrack/problem/cursor.h"
#include "base/error.h"

enum { CLONE_BYTES = 512 }; /* A guess at what a cloned state owns. */

static size_t path_bytes(const bsi_tree *tree, const bsi_job *job)
{
    const bs_problem *problem = &tree->problem;
    size_t each_level = sizeof *job->path + sizeof *job->frames;
    size_t each_move = sizeof *job->moves;

    if (!bsi_in_place(tree))
        each_level += problem->state_size + (problem->clone ? CLONE_BYTES : 0);
    if (job->trail.capacity)
        each_level += problem->key_size + sizeof *job->trail.links + sizeof *job->trail.heads;
    if (job->subtrees)
        each_level += sizeof *job->subtrees;
    if (job->child_keys)
        each_move += problem->key_size;
    return job->depth * each_level + job->frames[job->depth].end * each_move;
}

bs_status bsi_check_path_size(const bsi_tree *tree, const bsi_job *job, size_t allowed,
                              bs_error *error)
{
    if (path_bytes(tree, job) <= allowed)
        return BS_OK;
    return bsi_fail(error, BS_ETOOBIG,
                    "a path of %zu moves is past the limit of %zu bytes: %s; "
                    "if the tree is that deep, raise BS_OPT_MEMORY_LIMIT",
                    job->depth, allowed, bsi_runaway_advice(&tree->problem));
}

bs_status bsi_cycle_error(const bsi_tree *tree, size_t first, size_t depth, bs_error *error)
{
    return bsi_fail(error, BS_ECONTRACT,
                    "the moves form a cycle, as the state at depth %zu repeats the one at depth "
                    "%zu: %suse bs_shortest_path() or bs_explore()",
                    depth, first, tree->problem.key_size ? "" : "set key_size and ");
}

/* A problem's `equal` may be lenient, so the bytes decide wherever they can. */
static bool is_same_state(const bs_problem *problem, const void *a, const void *b)
{
    return problem->clone ? bsi_states_equal(problem, a, b)
                          : memcmp(a, b, problem->state_size) == 0;
}

bs_status bsi_find_cycle(const bsi_tree *tree, const uint32_t *moves, size_t depth,
                         const void *last, bs_error *error)
{
    if (!bsi_can_compare_states(&tree->problem))
        return BS_OK;

    bsi_cursor cursor = bsi_cursor_open(tree, error);

    for (bsi_cursor_follow(&cursor, NULL, 0); cursor.status == BS_OK && cursor.depth < depth;
         bsi_cursor_step(&cursor, moves[cursor.depth]))
        if (is_same_state(&tree->problem, cursor.state, last))
            cursor.status = bsi_cycle_error(tree, cursor.depth, depth, error);
    return bsi_cursor_close(&cursor);
}

bs_status bsi_check_for_cycle(const bsi_tree *tree, bsi_job *job, bs_error *error)
{
    if (job->depth <= 2 * job->acyclic_at)
        return BS_OK;

    bs_status status =
        bsi_find_cycle(tree, job->path, job->depth, bsi_job_state(tree, job, job->depth), error);
    if (status == BS_OK)
        job->acyclic_at = job->depth;
    return status;
}
