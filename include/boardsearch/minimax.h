/* Minimax for any two-player game: exact to a given depth, or to the end of the game. */
#ifndef BOARDSEARCH_MINIMAX_H
#define BOARDSEARCH_MINIMAX_H

#include <boardsearch/base.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BS_MINIMAX_MAX_DEPTH 255
#define BS_MINIMAX_MAX_MOVES 1000000
#define BS_MINIMAX_MAX_PLIES 1000000 /* Of a game that is solved. */

/* A score is for the side to move. A forced win in n plies scores BS_MINIMAX_WIN - n and a forced
 * loss the negative of that; all other scores are within BS_MINIMAX_MAX_ESTIMATE of zero. */
#define BS_MINIMAX_WIN 1000000000
#define BS_MINIMAX_MAX_ESTIMATE 900000000

/* Any of a game's callbacks that returns an int fails the search by returning this. */
#define BS_MINIMAX_FAIL (-BS_MINIMAX_WIN - 1)

/* What `play` returns for a move that earns its player another turn. */
#define BS_MINIMAX_AGAIN 1

typedef struct bs_minimax_result {
    int move;
    int score;
    int depth;      /* The last that was searched in full; after a solve, `length`. */
    bool certain;   /* No deeper search can change the score. */
    uint64_t nodes; /* Moves played, over all depths. */
    int64_t milliseconds;
    int length;
    int line[BS_MINIMAX_MAX_DEPTH]; /* Best play by both sides, starting with `move`. */
} bs_minimax_result;

/* The rules of a game. A move is any int that the game chooses. */
typedef struct bs_minimax_game {
    size_t size;       /* sizeof(bs_minimax_game) */
    size_t state_size; /* Bytes to copy: before each move without `undo`, and for each thread. */
    int max_moves;     /* The most that `moves` ever lists. */

    /* Lists the moves, the likeliest first, and returns how many: 0 when the game is over. */
    int (*moves)(void *state, int *moves);

    /* Returns 0 when the turn passes, BS_MINIMAX_AGAIN when it does not. A negative value fails
     * the search, and the move is not undone. */
    int (*play)(void *state, int move);

    /* Optional. Takes back the last move played. */
    void (*undo)(void *state, int move);

    /* The worth of the state to the side to move: an estimate or, only when the game is over,
     * BS_MINIMAX_WIN or -BS_MINIMAX_WIN. */
    int (*evaluate)(void *state);

    /* Optional; turns the transposition table on. States with equal hashes are taken to be equal,
     * so it must cover all that the other callbacks depend on, such as the side to move. */
    uint64_t (*hash)(void *state);

    /* Optional. Called with the starting state after each depth, or each bound that a solve
     * proves. Returns 0 to go on, a positive value to stop or a negative one to fail. */
    int (*progress)(void *state, const bs_minimax_result *result);

    /* Optional. Data that all states share, for the callbacks below. A `context_size` other than 0
     * promises that the game changes only with these bytes, so that scores can outlast a call. */
    void *context;
    size_t context_size;

    /* Each may be given in place of its namesake above. */
    int (*moves_with)(void *context, void *state, int *moves);
    int (*play_with)(void *context, void *state, int move);
    void (*undo_with)(void *context, void *state, int move);
    int (*evaluate_with)(void *context, void *state);
    uint64_t (*hash_with)(void *context, void *state);
    int (*progress_with)(void *context, void *state, const bs_minimax_result *result);

    /* Optional, for solving. Raises *lower or reduces *upper, which start at -BS_MINIMAX_WIN and
     * BS_MINIMAX_WIN, around the state's score under perfect play. The game may be over. */
    void (*bound)(void *context, void *state, int *lower, int *upper);

    /* Optional, and only with `undo`. They make a state for another thread, or NULL if memory is
     * short, and free it. Without them, a thread gets a copy of `state_size` bytes. */
    void *(*clone)(void *context, void *state);
    void (*release)(void *context, void *state);
} bs_minimax_game;

/* The best move at `depth` plies, in one call. Returns as bs_minimax_search() does. */
BS_API bs_status bs_minimax_best(const bs_minimax_game *game, void *state, int depth,
                                 bs_minimax_result *result, bs_error *error);

typedef struct bs_minimax bs_minimax; /* One thread at a time may use a handle. */

/* Creates a search for any game. A NULL `allocator` selects the C library's. The caller releases
 * *out with bs_minimax_free(). On failure *out is NULL. */
BS_API bs_status bs_minimax_new(bs_minimax **out, const bs_allocator *allocator, bs_error *error);
BS_API void bs_minimax_free(bs_minimax *minimax); /* Accepts NULL. */

/* Why the handle's last failed call failed. */
BS_API const bs_error *bs_minimax_error(const bs_minimax *minimax);

/* Each is 0, the default, or 1. */
enum {
    BS_OPT_OUTCOME_ONLY = 400,    /* A solve scores only 1, 0 or -1: a win, a draw or a loss. */
    BS_OPT_SCORE_ALL_MOVES = 401, /* Finds the scores for bs_minimax_scores(). */
    BS_OPT_UNFINISHED_DEPTH = 402 /* A search cut short may give a better move of the next depth. */
};

/* Takes those, BS_OPT_DEPTH_LIMIT (1 to BS_MINIMAX_MAX_DEPTH; 0, the default, for the most),
 * BS_OPT_NODE_LIMIT, BS_OPT_TIME_LIMIT, BS_OPT_MEMORY_LIMIT (64 MiB; 0 for no table),
 * BS_OPT_THREADS and BS_OPT_SEED, which varies the choice among equally good moves. */
BS_API bs_status bs_minimax_set(bs_minimax *minimax, bs_option option, int64_t value);

/* Searches one ply deeper at a time, and leaves `state` as it found it. Returns BS_OK at the depth
 * limit or once the score is certain, BS_LIMIT or BS_STOPPED when cut short, or an error:
 * BS_EGAMEOVER if there is no move. However it ends, *result is that of the last depth finished,
 * unless BS_OPT_UNFINISHED_DEPTH is set; at depth 0 that is the first move listed and the state's
 * own evaluation. */
BS_API bs_status bs_minimax_search(bs_minimax *minimax, const bs_minimax_game *game, void *state,
                                   bs_minimax_result *result);

/* Searches to the end of the game, whatever the depth limit. Returns as bs_minimax_search() does,
 * with BS_ECONTRACT if play goes round in a circle. The line stops at BS_MINIMAX_MAX_DEPTH. */
BS_API bs_status bs_minimax_solve(bs_minimax *minimax, const bs_minimax_game *game, void *state,
                                  bs_minimax_result *result);

/* What the last call proved, even if it was cut short: the score under perfect play is from *lower
 * to *upper. Returns BS_OK, BS_EINVAL or BS_EBUSY. */
BS_API bs_status bs_minimax_bounds(bs_minimax *minimax, int *lower, int *upper);

/* Writes up to `capacity` of the moves that the last call scored under BS_OPT_SCORE_ALL_MOVES, in
 * the game's order, with their scores. Returns how many it scored, BS_EINVAL or BS_EBUSY. */
BS_API int bs_minimax_scores(bs_minimax *minimax, int *moves, int *scores, int capacity);

/* Empties the transposition table, which otherwise lasts from call to call on the same game.
 * Returns BS_OK, BS_EINVAL or BS_EBUSY. */
BS_API bs_status bs_minimax_clear(bs_minimax *minimax);

/* Ends the running search, or else the next one. Safe from any thread and in a signal handler.
 * Accepts NULL. */
BS_API void bs_minimax_stop(bs_minimax *minimax);

#ifdef __cplusplus
}
#endif

#endif
