/* Choosing Gomoku moves with a timed, selective search, and proving forced wins. */
#ifndef BOARDSEARCH_GOMOKU_ENGINE_H
#define BOARDSEARCH_GOMOKU_ENGINE_H

#include <boardsearch/gomoku/board.h>
#include <boardsearch/minimax.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A score is for the side to move. A forced win in n plies scores BS_GOMOKU_WIN - n and a forced
 * loss the negative of that; all other scores are within BS_GOMOKU_MAX_ESTIMATE of zero. */
#define BS_GOMOKU_WIN 30000
#define BS_GOMOKU_MAX_ESTIMATE 20000

/* The plies to a forced win, minus the plies to a forced loss, or 0 for an estimate. */
BS_API int bs_score_plies(int score);

/* The chance of winning that an engine's score stands for, 0 to 1, a draw counting as a half. */
BS_API double bs_score_chance(int score);

#define BS_ENGINE_MAX_DEPTH 100
#define BS_MAX_LINE BS_BOARD_MAX_POINTS

/* A move and the reasons for it. */
typedef struct bs_choice {
    bs_point move;
    int score;
    int depth; /* The last that was searched in full. */
    uint64_t nodes;
    int64_t milliseconds;
    int length;
    bs_point line[BS_MAX_LINE]; /* The play that the search expects, starting with `move`. */
} bs_choice;

/* The best move found in the time given, in one call. Returns BS_OK, BS_EINVAL, BS_EGAMEOVER or
 * BS_ENOMEM. */
BS_API bs_status bs_gomoku_best(const bs_board *board, int64_t milliseconds, bs_choice *choice,
                                bs_error *error);

typedef struct bs_engine bs_engine; /* One thread at a time may use a handle. */

/* Creates an engine for any board and rule. A NULL `allocator` selects the C library's. The caller
 * releases *out with bs_engine_free(). On failure *out is NULL. */
BS_API bs_status bs_engine_new(bs_engine **out, const bs_allocator *allocator, bs_error *error);
BS_API void bs_engine_free(bs_engine *engine); /* Accepts NULL. */

/* Why the handle's last failed call failed. */
BS_API const bs_error *bs_engine_error(const bs_engine *engine);

#define BS_MAX_LEVEL 10

enum {
    BS_OPT_LEVEL = 500, /* 1, for a beginner, to BS_MAX_LEVEL, the default. */
    BS_OPT_LINES = 501  /* How many of the best moves to find a line for; 1 by default. */
};

/* Takes those two and all the options of base.h. The memory limit sizes the hash table. An engine
 * that was never given a time, node or depth limit thinks for a second at most. */
BS_API bs_status bs_engine_set(bs_engine *engine, bs_option option, int64_t value);

/* Called after each depth for each line, the best first with `rank` 0. Returns 0 to go on, a
 * positive value to stop the search or a negative one to fail it. */
typedef int bs_engine_progress(void *context, int rank, const bs_choice *choice);

/* A NULL `progress` removes the callback. */
BS_API bs_status bs_engine_on_progress(bs_engine *engine, bs_engine_progress *progress,
                                       void *context);

/* Forgets what earlier searches found, and a stop that none has reported. */
BS_API bs_status bs_engine_clear(bs_engine *engine);

/* Searches until a limit is reached or the result is certain. Returns BS_OK, or BS_STOPPED after
 * bs_engine_stop(); either way *choice has a legal move. */
BS_API bs_status bs_engine_search(bs_engine *engine, const bs_board *board, bs_choice *choice);

/* A line of the last search, the best at `rank` 0. Returns BS_OK, or BS_DONE past the last. */
BS_API bs_status bs_engine_line(bs_engine *engine, int rank, bs_choice *choice);

/* Starts a search of a copy of `board` on a thread of its own, where progress is also reported.
 * Until bs_engine_finish(), the engine may only be polled, stopped or freed. */
BS_API bs_status bs_engine_start(bs_engine *engine, const bs_board *board);

/* The best move so far, without waiting, from any thread. Returns BS_OK while the search runs and
 * BS_DONE once it has ended; BS_ESTATE if there has been none. */
BS_API bs_status bs_engine_poll(bs_engine *engine, bs_choice *choice);

/* Waits for the search that was started, and returns as bs_engine_search() does. */
BS_API bs_status bs_engine_finish(bs_engine *engine, bs_choice *choice);

/* Ends the running search, or else the next one unless the engine is cleared first. Safe from any
 * thread and in a signal handler. Accepts NULL. */
BS_API void bs_engine_stop(bs_engine *engine);

/* A turn of the Swap2 opening. */
typedef struct bs_swap2 {
    bs_colour colour; /* The one that the engine takes, or BS_EMPTY to let the opponent choose. */
    int count;        /* Of moves: 0 with Black, 1 with White, and otherwise 2 or 3. */
    bs_point moves[3];
    int score; /* For White, where the colours are chosen. */
} bs_swap2;

