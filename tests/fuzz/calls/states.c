/* Calls on searches of a small graph from the fuzzer's input, whose answers are worked out here. */
#include "calls.h"

enum { NODES = 10, DEGREE = 3, MOST_CALLS = 12, NODE_LIMIT = 40 };

typedef struct network {
    int degree[NODES]; /* Or BS_SOLVED. */
    uint32_t to[NODES][DEGREE];
    int64_t cost[NODES][DEGREE];
    int64_t least[NODES]; /* The cost still to come, or INT64_MAX. */
    int64_t guess[NODES];
    uint64_t paths[NODES]; /* To a solution, if there is no cycle. */
} network;

/* A move is the number of an edge of its node. */
static int list(void *context, const void *state, uint32_t *moves)
{
    uint32_t node = *(const uint32_t *)state;

    for (uint32_t i = 0; i < DEGREE; i++)
        moves[i] = i;
    return ((network *)context)->degree[node];
}

static int apply(void *context, void *state, uint32_t move)
{
    *(uint32_t *)state = ((network *)context)->to[*(uint32_t *)state][move];
    return BS_OK;
}

static int64_t remaining(void *context, const void *state)
{
    return ((network *)context)->guess[*(const uint32_t *)state];
}

static int64_t move_cost(void *context, const void *state, uint32_t move)
{
    return ((network *)context)->cost[*(const uint32_t *)state][move];
}

/* One step of the Bellman-Ford algorithm, and of counting paths. */
static void relax(network *net, int node)
{
    bool solved = net->degree[node] == BS_SOLVED;

    net->least[node] = solved ? 0 : net->least[node];
    net->paths[node] = solved;
    for (int i = 0; !solved && i < net->degree[node]; i++) {
        uint32_t next = net->to[node][i];

        net->paths[node] += net->paths[next];
        if (net->least[next] != INT64_MAX)
            net->least[node] = BSI_MIN(net->least[node], net->least[next] + net->cost[node][i]);
    }
}

static bs_problem any_network(session *s, network *net, bool acyclic)
{
    bool weighted = below(s, 2);
    int shift = below(s, 56);

    for (int node = 0; node < NODES; node++) {
        int first = acyclic ? BSI_MIN(node + 1, NODES - 1) : 0;

        net->degree[node] = node == NODES - 1 ? BS_SOLVED : DEGREE - below(s, DEGREE + 1);
        net->least[node] = INT64_MAX;
        for (int i = 0; i < DEGREE; i++) {
            net->to[node][i] = (uint32_t)(first + below(s, NODES - first));
            net->cost[node][i] = weighted ? (int64_t)below(s, 8) << shift : 1;
        }
    }
    for (int step = 0; step < NODES * NODES; step++)
        relax(net, step % NODES);
    for (int node = 0; node < NODES; node++)
        net->guess[node] = net->least[node] / (1 + below(s, 4)) * below(s, 2);
    return (bs_problem){sizeof(bs_problem),
                        sizeof(uint32_t),
                        DEGREE,
                        net,
                        list,
                        apply,
                        .key_size = sizeof(uint32_t),
                        .remaining = below(s, 2) ? remaining : NULL,
                        .move_cost = weighted ? move_cost : NULL};
}

static void find(bs_path *path, const network *net)
{
    const bs_solution *solution;
    bs_status status = bs_path_find(path, &solution);
    int64_t bound;

    explained(status, bs_path_error(path));
    REQUIRE(status != BS_ECONTRACT && (status == BS_OK) == (solution != NULL));
    REQUIRE(status != BS_DONE || net->least[0] == INT64_MAX);
    REQUIRE(!solution || solution->cost == net->least[0]);
    if (status == BS_LIMIT && bs_path_stat(path, BS_PATH_STAT_LOWER_BOUND, &bound) == BS_OK)
        REQUIRE(bound <= net->least[0]);
}

void search_paths(session *s, puzzle_handles *h)
{
    network net = {0};
    bs_problem problem = any_network(s, &net, false);
    bs_path *path;
    bs_error error;

    (void)h;
    if (!explained(bs_path_new(&path, &problem, &(uint32_t){0}, &s->allocator, &error), &error))
        return;
    for (int calls = below(s, MOST_CALLS); calls > 0; calls--) {
        bs_option option = below(s, 2) ? BS_OPT_PATH_METHOD : any_option(s);

        bs_path_set(path, BS_OPT_NODE_LIMIT, 1 + below(s, NODE_LIMIT));
        if (below(s, 2))
            explained(bs_path_set(path, option, value_for(s, option)), bs_path_error(path));
        bs_path_stop(below(s, 16) == 1 ? path : NULL);
        if (below(s, 8) == 1)
            explained(bs_path_explore(path, NULL, NULL), bs_path_error(path));
        else
            find(path, &net);
    }
    bs_path_free(path);
}

void count_paths(session *s, puzzle_handles *h)
{
    network net = {0};
    bs_problem problem = any_network(s, &net, true);
    bs_search *search;
    bs_error error;
    bs_count total;

    (void)h;
    if (!explained(bs_search_new(&search, &problem, &(uint32_t){0}, &s->allocator, &error), &error))
        return;
    for (int calls = below(s, MOST_CALLS); calls > 0; calls--) {
        bs_option option = any_option(s);

        bs_search_set(search, BS_OPT_NODE_LIMIT, 1 + below(s, NODE_LIMIT));
        explained(bs_search_set(search, option, value_for(s, option)), bs_search_error(search));
        explained(bs_search_run(search, NULL, NULL), bs_search_error(search));
        if (bs_search_total(search, &total) == BS_OK)
            REQUIRE(total.low == net.paths[0] && total.high == 0);
    }
    bs_search_free(search);
}
