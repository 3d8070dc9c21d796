/* lib/gomoku/exact/position.h: Gomoku as a game for the generic minimax.
 *
 * Moves are made and unmade in place, with an incremental evaluation and Zobrist key. Invariant:
 * `past` holds the summary from before each of the `plies` moves, so undoing restores it whole. */
#ifndef BSI_EXACT_POSITION_H
#define BSI_EXACT_POSITION_H

#include "gomoku/board/move.h"

#include <boardsearch/minimax.h>

/* What a move changes, besides its cell and its spans. */
typedef struct bsi_exact_summary {
    uint64_t hash; /* The Zobrist key of the stones. */
    int balance;   /* The worth of Black's spans less that of White's. */
    int empty;
    bs_colour turn;
    bool lost; /* By the side to move. */
} bsi_exact_summary;

typedef struct bsi_exact {
    bsi_grid grid;
    uint8_t spans[BSI_DIRECTIONS][BSI_CELLS]; /* The five points that start at each cell. */
    uint32_t rows[BS_BOARD_MAX_SIZE];         /* A bit for each stone. */
    int size;
    int reach; /* Moves are tried within this many rows and columns of a stone. */
    bs_rule rule;
    bsi_exact_summary now;
    int plies;
    bsi_exact_summary past[BS_MINIMAX_MAX_DEPTH];
} bsi_exact;

/* The game on `board` must not be over. */
void bsi_exact_init(bsi_exact *position, const bs_board *board, int reach);

/* These take a bsi_exact, and are the callbacks of a bs_minimax_game. */
int bsi_exact_moves(void *state, int *moves); /* Those within reach, if there are any. */
int bsi_exact_every_move(void *state, int *moves);
int bsi_exact_play(void *state, int move);
void bsi_exact_undo(void *state, int move);
int bsi_exact_evaluate(void *state);
uint64_t bsi_exact_hash(void *state);

static inline bool bsi_exact_over(const bsi_exact *position)
{
    return position->now.lost || position->now.empty == 0;
}

#endif
