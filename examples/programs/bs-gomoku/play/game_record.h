/* examples/programs/bs-gomoku/play/game_record.h: converts a game in play to SGF, and back. */
#ifndef GAME_RECORD_H
#define GAME_RECORD_H

#include "game.h"

#include <boardsearch/gomoku/record.h>

/* A root property's first value, or "". */
const char *root_text(const bs_record *record, const char *name);

/* These give SGF for the caller to free, or NULL without memory. */
char *sgf_of_record(const bs_record *record);
char *sgf_of_game(const game *current);

/* Whether `sgf`, which is the game's, has all that `record` has, apart from the settings. */
bool contains_record(const game *current, const char *sgf, const bs_record *record);

/* Whether the game still has the names, comments and variations of `record`, an earlier state. */
bool keeps_annotations(const game *current, const bs_record *record);

/* Whether `record` is just as play would save it, with no names, comments or variations. */
bool is_unannotated(const bs_record *record);

/* Goes on from the end of `record`. On failure it leaves a message, and the game as it was. */
bool resume_game(game *current, const bs_record *record);

/* Takes the sides, the level and the opening from `record`, if it has them. If the board holds its
 * whole main line, the game also takes its annotations and its GAMEID. */
void adopt_record(game *current, const bs_record *record);

#endif
