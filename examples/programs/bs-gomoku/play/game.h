/* examples/programs/bs-gomoku/play/game.h: a game and who plays it, apart from how it is shown. */
#ifndef GAME_H
#define GAME_H

#include "bs-gomoku/searcher.h"
#include "file_history.h"

#include <boardsearch/gomoku/opening.h>

enum { BOTH_SIDES = BS_BLACK | BS_WHITE, PATH_SIZE = 4096, MESSAGE_SIZE = 512 };

/* What belongs to one game, so that it can be put aside. The fields are those of `game`. */
typedef struct game_state {
    bs_board *board; /* NULL if there is no game. */
    bs_opening opening;
    bs_board *redo_board;
    bs_opening redo_opening;
    int engine_players;
    int64_t level;
    file_history history;
} game_state;

typedef struct game {
    bs_board *board;
    bs_opening opening;
    bs_board *redo_board; /* The board before a run of undos, or NULL. */
    bs_opening redo_opening;
    int engine_players; /* A set of bs_player: either, BOTH_SIDES or 0. */
    searcher engine;
    int64_t restarts;    /* Mixed into the seed, so that each game differs. */
    game_state previous; /* The last game with stones that another replaced. */

    file_history history;
    const char *given_rule; /* --rule, for a file whose rule is not known; or NULL. */
    const char *encoding;   /* --encoding, for a file that is not in UTF-8; or NULL. */
    const char *autosave;   /* The file to write after every change, or NULL. */
    bool autosave_failed;
    char file[PATH_SIZE]; /* Where "save" and "load" go by default. */

    char message[MESSAGE_SIZE]; /* What the last call had to say. */
} game;

/* These list their names by number, and give NULL after the last. */
const char *sides_name(int sides); /* "none", "black", "white" and "both". */
const char *decision_name(int decision);

/* An opening in which no decision has been made. */
bs_opening new_opening(bool swap2);

bs_turn game_turn(const game *self);
bs_stage game_stage(const game *self);
bool game_is_swap2(const game *self);

/* Turns a set of players into their colours, or a set of colours into their players. */
int game_map_sides(const game *self, int sides);

int game_engine_colours(const game *self);
bool game_engine_is_due(const game *self);
int count_stones(const bs_board *board);

/* Sets the message. Returns false, for the calls that fail with it. */
bool game_say(game *self, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Each returns true, or changes nothing and leaves a message. */
bool game_play(game *self, bs_point move);
bool game_decide(game *self, bs_decision decision);
bool game_undo(game *self); /* This and redo stop at a person's turn. */
bool game_redo(game *self);
bool game_restart(game *self, int size, bs_rule rule, bool swap2);
bool game_switch_to_previous(game *self); /* Changes places with the previous game. */

/* Starts another game on `board`, which it takes over, with no opening rule. */
void game_replace(game *self, bs_board *board);
void game_destroy(game *self); /* Frees what it holds. */

#endif
