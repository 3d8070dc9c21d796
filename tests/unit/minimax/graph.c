#include "graph.h"

#include "base/random.h"

#include <check.h>

enum { ENDS, BRANCHES, OUTCOME, ESTIMATE, TARGET, AGAIN = TARGET + GRAPH_MAX_MOVES };

/* A fixed random number below `bound` for each fact about the present place. */
static int fact(const graph *state, int which, int bound)
{
    uint64_t seed = bsi_mix(state->seed) + (uint64_t)state->place * 64 + (uint64_t)which;

    return (int)bsi_random_below(&seed, (uint32_t)bound);
}

static bool is_over(const graph *state)
{
    return state->place != 0 && state->end_every && fact(state, ENDS, state->end_every) == 0;
}

static int list_moves(void *state, int *moves)
{
    int count = is_over(state) ? 0 : 2 + fact(state, BRANCHES, GRAPH_MAX_MOVES - 1);

    for (int i = 0; i < count; i++)
        moves[i] = -i;
    return count;
}

static int play(void *context, int move)
{
    graph *state = context;
    bool again = fact(state, AGAIN - move, 6) == 0;

    state->trail[state->plies++] = state->place;
    state->place = fact(state, TARGET - move, state->places);
    return again ? BS_MINIMAX_AGAIN : 0;
}

static void undo(void *context, int move)
{
    graph *state = context;

    (void)move;
    state->place = state->trail[--state->plies];
}

static int evaluate(void *context)
{
    const graph *state = context;
    int outcome = is_over(state) ? fact(state, OUTCOME, 3) - 1 : 0;

    return outcome ? outcome * BS_MINIMAX_WIN
                   : fact(state, ESTIMATE, 2 * state->spread + 1) - state->spread;
}

static uint64_t hash(void *state)
{
    return (uint64_t)((const graph *)state)->place;
}

const bs_minimax_game graph_game = {.size = sizeof(bs_minimax_game),
                                    .state_size = sizeof(graph),
                                    .max_moves = GRAPH_MAX_MOVES,
                                    .moves = list_moves,
                                    .play = play,
                                    .undo = undo,
                                    .evaluate = evaluate,
                                    .hash = hash};

graph random_graph(uint64_t seed)
{
    static const int spreads[] = {1, 10, BS_MINIMAX_MAX_ESTIMATE};

    return (graph){.seed = seed,
                   .places = 8 + (int)(seed % 97),
                   .spread = spreads[seed % 3],
                   .end_every = 3 + (int)(seed % 11)};
}

static int leaf_value(graph *state)
{
    int score = evaluate(state);

    return score - score / BS_MINIMAX_WIN * state->plies;
}

int plain_minimax(graph *state, int depth)
{
    int moves[GRAPH_MAX_MOVES];
    int count = depth > 0 ? list_moves(state, moves) : 0;
    int best = count == 0 ? leaf_value(state) : -BS_MINIMAX_WIN;

    for (int i = 0; i < count; i++) {
        int sign = play(state, moves[i]) ? 1 : -1;
        int score = sign * plain_minimax(state, depth - 1);
        undo(state, moves[i]);
        best = score > best ? score : best;
    }
    return best;
}

void assert_exact(graph state, const bs_minimax_result *result)
{
    int moves[GRAPH_MAX_MOVES];
    int sign = 1;
    bool best_play = true;

    ck_assert_int_eq(result->score, plain_minimax(&state, result->depth));
    for (int ply = 0; ply < result->length && best_play; ply++) {
        best_play = result->line[ply] <= 0 && -result->line[ply] < list_moves(&state, moves);
        sign *= play(&state, result->line[ply]) ? 1 : -1;
        best_play &= sign * plain_minimax(&state, result->depth - ply - 1) == result->score;
    }
    ck_assert_msg(best_play && result->move == result->line[0] &&
                      (result->length == result->depth || is_over(&state)),
                  "the line does not lead to the score in game %d", (int)state.seed);
}
