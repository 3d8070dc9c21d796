/* examples/programs/bs-gomoku/play/thought.h: the engine working out a turn, on a thread of its
 * own. */
#ifndef THOUGHT_H
#define THOUGHT_H

#include "game.h"

#include <pthread.h>
#include <stdatomic.h>

/* A turn: perhaps a Swap2 pick, then any stones. */
typedef struct plan {
    bool picks;
    pick pick;
    int count;
    bs_point moves[3];
} plan;

/* What the search expects. There is nothing to show while `choice.length` is 0. */
typedef struct outlook {
    bs_choice choice;
    bs_colour side; /* The one that the score is for. */
} outlook;

typedef struct thought {
    thinker *engine;
    bs_board *board; /* A copy, so that the game may change meanwhile. */
    bool swap2;
    pthread_t thread;
    atomic_bool hurried;
    atomic_bool done;
    pthread_mutex_t lock; /* Guards `latest`. */
    outlook latest;
    plan plan;
    bs_status status;
} thought;

/* Starts on the turn that is due: at the game's level, or for a hint at full strength. Returns
 * NULL with a message in the game, or a thought to finish before the next one starts. */
thought *thought_start(game *current, bool hint);

/* Gives the outlook so far, if there is one, and returns whether the thought is done. */
bool thought_poll(thought *self, outlook *seen);
void thought_hurry(thought *self);

/* Waits for the thought and frees it. Returns false with a message if the search failed. */
bool thought_finish(thought *self, game *current, plan *found, outlook *seen);

/* Makes the turn, as game_pick() and game_play() do. */
bool plan_follow(const plan *self, game *current);

#endif
