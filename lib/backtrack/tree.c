/* lib/backtrack/tree.c: takes in a caller's problem, and copies its states. */
#include "backtrack/tree.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sized.h"

#include <string.h>

enum { MOST_MOVES = 1 << 30 };

static bs_status check_problem(const bs_problem *problem, bs_error *error)
{
    if (problem->state_size == 0)
        return bsi_fail(error, BS_EINVAL, "the problem's state_size is 0");
    if (problem->max_moves == 0)
        return bsi_fail(error, BS_EINVAL, "the problem's max_moves is 0");
    if (problem->max_moves > MOST_MOVES)
        return bsi_fail(error, BS_ETOOBIG, "max_moves is past the limit of %d", MOST_MOVES);
    if (!problem->list || !problem->apply)
        return bsi_fail(error, BS_EINVAL, "a problem needs both list and apply");
    if (!problem->clone != !problem->free_state)
        return bsi_fail(error, BS_EINVAL, "clone and free_state go together");
    if (!problem->count && (problem->prepare || problem->scratch_size))
        return bsi_fail(error, BS_EINVAL, "prepare and scratch_size need a count hook");
    if (problem->divisible && !problem->weigh)
        return bsi_fail(error, BS_EINVAL, "divisible needs weigh");
    if (problem->bound && !problem->cost)
        return bsi_fail(error, BS_EINVAL, "a bound needs a cost");
    return BS_OK;
}

/* A name must survive as one word of a line of output. */
static bs_status copy_name(bsi_tree *tree, const char *name, bs_error *error)
{
    for (size_t i = 0; name && name[i]; i++) {
        if (i == BS_MAX_TREE_NAME)
            return bsi_fail(error, BS_ETOOBIG, "the tree's name is past the limit of %d bytes",
                            BS_MAX_TREE_NAME);
        if (name[i] <= ' ' || name[i] > '~')
            return bsi_fail(error, BS_EINVAL,
                            "the tree's name must be printable ASCII without spaces");
        tree->name[i] = name[i];
    }
    return BS_OK;
}

bs_status bsi_tree_init(bsi_tree *tree, const bs_problem *problem, const bs_allocator *allocator,
                        bs_error *error)
{
    *tree = (bsi_tree){0};

    bs_status status = bsi_allocator_init(&tree->allocator, allocator, error);
    if (status == BS_OK)
        status = bsi_read_sized(&tree->problem, sizeof *problem, problem, "bs_problem", error);
    if (status == BS_OK)
        status = check_problem(&tree->problem, error);
    if (status == BS_OK)
        status = copy_name(tree, tree->problem.tree, error);
    tree->problem.tree = NULL; /* The caller's string need not outlive this call. */
    return status;
}

bs_status bsi_require_name(const bsi_tree *tree, const char *purpose, bs_error *error)
{
    if (!tree->name[0])
        return bsi_fail(error, BS_ESTATE, "%s needs a problem that names its tree", purpose);
    if (tree->named_root)
        return bsi_fail(error, BS_ESTATE,
                        "%s needs a search of its own after a reset to another root", purpose);
    return BS_OK;
}

static void free_root(const bsi_tree *tree, void *root)
{
    if (root)
        bsi_free_state(tree, root);
    bsi_free_aligned(&tree->allocator, root);
}

/* The bytes of states that own memory prove nothing. */
static bool are_known_equal(const bs_problem *problem, const void *a, const void *b)
{
    if (problem->equal)
        return problem->equal(problem->context, a, b);
    return !problem->clone && memcmp(a, b, problem->state_size) == 0;
}

bs_status bsi_tree_set_root(bsi_tree *tree, const void *root, bs_error *error)
{
    void *copy = bsi_zalloc_aligned(&tree->allocator, 1, tree->problem.state_size);

    if (!copy)
        return bsi_fail(error, BS_ENOMEM, "no memory for the root state");

    bs_status status = bsi_copy_state(tree, copy, root, error);
    if (status != BS_OK) {
        bsi_free_aligned(&tree->allocator, copy);
        return status;
    }
    if (tree->name[0] && !tree->named_root)
        tree->named_root = tree->root;
    else
        free_root(tree, tree->root);
    tree->root = copy;
    if (tree->named_root && are_known_equal(&tree->problem, tree->named_root, copy)) {
        free_root(tree, tree->named_root);
        tree->named_root = NULL;
    }
    return BS_OK;
}

void bsi_tree_free_roots(bsi_tree *tree)
{
    free_root(tree, tree->root);
    free_root(tree, tree->named_root);
    tree->root = tree->named_root = NULL;
}

bs_status bsi_copy_state(const bsi_tree *tree, void *copy, const void *state, bs_error *error)
{
    const bs_problem *problem = &tree->problem;

    if (!problem->clone) {
        memcpy(copy, state, problem->state_size);
        return BS_OK;
    }

    int result = problem->clone(problem->context, copy, state);
    return result == BS_OK ? BS_OK : bsi_callback_error("clone", result, error);
}

void bsi_free_state(const bsi_tree *tree, void *state)
{
    if (tree->problem.free_state)
        tree->problem.free_state(tree->problem.context, state);
}

bs_status bsi_callback_error(const char *name, int result, bs_error *error)
{
    if (result == BS_ENOMEM)
        return bsi_fail(error, BS_ENOMEM, "the %s callback ran out of memory", name);
    if (result == BS_EOVERFLOW)
        return bsi_fail(error, BS_EOVERFLOW, "a count overflowed in the %s callback", name);
    if (result < 0)
        return bsi_fail(error, BS_ECALLBACK, "the %s callback failed with %d", name, result);
    return bsi_fail(error, BS_ECONTRACT, "the %s callback may not return %d", name, result);
}
