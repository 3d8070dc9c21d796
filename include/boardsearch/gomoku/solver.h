/* Proving forced wins in Gomoku, by fours (VCF) or by threats (VCT). */
#ifndef BOARDSEARCH_GOMOKU_SOLVER_H
#define BOARDSEARCH_GOMOKU_SOLVER_H

#include <boardsearch/gomoku/choice.h>

#ifdef __cplusplus
extern "C" {
#endif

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
 * transposition table. */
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

#ifdef __cplusplus
}
#endif

#endif
