/* lib/gomoku/engine/history.h: the history and countermove heuristics, for ordering moves.
 *
 * A move that caused a beta cutoff is tried sooner elsewhere, and most of all after the same move
 * of the opponent. Each thread has tables of its own.
 *
 * Invariant: a score stays within BSI_MAX_HISTORY of zero. */
#ifndef BSI_HISTORY_H
#define BSI_HISTORY_H

#include "base/compiler.h"
#include "gomoku/board/position.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { BSI_MAX_HISTORY = 1 << 12 };

/* Both tables are indexed first by the colour that is to move. */
typedef struct bsi_history {
    int16_t scores[2][BSI_CELLS];
    uint16_t countermoves[2][BSI_CELLS]; /* By the move before: the last answer that cut off. */
} bsi_history;

/* Before a new search, halves the scores and forgets the countermoves. */
static inline void bsi_history_age(bsi_history *history)
{
    memset(history->countermoves, 0, sizeof history->countermoves);
    for (int colour = 0; colour < 2; colour++)
        for (int cell = 0; cell < BSI_CELLS; cell++)
            history->scores[colour][cell] /= 2;
}

/* The place for the countermove to the move just played. */
static inline uint16_t *bsi_countermove(bsi_history *history, const bsi_position *position)
{
    return &history->countermoves[bsi_index(position->turn)][position->plies[position->ply].cell];
}

/* History gravity: the nearer a score is to its bound, the less a bonus adds. */
static inline void bsi_history_add(int16_t *score, int bonus)
{
    *score = (int16_t)(*score + bonus - *score * abs(bonus) / BSI_MAX_HISTORY);
    assert(abs(*score) <= BSI_MAX_HISTORY);
}

/* Rewards `best`, which cut off, and penalises the `count` moves that `failed` before it. */
static inline void bsi_history_update(bsi_history *history, const bsi_position *position, int best,
                                      const uint16_t *failed, int count, int bonus)
{
    int16_t *scores = history->scores[bsi_index(position->turn)];

    bonus = BSI_MIN(bonus, BSI_MAX_HISTORY / 4);
    *bsi_countermove(history, position) = (uint16_t)best;
    bsi_history_add(&scores[best], bonus);
    for (int i = 0; i < count; i++)
        bsi_history_add(&scores[failed[i]], -bonus);
}

#endif
