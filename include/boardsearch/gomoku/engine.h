/* Choosing Gomoku moves with a timed, selective search. This header also brings in the exact
 * search and the solver. */
#ifndef BOARDSEARCH_GOMOKU_ENGINE_H
#define BOARDSEARCH_GOMOKU_ENGINE_H

#include <boardsearch/gomoku/choice.h>
#include <boardsearch/gomoku/exact.h>
#include <boardsearch/gomoku/opening.h>
#include <boardsearch/gomoku/solver.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The plies to a forced win, minus the plies to a forced loss, or 0 for an estimate. */
BS_API int bs_score_plies(int score);

/* The chance of winning that an engine's score stands for, 0 to 1, a draw counting as a half. */
BS_API double bs_score_chance(int score);

#define BS_ENGINE_MAX_DEPTH 100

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

/* A question about a position. With all but `size` zero it asks for the best move. */
typedef struct bs_analysis {
    size_t size;          /* sizeof(bs_analysis) */
    const bs_point *only; /* The moves that a line may start with, unless there are none. */
    size_t only_count;
    const bs_point *except; /* The moves that no line may start with. */
    size_t except_count;
    int balance; /* 1 or 2 asks for that many moves in a row that come nearest `score`. */
    int score;   /* For the side to move, like the answer's. */
} bs_analysis;

/* As bs_engine_search() and bs_engine_start(), for a question. A score is that of its own line, so
 * a loss says nothing of the moves that were left out. These also return BS_EOFFBOARD and
 * BS_EOCCUPIED, and BS_EINVAL if no move is left. */
BS_API bs_status bs_engine_analyse(bs_engine *engine, const bs_board *board,
                                   const bs_analysis *analysis, bs_choice *choice);
BS_API bs_status bs_engine_start_analysis(bs_engine *engine, const bs_board *board,
                                          const bs_analysis *analysis);

/* The best move so far, without waiting, from any thread. Returns BS_OK while the search runs and
 * BS_DONE once it has ended; BS_ESTATE if there has been none. */
BS_API bs_status bs_engine_poll(bs_engine *engine, bs_choice *choice);

/* Waits for the search that was started, and returns as bs_engine_search() does. */
BS_API bs_status bs_engine_finish(bs_engine *engine, bs_choice *choice);

/* Ends the running search, or else the next one unless the engine is cleared first. Safe from any
 * thread and in a signal handler. Accepts NULL. */
BS_API void bs_engine_stop(bs_engine *engine);

#define BS_MAX_ACTIONS 24

/* All that one player does until the other is due. */
typedef struct bs_actions {
    int count;
    bs_action actions[BS_MAX_ACTIONS]; /* Each for bs_opening_act(), in order. */
    int score;                         /* For White, as the engine expects the opening to end. */
} bs_actions;

/* Takes the turn of whoever is due under any opening rule, from any step. It ends with an ordinary
 * move if one falls to that player. The engine's limits cover the whole call, and its seed varies
 * the choices. Returns as bs_engine_search() does, or BS_EINVAL as bs_opening_turn() does. */
BS_API bs_status bs_engine_opening(bs_engine *engine, const bs_opening *opening,
                                   const bs_board *board, bs_actions *turn);

/* The same turn on a thread of its own, as bs_engine_start() and bs_engine_finish() are for a move.
 * Meanwhile bs_engine_poll() gives the last report, with a `length` of 0 before the first. */
BS_API bs_status bs_engine_start_opening(bs_engine *engine, const bs_opening *opening,
                                         const bs_board *board);
BS_API bs_status bs_engine_finish_opening(bs_engine *engine, bs_actions *turn);

/* A turn of the Swap2 opening. */
typedef struct bs_swap2 {
    bs_colour colour; /* The one that the engine takes, or BS_EMPTY to let the opponent choose. */
    int count;        /* Of moves: 0 with Black, 1 with White, and otherwise 2 or 3. */
    bs_point moves[3];
    int score; /* For White, where the colours are chosen. */
} bs_swap2;

/* As bs_engine_opening() for Swap2, from the stones alone: none, or three or five with White to
 * move. Any other board gives BS_EINVAL. */
BS_API bs_status bs_engine_swap2(bs_engine *engine, const bs_board *board, bs_swap2 *turn);

#ifdef __cplusplus
}
#endif

#endif
