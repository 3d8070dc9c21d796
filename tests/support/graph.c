/* The answers come from Bellman and Ford's relaxation, and from sums in topological order. */
#include "support/graph.h"

#include "base/random.h"

#include <check.h>
#include <stdlib.h>

static bool fails_now(graph *g)
{
    return g->failing_call && ++g->calls == g->failing_call;
}

static uint32_t side_of(const graph *g, const graph_state *state)
{
    return g->plan.style >= MIRROR_KEY ? state->mirrored : 0;
}

/* A move is a node, an edge and a side. An odd edge changes the side. */
static uint32_t edge_of(uint32_t move)
{
    return move / 2 % GRAPH_DEGREE;
}

static uint32_t source_of(uint32_t move)
{
    return move / 2 / GRAPH_DEGREE;
}

static int list(void *context, const void *state, uint32_t *moves)
{
    graph *g = context;
    const graph_state *at = state;
    const graph_node *node = &g->nodes[at->node];

    if (fails_now(g))
        return BS_EIO;
    g->faults += g->problem.clone && *at->owned != at->node;
    for (uint32_t i = 0; i < node->degree; i++)
        moves[i] = (at->node * GRAPH_DEGREE + i) * 2 + side_of(g, at);
    return node->solved ? BS_SOLVED : (int)node->degree;
}

/* A failure spoils the state, as it may. */
static int go(graph *g, graph_state *at, uint32_t node, uint32_t move)
{
    bool fails = fails_now(g);

    at->node = fails ? (node + 1) % g->plan.nodes : node;
    if (g->plan.style >= MIRROR_KEY)
        at->mirrored ^= edge_of(move) % 2;
    if (g->problem.clone)
        *at->owned = node;
    return fails ? BS_EIO : BS_OK;
}

static int apply(void *context, void *state, uint32_t move)
{
    graph *g = context;
    graph_state *at = state;

    g->faults += source_of(move) != at->node || move % 2 != side_of(g, at);
    return go(g, at, g->nodes[source_of(move)].to[edge_of(move)], move);
}

static int undo(void *context, void *state, uint32_t move)
{
    return go(context, state, source_of(move), move);
}

static int clone_state(void *context, void *copy, const void *state)
{
    graph *g = context;
    const graph_state *original = state;
    uint32_t *owned = fails_now(g) ? NULL : malloc(sizeof *owned);

    if (!owned)
        return BS_EIO;
    *owned = *original->owned;
    *(graph_state *)copy = (graph_state){original->node, original->mirrored, owned};
    g->clones++;
    return BS_OK;
}

static void free_state(void *context, void *state)
{
    ((graph *)context)->clones--;
    free(((graph_state *)state)->owned);
}

/* Eleven bytes, so that the last word overlaps. */
static void write_key(void *context, const void *state, void *key)
{
    uint32_t node = ((const graph_state *)state)->node;

    (void)context;
    ((unsigned char *)key)[0] = (unsigned char)(node >> 4);
    ((unsigned char *)key)[10] |= node & 15;
}

static int64_t remaining(void *context, const void *state)
{
    return ((graph *)context)->nodes[((const graph_state *)state)->node].guess;
}

static int64_t move_cost(void *context, const void *state, uint32_t move)
{
    graph *g = context;

    g->faults += source_of(move) != ((const graph_state *)state)->node;
    return g->nodes[source_of(move)].cost[edge_of(move)];
}

static void draw_node(graph *g, uint32_t index, uint64_t *random)
{
    graph_node *node = &g->nodes[index];
    uint32_t count = g->plan.nodes;
    uint32_t ahead = count - 1 - index;

    node->solved = g->plan.acyclic ? ahead < 4 && ahead != 1 : bsi_random_below(random, count) < 2;
    node->degree = bsi_random_below(random, 8) ? 2 + bsi_random_below(random, 3) : 0;
    if (node->solved || (g->plan.acyclic && ahead == 0))
        node->degree = 0;
    for (uint32_t i = 0; i < node->degree; i++) {
        uint32_t step = bsi_random_below(random, g->plan.acyclic ? 4 : 25);

        node->to[i] =
            g->plan.acyclic ? index + 1 + step % ahead : (index + 12 * count + step - 12) % count;
        node->cost[i] = g->plan.most_cost
                            ? (int64_t)(bsi_random(random) % (uint64_t)(g->plan.most_cost + 1))
                            : 1;
    }
    node->least = node->solved ? 0 : INT64_MAX;
}

