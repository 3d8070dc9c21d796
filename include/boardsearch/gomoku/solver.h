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

/* Called every 32768 nodes. Returns 0 to go on, a positive value to stop the search or a negative
 * one to fail it. */
typedef int bs_solver_progress(void *context, uint64_t nodes, int64_t milliseconds);

/* A NULL `progress` removes the callback. */
BS_API bs_status bs_solver_on_progress(bs_solver *solver, bs_solver_progress *progress,
                                       void *context);

/* Looks for a forced win for the side to move. Returns BS_OK with a win or none, BS_LIMIT or
 * BS_STOPPED with BS_VERDICT_UNKNOWN, or an error such as BS_EGAMEOVER. */
BS_API bs_status bs_solver_run(bs_solver *solver, const bs_board *board, bs_attack attack,
                               bs_proof *proof);

/* Looks for the quickest win against the longest defence, and stores its length with the five in
 * *plies, or 0. After BS_LIMIT or BS_STOPPED a win is the shortest so far, and takes at most that
 * long. */
BS_API bs_status bs_solver_shortest(bs_solver *solver, const bs_board *board, bs_attack attack,
                                    bs_proof *proof, int *plies);

typedef enum bs_effect {
    BS_EFFECT_UNKNOWN = 0, /* The search was cut short. */
    BS_EFFECT_FAILS = 1,   /* It starts no such win, or as a defence it allows one. */
    BS_EFFECT_WINS = 2,
    BS_EFFECT_HOLDS = 3,
    BS_EFFECT_DELAYS = 4 /* A four that holds only until it is blocked. */
} bs_effect;

/* What each legal move does. The moves are ordered by column and then by row, without the pass. */
typedef struct bs_survey {
    bs_proof proof; /* The attacker's win, and the nodes and time of the whole call. */
    int count;
    bs_point moves[BS_BOARD_MAX_POINTS];
    bs_effect effects[BS_BOARD_MAX_POINTS];
} bs_survey;

/* These find every move that starts a win, and every move after which the opponent has none. For a
 * defence the proof is the threat: the opponent's win after a pass. After BS_LIMIT or BS_STOPPED,
 * whatever is not marked unknown is still true. */
BS_API bs_status bs_solver_all(bs_solver *solver, const bs_board *board, bs_attack attack,
                               bs_survey *survey);
BS_API bs_status bs_solver_defend(bs_solver *solver, const bs_board *board, bs_attack attack,
                                  bs_survey *survey);

/* A move of a whole proof. Nodes are named by their places in the tree's array. */
typedef struct bs_proof_node {
    bs_point move; /* The defender's pass stands for every move that is not among its siblings. */
    int parent;    /* An earlier node, or -1 for the first. */
    int same_as;   /* An earlier node with the same position, where the proof goes on; or -1. */
} bs_proof_node;

typedef struct bs_proof_tree {
    uint64_t nodes; /* Those searched. */
    int64_t milliseconds;
    int count;
    const bs_proof_node *moves; /* Depth first. The solver keeps them until its next tree. */
} bs_proof_tree;

/* Finds an answer to every defence, for a win within `plies` unless that is 0. The main line
 * follows that of `proof`, which may be NULL, for as long as that wins. Returns BS_OK with the
 * tree, or with an empty one BS_DONE if there is no such win, BS_LIMIT or BS_STOPPED; or an error
 * such as BS_ETOOBIG. bs_record_new_proof() makes a record of it. */
BS_API bs_status bs_solver_tree(bs_solver *solver, const bs_board *board, bs_attack attack,
                                const bs_proof *proof, int plies, bs_proof_tree *tree);

/* Ends the running search, or else the next one. Safe from any thread and in a signal handler.
 * Accepts NULL. */
BS_API void bs_solver_stop(bs_solver *solver);

#ifdef __cplusplus
}
#endif

#endif
