/* lib/backtrack/problem/tree.c: takes in a caller's problem, and keeps its root and its name. */
#include "backtrack/problem/tree.h"

#include "base/error.h"
#include "base/memory.h"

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

bs_status bsi_tree_init(bsi_tree *tree, const bs_problem *problem, const void *root,
                        const bs_allocator *allocator, bs_error *error)
{
    *tree = (bsi_tree){0};

    bs_status status = bsi_allocator_init(&tree->allocator, allocator, error);
    if (status == BS_OK)
        status = bsi_read_problem(&tree->problem, problem, error);
    if (status == BS_OK)
        status = copy_name(tree, tree->problem.tree, error);
    if (status == BS_OK && !root)
        status = bsi_fail(error, BS_EINVAL, "the root state is NULL");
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
    bsi_delete_state(&tree->problem, &tree->allocator, root);
}

bs_status bsi_tree_set_root(bsi_tree *tree, const void *root, bs_error *error)
{
    void *copy = bsi_zalloc_aligned(&tree->allocator, 1, tree->problem.state_size);

    if (!copy)
        return bsi_fail(error, BS_ENOMEM, "no memory for the root state");

    bs_status status = bsi_copy_state(&tree->problem, copy, root, error);
    if (status != BS_OK) {
        bsi_free_aligned(&tree->allocator, copy);
        return status;
    }

    /* The named root is kept aside, so that a return to it brings the name back. */
    if (tree->name[0] && !tree->named_root)
        tree->named_root = tree->root;
    else
        free_root(tree, tree->root);
    tree->root = copy;
    if (tree->named_root && bsi_can_compare_states(&tree->problem) &&
        bsi_states_equal(&tree->problem, tree->named_root, copy)) {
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
