/* lib/cover/tree.c: hands a problem to the generic search, and the calls that solve.
 *
 * Listing goes move by move through the sparse engine. Counting does so only at the top of the
 * tree. */
#include "cover/tree.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sized.h"
#include "cover/model.h"
#include "cover/top.h"

#include <inttypes.h>

enum { TREE_VERSION = 1 };

typedef struct bsi_cover_tree {
    bsi_cover_matrix *matrix;
    bsi_cover_method method;
    bsi_cover_state blank, root;
    atomic_size_t budget;
    _Atomic(bsi_cover_counter *) counters; /* One for each worker that has counted. */
} tree;

static int list(void *context, const void *state, uint32_t *moves)
{
    uint32_t count = ((const bsi_cover_state *)state)->at.moves;

    (void)context;
    for (uint32_t move = 0; count != BS_SOLVED && move < count; move++)
        moves[move] = move;
    return (int)count;
}

static int apply(void *context, void *state, uint32_t move)
{
    (void)context;
    return bsi_cover_apply(state, move) ? BS_OK : BS_ENOMEM;
}

static int undo(void *context, void *state, uint32_t move)
{
    (void)context;
    (void)move;
    bsi_cover_undo(state);
    return BS_OK;
}

static int clone_state(void *context, void *copy, const void *state)
{
    (void)context;
    return bsi_cover_state_clone(copy, state) ? BS_OK : BS_ENOMEM;
}

static void free_state(void *context, void *state)
{
    (void)context;
    bsi_cover_state_free(state);
}

static int prepare(void *context, bs_bulk *bulk)
{
    tree *self = context;

    (void)bulk;
    if (self->method.top_size != BSI_COVER_FITTED)
        return BS_OK;
    return bsi_cover_fit_top(&self->root, &self->method.top_size) ? BS_OK : BS_ENOMEM;
}

/* Moves share their node's work equally. */
static uint64_t weigh(void *context, const void *place)
{
    const bsi_cover_state *state = place;
    uint64_t share = (uint64_t)1 << 50;

    (void)context;
    if (state->at.moves == 0 || state->at.moves == BS_SOLVED)
        return 0;
    for (size_t i = 0; i < state->depth && share > 1; i++)
        share = BSI_MAX(share / state->above[i].moves, 1);
    return share;
}

static int count_in_bulk(void *context, void *state, bs_bulk *bulk)
{
    tree *self = context;
    bsi_cover_counter **counter = bulk->scratch;

    if (bsi_cover_in_top(state, self->method.top_size))
        return BS_DECLINED;
    if (bs_bulk_poll(bulk))
        return BS_STOPPED;
    if (!*counter) {
        *counter = bsi_cover_counter_new(self->matrix, self->method.kernel, &self->budget);
        if (!*counter)
            return BS_ENOMEM;
        (*counter)->next = atomic_exchange(&self->counters, *counter);
    }
    return bsi_cover_count_below(*counter, state, bulk);
}

static void free_tree(void *context)
{
    tree *self = context;
    bsi_cover_matrix *matrix = self->matrix;

    for (bsi_cover_counter *counter = self->counters, *next; counter; counter = next) {
        next = counter->next;
        bsi_cover_counter_free(counter);
    }
    bsi_free(&matrix->allocator, self->root.blame);
    bsi_cover_state_free(&self->blank);
    bsi_cover_state_free(&self->root);
    bsi_free(&matrix->allocator, self);
    bsi_cover_matrix_release(matrix);
}

static tree *new_tree(bs_cover *cover, bsi_cover_method method)
{
    if (!cover->matrix && !(cover->matrix = bsi_cover_matrix_new(cover)))
        return NULL;

    tree *self = bsi_alloc(&cover->allocator, 1, sizeof *self);
    if (!self)
        return NULL;
    *self = (tree){.matrix = bsi_cover_matrix_share(cover->matrix),
                   .method = method,
                   .root.matrix = cover->matrix,
                   .budget = (size_t)BSI_MIN((uint64_t)cover->memory_limit, SIZE_MAX)};
    if (bsi_cover_state_init(&self->blank, self->matrix) &&
        bsi_cover_state_clone(&self->root, &self->blank))
        return self;
    free_tree(self);
    return NULL;
}

/* The root's live and chosen options stand for what was given, in whatever order it was. */
static uint64_t digest_of(const tree *self)
{
    uint64_t digest = self->root.at.moves ? self->root.at.key[0] : 0;

    for (size_t i = 0; self->root.at.moves && i < self->root.at.chosen; i++)
        digest += self->matrix->keys[self->root.chosen[i]][1];
    return bsi_mix(self->matrix->digest) ^ digest;
}

