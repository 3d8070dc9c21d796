/* examples/programs/bs-gomoku/play/game.h: a game and who plays it, apart from how it is shown. */
#ifndef GAME_H
#define GAME_H

#include "bs-gomoku/thinker.h"
#include "history.h"
#include "opening.h"

enum { BOTH_SIDES = BS_BLACK | BS_WHITE, PATH_SIZE = 4096, MESSAGE_SIZE = 512 };

/* What makes one game differ from another. The fields are those of `game`. */
typedef struct shelved_game {
    bs_board *board; /* NULL if there is no game. */
    bs_board *future;
    opening opening;
    int engine_seats;
    int64_t level;
    file_history history;
} shelved_game;

typedef struct game {
    bs_board *board;
    bs_board *future; /* The board before a run of undos, or NULL. */
    opening opening;
    int engine_seats; /* BS_BLACK, BS_WHITE, BOTH_SIDES or 0. */
    thinker engine;
    int64_t restarts;      /* Added to the seed, so that each game differs. */
    shelved_game previous; /* The last game with stones that another replaced. */

    file_history history;
    const char *autosave; /* The file to write after every change, or NULL. */
    bool autosave_failed;
    char file[PATH_SIZE]; /* Where "save" and "load" go by default. */

    char message[MESSAGE_SIZE]; /* What the last call had to say. */
} game;

const char *sides_name(int sides); /* "none", "black", "white" and "both", then NULL. */

stage game_stage(const game *self);
int game_engine_colours(const game *self);
bool game_engine_is_due(const game *self);

/* Sets the message. Returns false, for the calls that fail with it. */
bool game_say(game *self, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Each returns true, or changes nothing and leaves a message. */
bool game_play(game *self, bs_point move);
bool game_pick(game *self, pick wanted);
bool game_undo(game *self); /* This and redo go to a person's turn. */
bool game_redo(game *self);
bool game_restart(game *self, int size, bs_rule rule, bool swap2);
bool game_return(game *self); /* Changes places with the previous game. */

/* Becomes another game on `board`, which it takes over, with no opening rule. */
void game_replace(game *self, bs_board *board);
void game_end(game *self); /* Frees what it holds. */

#endif
