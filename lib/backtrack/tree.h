/* lib/backtrack/tree.h: a problem with its root, which is all that the workers share and read. */
#ifndef BSI_TREE_H
#define BSI_TREE_H

#include <boardsearch/backtrack.h>

typedef struct bsi_tree {
    bs_problem problem;
    bs_allocator allocator;
    void *root;
    void *named_root;   /* The first root, which the name stands for, while `root` is another. */
    const void *family; /* See family.h. */
    bool checking;
    char name[BS_MAX_TREE_NAME + 1];
} bsi_tree;

/* Checks and copies the caller's problem. The tree has no root yet. */
bs_status bsi_tree_init(bsi_tree *tree, const bs_problem *problem, const bs_allocator *allocator,
                        bs_error *error);

/* Empty if the tree has none. */
static inline const char *bsi_tree_name(const bsi_tree *tree)
{
    return tree->named_root ? "" : tree->name;
}

/* Returns BS_ESTATE unless the tree has a name, which `purpose` needs. */
bs_status bsi_require_name(const bsi_tree *tree, const char *purpose, bs_error *error);

static inline bool bsi_can_count_in_bulk(const bsi_tree *tree)
{
    return tree->problem.count && !tree->problem.cost;
}

/* The problem's guess at the work below a state, or 0 if it makes none. */
static inline uint64_t bsi_weigh(const bsi_tree *tree, const void *state)
{
    return tree->problem.weigh ? tree->problem.weigh(tree->problem.context, state) : 0;
}

/* Replaces the root with a copy of `root`, or fails and keeps the old one. */
bs_status bsi_tree_set_root(bsi_tree *tree, const void *root, bs_error *error);
void bsi_tree_free_roots(bsi_tree *tree);

bs_status bsi_copy_state(const bsi_tree *tree, void *copy, const void *state, bs_error *error);
void bsi_free_state(const bsi_tree *tree, void *state);

/* The error for a `result` that the callback named `name` may not return in a working search. */
bs_status bsi_callback_error(const char *name, int result, bs_error *error);

#endif
