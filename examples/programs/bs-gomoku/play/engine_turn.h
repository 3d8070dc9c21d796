/* examples/programs/bs-gomoku/play/engine_turn.h: the engine's search for its turn, which runs in
 * the background. */
#ifndef ENGINE_TURN_H
#define ENGINE_TURN_H

#include "game.h"

/* Perhaps a decision of Swap2, and then any stones. */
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

/* Starts as zeros, and may be used for one search after another. */
typedef struct turn_search {
    bool running; /* It was started, and is not yet finished. */
    bool swap2;   /* It is for a whole turn of Swap2, and not for one move. */
    bool decides;
    bs_colour side;
    searcher *engine;
} turn_search;

/* Starts on the turn that is due: at the game's level, or for a hint at full strength. The game
 * may change meanwhile. Returns false with a message in the game. */
bool turn_search_start(turn_search *self, game *current, bool hint);

/* Updates *seen once a depth has been searched, and returns whether the search has ended. */
bool turn_search_poll(const turn_search *self, evaluation *seen);

/* Ends the search at its best turn so far. It must still be finished. */
void turn_search_stop(const turn_search *self);

/* Waits for the search. Returns false with a message in the game if it failed. */
bool turn_search_finish(turn_search *self, game *current, engine_turn *found, evaluation *seen);

/* Makes the turn, as game_decide() and game_play() do. */
bool play_engine_turn(const engine_turn *turn, game *current);

#endif