static bs_status open_search(bs_search **out, tree **context, bs_cover *cover,
                             const bs_cover_given *given, bsi_cover_method method)
{
    char name[BS_MAX_TREE_NAME + 1];
    tree *self = new_tree(cover, method);

    if (!self)
        return bsi_fail(&cover->error, BS_ENOMEM, "no memory to lay out the problem");
    bsi_cover_start(&self->root, &self->blank, given);
    snprintf(name, sizeof name, "cover-%016" PRIx64 ".%d", digest_of(self), TREE_VERSION);

    bs_problem problem = {.size = sizeof problem,
                          .state_size = sizeof self->root,
                          .max_moves = 2,
                          .context = self,
                          .list = list,
                          .apply = apply,
                          .undo = undo,
                          .clone = clone_state,
                          .free_state = free_state,
                          .count = count_in_bulk,
                          .prepare = prepare,
                          .weigh = weigh,
                          .divisible = true,
                          .scratch_size = sizeof(bsi_cover_counter *),
                          .tree = name,
                          .free_context = free_tree};
    for (uint32_t item = 0; item < self->matrix->primary; item++)
        problem.max_moves = BSI_MAX(problem.max_moves, self->matrix->height[item]);

    bs_status status = bs_search_new(out, &problem, &self->root, &cover->allocator, &cover->error);
    if (status != BS_OK)
        free_tree(self);
    else if (context)
        *context = self;
    return status;
}

static bs_status check_options(bs_cover *cover, const char *what, const size_t *options,
                               size_t count)
{
    if (count && !options)
        return bsi_fail(&cover->error, BS_EINVAL, "the %s options are NULL", what);
    for (size_t i = 0; i < count; i++)
        if (options[i] >= cover->option_count)
            return bsi_fail(&cover->error, BS_EINVAL,
                            "unknown %s option %zu: there are %zu options", what, options[i],
                            cover->option_count);
    return BS_OK;
}

static bs_status read_given(bs_cover *cover, bs_cover_given *ours, const bs_cover_given *theirs)
{
    bs_status status = bsi_cover_usable(cover);

    *ours = (bs_cover_given){0};
    if (status == BS_OK && theirs)
        status = bsi_read_sized(ours, sizeof *ours, theirs, "bs_cover_given", &cover->error);
    if (status == BS_OK)
        status = check_options(cover, "forced", ours->forced, ours->forced_count);
    if (status == BS_OK)
        status = check_options(cover, "excluded", ours->excluded, ours->excluded_count);
    return status;
}

bs_status bsi_cover_search_new(bs_search **out, bs_cover *cover, const bs_cover_given *given,
                               bsi_cover_method method)
{
    bs_cover_given ours;
    bs_status status = read_given(cover, &ours, given);

    if (out)
        *out = NULL;
    if (status != BS_OK)
        return status;
    if (!out)
        return bsi_fail(&cover->error, BS_EINVAL, "the place for the search is NULL");
    return open_search(out, NULL, cover, &ours, method);
}

bs_status bs_cover_search_new(bs_search **out, bs_cover *cover, const bs_cover_given *given)
{
    return bsi_cover_search_new(out, cover, given,
                                (bsi_cover_method){bsi_dense_best_kernel(), BSI_COVER_FITTED});
}

static bs_status pass_on(bs_cover *cover, const bs_search *search, bs_status status)
{
    if (status < 0)
        cover->error = *bs_search_error(search);
    return status;
}

bs_status bs_cover_count(bs_cover *cover, const bs_cover_given *given, bs_count *count)
{
    bs_search *search;

    if (cover && !count)
        return bsi_fail(&cover->error, BS_EINVAL, "the place for the count is NULL");

    /* Nothing will be shared out, so the tree needs no top. */
    bs_status status =
        bsi_cover_search_new(&search, cover, given, (bsi_cover_method){bsi_dense_best_kernel(), 0});
    if (status != BS_OK)
        return status;
    status = bs_search_run(search, NULL, NULL);
    if (status >= 0)
        status = bs_search_total(search, count);
    pass_on(cover, search, status);
    bs_search_free(search);
    return status;
}

/* This search is never shared out or resumed, so it is free to learn as it goes. */
static bs_status restart_own_search(bs_cover *cover, const bs_cover_given *given)
{
    bs_status status = BS_OK;

    if (!cover->search)
        status = open_search(&cover->search, &cover->tree, cover, given, (bsi_cover_method){0});
    if (status != BS_OK)
        return status;

    bsi_cover_state *root = &cover->tree->root;
    if (!root->blame &&
        !(root->blame = bsi_cover_blame_new(&cover->allocator, root->matrix->primary)))
        return bsi_fail(&cover->error, BS_ENOMEM, "no memory to start a solve");
    bsi_cover_blame_clear(root->blame);
    bsi_cover_start(root, &cover->tree->blank, given);
    return pass_on(cover, cover->search, bs_search_reset(cover->search, root));
}

bs_status bs_cover_solve(bs_cover *cover, const bs_cover_given *given, bs_visitor *visit,
                         void *context)
{
    bs_cover_given ours;
    bs_status status = read_given(cover, &ours, given);

    if (status != BS_OK)
        return status;
    if (!visit)
        return bsi_fail(&cover->error, BS_EINVAL, "the visitor is NULL");
    status = restart_own_search(cover, &ours);
    if (status != BS_OK)
        return status;
    cover->solving = true;
    status = bs_search_run(cover->search, visit, context);
    cover->solving = false;
    return pass_on(cover, cover->search, status);
}

const size_t *bs_cover_chosen(const bs_solution *solution, size_t *count)
{
    const bsi_cover_state *state = solution ? solution->state : NULL;

    if (count)
        *count = state ? state->at.chosen : 0;
    return state ? state->chosen : NULL;
}
