#include "forest.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

static bool fails(forest *f)
{
    return ++f->calls == f->failing_call;
}

static int list(void *context, const void *state, uint32_t *moves)
{
    forest *f = context;
    const place *at = state;
    const node *here = &f->nodes[at->node];

    f->faults += f->problem.clone && *at->owned != at->node;
    if (fails(f))
        return f->failure;
    for (uint32_t i = 0; i < here->children; i++)
        moves[i] = here->first_child + i;
    return here->solved ? BS_SOLVED : (int)here->children;
}

/* A failure leaves a wrong state behind, which the library must not use. */
static int go_to(forest *f, place *at, uint32_t target)
{
    bool failed = fails(f);

    at->node = failed ? 0 : target;
    if (f->problem.clone)
        *at->owned = at->node;
    return failed ? f->failure : BS_OK;
}

static int apply(void *context, void *state, uint32_t move)
{
    forest *f = context;

    f->faults += f->nodes[move].parent != ((place *)state)->node;
    return go_to(f, state, move);
}

static int undo(void *context, void *state, uint32_t move)
{
    forest *f = context;

    f->faults += move != ((place *)state)->node;
    return go_to(f, state, f->nodes[move].parent);
}

static int clone_place(void *context, void *copy, const void *state)
{
    forest *f = context;
    const place *from = state;
    place *to = copy;

    if (fails(f))
        return f->failure;
    *to = (place){.node = from->node, .owned = malloc(sizeof *to->owned)};
    if (!to->owned)
        return BS_ENOMEM;
    *to->owned = *from->owned;
    f->clones++;
    return BS_OK;
}

static void free_place(void *context, void *state)
{
    free(((place *)state)->owned);
    ((forest *)context)->clones--;
}

static uint64_t see_subtree(forest *f, uint32_t top)
{
    node *here = &f->nodes[top];
    uint64_t count = here->solved;

    here->seen += here->solved;
    for (uint32_t i = 0; i < here->children; i++)
        count += see_subtree(f, here->first_child + i);
    return count;
}

static int count(void *context, void *state, bs_bulk *bulk)
{
    forest *f = context;
    uint32_t top = ((place *)state)->node;

    f->faults += bulk->depth != f->nodes[top].depth;
    if (fails(f))
        return f->failure;
    if (bulk->depth < 3 || top % 3)
        return BS_DECLINED;
    if (bs_bulk_poll(bulk))
        return BS_STOPPED;
    bulk->count.low = see_subtree(f, top);
    return BS_OK;
}

int forest_visit(void *context, const bs_solution *solution)
{
    forest *f = context;
    uint32_t end = ((const place *)solution->state)->node;
    uint32_t at = 0;

    if (fails(f))
        return f->failure;
    f->faults += f->visiting++ != 0;
    for (size_t i = 0; i < solution->length; i++) {
        f->faults += f->nodes[solution->moves[i]].parent != at;
        at = solution->moves[i];
    }
    f->faults += at != end;
    f->nodes[end].seen++;
    f->visiting--;
    return BS_OK;
}

/* Favouring the newest nodes makes the tree deep and lopsided. */
static void grow(forest *f, uint64_t seed, uint32_t most_nodes)
{
    f->node_count = 1;
    while (f->node_count + MOST_CHILDREN <= most_nodes) {
        uint32_t reach = bsi_random_below(&seed, 4) || f->node_count < 9 ? f->node_count : 9;
        uint32_t chosen = f->node_count - 1 - bsi_random_below(&seed, reach);
        node *parent = &f->nodes[chosen];

        if (parent->children)
            continue;
        parent->first_child = f->node_count;
        parent->children = 1 + bsi_random_below(&seed, MOST_CHILDREN);
        for (uint32_t i = 0; i < parent->children; i++) {
            f->nodes[f->node_count].parent = chosen;
            f->nodes[f->node_count++].depth = parent->depth + 1;
        }
    }
    for (node *n = f->nodes; n < f->nodes + f->node_count; n++) {
        n->solved = !n->children && bsi_random_below(&seed, 2);
        f->solutions += n->solved;
        if (n->depth > f->depth)
            f->depth = n->depth;
    }
}

forest *forest_new(uint64_t seed, uint32_t most_nodes, style how, bool with_hook)
{
    forest *f = calloc(1, sizeof *f);

    if (!f)
        abort();
    grow(f, seed, most_nodes);
    f->root.owned = &f->root_node;
    f->failure = -99;
    f->problem = (bs_problem){
        .size = sizeof f->problem,
        .state_size = how == SMALL_COPIES ? offsetof(place, ballast) : sizeof(place),
        .max_moves = MOST_CHILDREN,
        .context = f,
        .list = list,
        .apply = apply,
        .undo = how == UNDO || how == CLONES_AND_UNDO ? undo : NULL,
        .clone = how >= CLONES ? clone_place : NULL,
        .free_state = how >= CLONES ? free_place : NULL,
        .count = with_hook ? count : NULL,
    };
    return f;
}

bs_search *forest_search(forest *f, int threads)
{
    bs_search *search = search_of(&f->problem, &f->root);

    set_option(search, BS_OPT_THREADS, threads);
    return search;
}

void forest_finish(forest *f, bs_search *search, bool each_seen)
{
    bs_count total;
    int wrong = 0;

    ck_assert_int_eq(bs_search_total(search, &total), BS_OK);
    ck_assert_uint_eq(total.low, f->solutions);
    ck_assert_uint_eq(total.high, 0);
    for (node *n = f->nodes; n < f->nodes + f->node_count; n++)
        wrong += each_seen ? n->seen != n->solved : n->seen > n->solved;
    ck_assert_int_eq(wrong, 0);
    if (statistic(search, BS_STAT_BULK_CALLS) == 0) {
        ck_assert_uint_eq(statistic(search, BS_STAT_NODES), f->node_count);
        ck_assert_uint_eq(statistic(search, BS_STAT_DEPTH), f->depth);
    }
    forest_free(f, search);
}

void forest_free(forest *f, bs_search *search)
{
    bs_search_free(search);
    ck_assert_int_eq(f->faults, 0);
    ck_assert_int_eq(f->clones, 0);
    free(f);
}

static int list_two(void *context, const void *state, uint32_t *moves)
{
    (void)context;
    moves[0] = 0;
    moves[1] = 1;
    return *(const uint32_t *)state < 100 ? 2 : 0;
}

static int deepen(void *context, void *state, uint32_t move)
{
    (void)context;
    (void)move;
    ++*(uint32_t *)state;
    return BS_OK;
}

bs_problem endless_problem(void)
{
    return (bs_problem){.size = sizeof(bs_problem),
                        .state_size = sizeof(uint32_t),
                        .max_moves = 2,
                        .list = list_two,
                        .apply = deepen};
}

bs_search *search_of(const bs_problem *problem, const void *root)
{
    bs_search *search;

    ck_assert_int_eq(bs_search_new(&search, problem, root, NULL, NULL), BS_OK);
    return search;
}

void set_option(bs_search *search, bs_option option, int64_t value)
{
    if (bs_search_set(search, option, value) != BS_OK)
        ck_abort_msg("%s", bs_search_error(search)->message);
}

uint64_t statistic(bs_search *search, bs_search_statistic which)
{
    uint64_t value = 0;

    if (bs_search_stat(search, which, &value, NULL) != BS_OK)
        ck_abort_msg("no statistic %d", which);
    return value;
}

void assert_error(const bs_error *error, bs_status status, const char *words)
{
    ck_assert_int_eq(error->status, status);
    ck_assert_msg(strstr(error->message, words), "\"%s\" lacks \"%s\"", error->message, words);
}
