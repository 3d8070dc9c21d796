/* lib/backtrack/scout.c: the problem's callbacks on a single state, with their errors kept. */
#include "backtrack/scout.h"

#include "backtrack/states.h"

bsi_scout bsi_scout_open(bs_search *search)
{
    const bsi_tree *tree = &search->tree;
    bsi_scout scout = {.search = search, .heeds_stop = BSI_NEVER, .deadline = BSI_NEVER};

    scout.state = bsi_zalloc_aligned(&tree->allocator, 1, tree->problem.state_size);
    scout.moves = bsi_alloc(&tree->allocator, tree->problem.max_moves, sizeof *scout.moves);
    if (!scout.state || !scout.moves)
        scout.status = bsi_fail(&search->error, BS_ENOMEM, "no memory to follow a path");
    return scout;
}

static void drop_state(bsi_scout *scout)
{
    if (scout->live)
        bsi_free_state(&scout->search->tree, scout->state);
    scout->live = false;
}

bs_status bsi_scout_close(bsi_scout *scout)
{
    const bs_allocator *allocator = &scout->search->tree.allocator;

    drop_state(scout);
    bsi_free_aligned(allocator, scout->state);
    bsi_free(allocator, scout->moves);
    return scout->status;
}

void bsi_scout_jump(bsi_scout *scout, const void *state, size_t depth)
{
    bs_search *search = scout->search;

    if (scout->status != BS_OK)
        return;
    drop_state(scout);
    scout->status = bsi_copy_state(&search->tree, scout->state, state, &search->error);
    scout->live = scout->status == BS_OK;
    scout->depth = depth;
}

void bsi_scout_follow(bsi_scout *scout, const uint32_t *path, size_t depth)
{
    bsi_scout_jump(scout, scout->search->tree.root, 0);
    for (size_t level = 0; level < depth && scout->status == BS_OK; level++)
        bsi_scout_step(scout, path[level]);
}

static bs_status may_go_on(const bsi_scout *scout)
{
    if (scout->heeds_stop != BSI_NEVER && bsi_stop_requested(&scout->search->control) &&
        bsi_now() >= scout->heeds_stop)
        return BS_STOPPED;
    return scout->deadline != BSI_NEVER && bsi_now() >= scout->deadline ? BS_LIMIT : BS_OK;
}

void bsi_scout_step(bsi_scout *scout, uint32_t move)
{
    const bs_problem *problem = &scout->search->tree.problem;

    if (scout->status == BS_OK)
        scout->status = may_go_on(scout);
    if (scout->status != BS_OK)
        return;

    int result = problem->apply(problem->context, scout->state, move);
    if (result != BS_OK)
        scout->status = bsi_callback_error("apply", result, &scout->search->error);
    scout->depth++;
}

int bsi_scout_list(bsi_scout *scout)
{
    const bsi_tree *tree = &scout->search->tree;

    if (scout->status != BS_OK)
        return 0;

    int listed = tree->problem.list(tree->problem.context, scout->state, scout->moves);
    if (listed == BS_SOLVED || (size_t)listed <= tree->problem.max_moves)
        return listed;
    scout->status = bsi_list_error(tree, listed, &scout->search->error);
    return 0;
}

bool bsi_scout_offer(bsi_scout *scout, bool asking)
{
    bsi_worker *worker = scout->search->workers;
    bool taken = false;

    if (scout->status != BS_OK || !scout->search->run.in_bulk)
        return false;
    worker->asking = asking;
    scout->status = bsi_offer(worker, scout->state, scout->depth, &taken);
    worker->asking = false;
    return taken && scout->status == BS_OK;
}
