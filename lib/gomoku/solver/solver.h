/* lib/gomoku/solver/solver.h: one run of the solver, and the parts that it is made of.
 *
 * Guesses only ever order the work. A win rests on complete lists of defences, and "none" on
 * complete lists of attacks. Lists live on the heap, so a deep line needs little stack. */
#ifndef BSI_SOLVER_H
#define BSI_SOLVER_H

#include "gomoku/board/move.h"
#include "gomoku/board/threats.h"
#include "gomoku/solver/table.h"

#include <boardsearch/gomoku/solver.h>

/* Each search is tried at rising levels. Only the last leaves nothing out. */
enum { BSI_LEVELS = 3, BSI_LAST_LEVEL = BSI_LEVELS - 1 };

/* In place of a move: the same position at the next level. */
enum { BSI_NEXT_LEVEL = BSI_NO_CELL };

enum { BSI_ATTACKER, BSI_DEFENDER };

/* What is known of a position. */
typedef struct bsi_outlook {
    uint32_t work[2]; /* The proof and disproof numbers: what each side has left to show. */
    int plies;        /* Of the line, once the attacker has won. */
} bsi_outlook;

typedef struct bsi_branch {
    bsi_outlook outlook;
    uint16_t cell;
    uint16_t cost; /* Added to the proof number until the branch is settled. */
} bsi_branch;

typedef struct bsi_prover {
    bsi_position position;
    bs_colour attacker;
    bsi_notes table;

    /* Stacks, with a list for each position on the current path. */
    uint16_t *fours;
    bsi_branch *branches;
    int height; /* Of that path, in the search for threats. */

    uint16_t line[BSI_MAX_PLIES]; /* By ply: the last win by fours that was found. */
    int line_end;
    bool wants_zone;
    bsi_cells zone; /* The quiet moves that might have spoilt that win. */

    bs_solver *solver;
    uint64_t nodes;
    uint64_t next_check;
    uint64_t patience; /* The count of nodes at which searches for fours give up. */
    bs_status status;  /* Once it is not BS_OK, every search unwinds. */
} bsi_prover;

/* Sets up a run under the limits of `solver`, or returns NULL if memory is short. */
bsi_prover *bsi_prover_new(bs_solver *solver, const bs_board *board, bs_attack attack);
void bsi_prover_free(bsi_prover *prover);

/* Checks the limits, reports progress and sets `status`. Returns false if the run must end. */
bool bsi_prover_check(bsi_prover *prover);

/* Counts a node, or returns false if the run must end. */
static inline bool bsi_prover_visit(bsi_prover *prover)
{
    if (prover->nodes >= prover->next_check && !bsi_prover_check(prover))
        return false;
    prover->nodes++;
    return true;
}

/* Whether the side to move wins by fours. Unknown means that a higher level is needed. */
bs_verdict bsi_prove_fours(bsi_prover *prover, int level);

/* Whether `cell` is within four points of the last move of the side to move, on a line with it. */
bool bsi_follows_on(const bsi_position *position, int cell);

/* Whether the side to move wins by threats. A win leaves the whole line in `line`. */
bs_verdict bsi_prove_threats(bsi_prover *prover);

/* These add to *zone the earlier moves of the defender that could change one step of a win by
 * fours. The step is the next move: the attacker's four, or the defender's block. */
void bsi_zone_add_four(bsi_position *position, int cell, bsi_cells *zone);
void bsi_zone_add_block(bsi_position *position, int cell, bsi_cells *zone);

/* These list a position's branches at `level` and return their number. A side with none has lost;
 * -1 means that the side to move has won outright. */
int bsi_list_attacks(bsi_prover *prover, int level, bsi_branch *branches);
int bsi_list_defences(bsi_prover *prover, int level, bsi_branch *branches);

#endif