static void relax(graph *g)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (graph_node *node = g->nodes + g->plan.nodes; node-- > g->nodes;) {
            for (uint32_t i = 0; i < node->degree; i++) {
                int64_t beyond = g->nodes[node->to[i]].least;

                if (beyond < node->least - node->cost[i]) {
                    node->least = beyond + node->cost[i];
                    changed = true;
                }
            }
        }
    }
}

graph *graph_new(graph_plan plan)
{
    graph *g = calloc(1, sizeof *g);
    uint64_t random = plan.seed;
    bool clones = plan.style >= CLONED;

    ck_assert(g && plan.nodes <= GRAPH_NODES);
    g->plan = plan;
    for (uint32_t i = 0; i < plan.nodes; i++)
        draw_node(g, i, &random);
    relax(g);
    for (graph_node *node = g->nodes; node < g->nodes + plan.nodes; node++) {
        int64_t quarters = bsi_random_below(&random, 5);

        node->guess = quarters == 4 ? node->least
                                    : (node->least == INT64_MAX ? 9 : node->least) / 4 * quarters;
    }
    g->root.owned = &g->root_node;
    g->problem = (bs_problem){
        .size = sizeof g->problem,
        .state_size = plan.style == KEY_IS_STATE ? sizeof(uint32_t) : sizeof(graph_state),
        .max_moves = GRAPH_DEGREE,
        .context = g,
        .list = list,
        .apply = apply,
        .undo = plan.style == MIRROR_AND_UNDO || plan.style == CLONED_AND_UNDO ? undo : NULL,
        .clone = clones ? clone_state : NULL,
        .free_state = clones ? free_state : NULL,
        .tree = "graph.1",
        .key_size = plan.style >= MIRROR_KEY && plan.style != CLONED ? 11 : sizeof(uint32_t),
        .key = plan.style >= MIRROR_KEY && plan.style != CLONED ? write_key : NULL,
        .remaining = plan.guided ? remaining : NULL,
        .move_cost = plan.most_cost ? move_cost : NULL};
    return g;
}

void graph_free(graph *g)
{
    ck_assert_msg(g->faults == 0 && g->clones == 0, "%d faults, %d clones", g->faults, g->clones);
    free(g);
}

int64_t graph_replay(const graph *g, const bs_solution *solution)
{
    graph_state at = {0};
    int64_t cost = 0;
    bool legal = true;

    for (size_t i = 0; legal && i < solution->length; i++) {
        uint32_t move = solution->moves[i];
        const graph_node *node = &g->nodes[at.node];

        legal = source_of(move) == at.node && edge_of(move) < node->degree &&
                move % 2 == side_of(g, &at);
        cost += node->cost[edge_of(move)];
        at = (graph_state){node->to[edge_of(move)], at.mirrored ^ edge_of(move) % 2, NULL};
    }
    ck_assert(legal && g->nodes[at.node].solved && at.node == *(const uint32_t *)solution->state &&
              side_of(g, &at) == side_of(g, solution->state));
    return cost;
}

bool graph_counts(const graph *g, bs_count counts[GRAPH_NODES])
{
    bool fits[GRAPH_NODES] = {0};

    for (uint32_t index = g->plan.nodes; index-- > 0;) {
        const graph_node *node = &g->nodes[index];

        counts[index] = (bs_count){node->solved, 0};
        fits[index] = true;
        for (uint32_t i = 0; i < node->degree; i++)
            fits[index] &=
                fits[node->to[i]] && bs_count_add(&counts[index], counts[node->to[i]]) == BS_OK;
    }
    return fits[0];
}
