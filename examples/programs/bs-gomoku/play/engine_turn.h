/* examples/programs/bs-gomoku/play/thought.h: the engine working out a turn, on a thread of its
 * own. */
#ifndef ENGINE_TURN_H
#define ENGINE_TURN_H

#include "game.h"

#include <pthread.h>
#include <stdatomic.h>

/* A turn: perhaps a Swap2 pick, then any stones. */
typedef struct engine_turn {
    bool decides;
    bs_decision decision;
    int count;
    bs_point moves[3];
} engine_turn;

/* What the search expects. There is nothing to show while `choice.length` is 0. */
typedef struct evaluation {
    bs_choice choice;
    bs_colour side; /* The one that the score is for. */
} evaluation;

typedef struct turn_search {
    searcher *engine;
    bs_board *board; /* A copy, so that the game may change meanwhile. */
    bool swap2;
    pthread_t thread;
    atomic_bool hurried;
    atomic_bool done;
    pthread_mutex_t lock; /* Guards `latest`. */
    evaluation latest;
    engine_turn engine_turn;
    bs_status status;
} turn_search;

/* Starts on the turn that is due: at the game's level, or for a hint at full strength. Returns
 * NULL with a message in the game, or a thought to finish before the next one starts. */
turn_search *turn_search_start(game *current, bool hint);

/* Gives the outlook so far, if there is one, and returns whether the thought is done. */
bool turn_search_poll(turn_search *self, evaluation *seen);
void turn_search_stop(turn_search *self);

/* Waits for the thought and frees it. Returns false with a message if the search failed. */
bool turn_search_finish(turn_search *self, game *current, engine_turn *found, evaluation *seen);

/* Makes the turn, as game_pick() and game_play() do. */
bool play_engine_turn(const engine_turn *self, game *current);

#endif
