/* lib/gomoku/board/position.h: a board for searching, which knows what every move would make.
 *
 * Making and unmaking a move update the patterns, the threats and the Zobrist key incrementally.
 *
 * Invariant: each empty cell's state and threats match the stones. An occupied cell keeps the
 * state that it last had, which is right again by the time that its stone is taken back. */
#ifndef BSI_POSITION_H
#define BSI_POSITION_H

#include "base/random.h"
#include "gomoku/board/cells.h"
#include "gomoku/board/lines.h"

enum {
    BSI_NO_CELL = 0,                    /* Also a pass. */
    BSI_MAX_PLIES = 2 * BSI_MAX_POINTS, /* A pass between any two stones. */
    BSI_COUNTED_THREATS = 6,            /* Those up to BSI_FIVE. */
    BSI_THREAT_COUNT_BITS = 10
};

_Static_assert(BSI_FIVE == 1 << (BSI_COUNTED_THREATS - 1), "the five is the last to be counted");
_Static_assert(BSI_MAX_POINTS < 1 << BSI_THREAT_COUNT_BITS, "a count must not overflow its field");

/* What a stone would make at one empty cell. */
typedef struct bsi_cell_state {
    bsi_line lines[BSI_DIRECTIONS];
    uint8_t rays[BSI_SIDES];
    uint16_t codes[2];  /* The sum of the lines' codes, by colour. */
    uint16_t cell;      /* Its own, so that a saved copy knows where it belongs. */
    uint8_t threats[2]; /* By colour. */
} bsi_cell_state;

/* A cell's state before a move changed one of its lines. Undoing restores it, and the network reads
 * from it which inputs have changed. */
typedef struct bsi_cell_change {
    bsi_cell_state before;
    uint16_t direction;
    uint16_t pattern; /* That line's, afterwards. */
} bsi_cell_change;

/* The part of the position that is kept for each ply, so that undoing need not recompute it. */
typedef struct bsi_ply {
    uint64_t key;              /* The Zobrist key. */
    uint64_t threat_counts[2]; /* By colour: a field for each threat counts its points. */
    int cell;                  /* The move that led here. */
    int changes;               /* Where this move's changes end and the next one's begin. */
} bsi_ply;

typedef struct bsi_position {
    bsi_cell_state cell_states[BSI_CELLS];
    uint8_t threats[2][BSI_CELLS]; /* A packed copy, for scanning; 0 under a stone. */
    bsi_grid grid;
    bsi_cells stones;
    const bsi_lines *lines;
    bs_rule rule;
    bs_colour turn;
    int size;
    int empty; /* Points. */
    int ply;   /* Moves since the set-up. */
    bsi_ply plies[BSI_MAX_PLIES + 1];
    /* The undo stack. A stone changes at most the points of its eight rays. */
    bsi_cell_change changes[BSI_MAX_POINTS * BSI_SIDES * BSI_REACH];
} bsi_position;

/* Sets up a position from scratch, at ply 0. */
void bsi_position_set(bsi_position *position, const bsi_grid *grid, int size, bs_rule rule,
                      bs_colour turn);

/* Plays an empty cell or passes, whatever the rules say of it. Two passes in a row may not fit. */
void bsi_position_play(bsi_position *position, int cell);
void bsi_position_undo(bsi_position *position);

/* Lists the points where `colour` would make one of `threats`, and returns their number. */
int bsi_position_find(const bsi_position *position, bs_colour colour, unsigned threats,
                      uint16_t *cells);

/* A stone's part of the Zobrist key. A mixing function stands in for a table of random numbers. */
static inline uint64_t bsi_zobrist(int cell, unsigned colour)
{
    return bsi_mix((uint64_t)cell << 2 | colour);
}

static inline uint64_t bsi_position_key(const bsi_position *position)
{
    return position->plies[position->ply].key;
}

/* The Zobrist key after the move. Inverting every bit marks the change of turn. */
static inline uint64_t bsi_key_after(const bsi_position *position, int cell)
{
    uint64_t stone = cell ? bsi_zobrist(cell, position->turn) : 0;

    return ~(bsi_position_key(position) ^ stone);
}

static inline unsigned bsi_threat_at(const bsi_position *position, bs_colour colour, int cell)
{
    return position->threats[bsi_index(colour)][cell];
}

/* Whether `colour` has a point for any of `threats`, which may not be THREE or MAYBE_FOUL. */
static inline bool bsi_can_make(const bsi_position *position, bs_colour colour, unsigned threats)
{
    uint64_t fields = 0;

    assert(threats < 1U << BSI_COUNTED_THREATS);
#pragma GCC unroll 6
    for (int i = 0; i < BSI_COUNTED_THREATS; i++)
        if (threats >> i & 1)
            fields |= ((UINT64_C(1) << BSI_THREAT_COUNT_BITS) - 1) << BSI_THREAT_COUNT_BITS * i;
    return (position->plies[position->ply].threat_counts[bsi_index(colour)] & fields) != 0;
}

/* Whether the side to move may play the empty `cell` without losing by a foul. */
static inline bool bsi_is_allowed(bsi_position *position, int cell)
{
    return !(bsi_threat_at(position, position->turn, cell) & BSI_MAYBE_FOUL) ||
           bsi_foul_at(&position->grid, cell) == BS_FOUL_NONE;
}

/* The line on `side` of a state if `colour` played at distance i + 1 that way. */
static inline bsi_line bsi_line_after(const bsi_lines *lines, const bsi_cell_state *state, int side,
                                      int i, bs_colour colour)
{
    int ray = lines->rays->after[bsi_index(colour)][i][state->rays[side]];

    return lines->of[ray][state->rays[side ^ 1]];
}

#endif