/* Offers three balanced stones for an empty board, or answers a board of three or five stones with
 * White to move. The engine's limits cover the whole call, and its seed varies the stones. Returns
 * as bs_engine_search() does, or BS_EINVAL for any other board. */
BS_API bs_status bs_engine_swap2(bs_engine *engine, const bs_board *board, bs_swap2 *turn);

/* The moves that an attacker may use in a proof. */
typedef enum bs_attack {
    BS_VCF = 0, /* Fours. */
    BS_VCT = 1  /* Fours, and moves that would leave a win by fours if the defender passed. */
} bs_attack;

typedef enum bs_verdict {
    BS_VERDICT_UNKNOWN = 0, /* The search was cut short. */
    BS_VERDICT_WIN = 1,
    BS_VERDICT_NONE = 2 /* No such attack wins: all were tried. */
} bs_verdict;

/* Whether the side to move has a forced win. */
typedef struct bs_proof {
    bs_verdict verdict;
    uint64_t nodes;
    int64_t milliseconds;
    int length;                 /* 0 unless it is a win. */
    bs_point line[BS_MAX_LINE]; /* Ends with a five, or with a four that no legal move stops. */
} bs_proof;

/* Looks for a forced win in one call, with no time limit if `milliseconds` is 0. Returns as
 * bs_solver_run() does. */
BS_API bs_status bs_gomoku_solve(const bs_board *board, bs_attack attack, int64_t milliseconds,
                                 bs_proof *proof, bs_error *error);

typedef struct bs_solver bs_solver; /* One thread at a time may use a handle. */

/* Creates a solver for any board and rule. A NULL `allocator` selects the C library's. The caller
 * releases *out with bs_solver_free(). On failure *out is NULL. */
BS_API bs_status bs_solver_new(bs_solver **out, const bs_allocator *allocator, bs_error *error);
BS_API void bs_solver_free(bs_solver *solver); /* Accepts NULL. */

/* Why the handle's last failed call failed. */
BS_API const bs_error *bs_solver_error(const bs_solver *solver);

/* Takes the node and time limits, which are off by default, and the memory limit, which caps the
 * hash table. */
BS_API bs_status bs_solver_set(bs_solver *solver, bs_option option, int64_t value);

/* Called many times a second. Returns 0 to go on, a positive value to stop the search or a negative
 * one to fail it. */
typedef int bs_solver_progress(void *context, uint64_t nodes, int64_t milliseconds);

/* A NULL `progress` removes the callback. */
BS_API bs_status bs_solver_on_progress(bs_solver *solver, bs_solver_progress *progress,
                                       void *context);

/* Looks for a forced win for the side to move. Returns BS_OK with a win or none, BS_LIMIT or
 * BS_STOPPED with BS_VERDICT_UNKNOWN, or an error such as BS_EGAMEOVER. */
BS_API bs_status bs_solver_run(bs_solver *solver, const bs_board *board, bs_attack attack,
                               bs_proof *proof);

/* Ends the running search, or else the next one. Safe from any thread and in a signal handler.
 * Accepts NULL. */
BS_API void bs_solver_stop(bs_solver *solver);

/* A `reach` that takes in the whole board, even an empty one. */
#define BS_EVERY_POINT BS_BOARD_MAX_SIZE

/* How the exact search plays. Zero is the default for every field but the first. */
typedef struct bs_gomoku_minimax_options {
    size_t size; /* sizeof(bs_gomoku_minimax_options) */
    int reach;   /* Tries the points within this many rows and columns of a stone; 0 selects 2. */

    /* The worth of an unfinished game to the side to move, within BS_GOMOKU_MAX_ESTIMATE of zero,
     * or BS_MINIMAX_FAIL. It may depend on the stones and the turn, but not on their history. */
    int (*evaluate)(void *context, const bs_board *board);

    /* Called after each depth. Returns 0 to go on, a positive value to stop the search or a
     * negative one to fail it. */
    int (*progress)(void *context, const bs_choice *choice);
    void *context;
} bs_gomoku_minimax_options;

/* The best move by minimax, exact to `depth` plies, in one call. A forced win or loss is proved
 * against every point, whatever the reach. `options` may be NULL. Returns as
 * bs_gomoku_minimax_with() does. */
BS_API bs_status bs_gomoku_minimax(const bs_board *board, int depth,
                                   const bs_gomoku_minimax_options *options, bs_choice *choice,
                                   bs_error *error);

/* The same under the limits of `minimax`, which also serves to stop it and holds any error. Returns
 * BS_OK, BS_LIMIT or BS_STOPPED, each with a legal move in *choice, or an error such as
 * BS_EGAMEOVER. */
BS_API bs_status bs_gomoku_minimax_with(bs_minimax *minimax, const bs_board *board,
                                        const bs_gomoku_minimax_options *options,
                                        bs_choice *choice);

#ifdef __cplusplus
}
#endif

#endif
