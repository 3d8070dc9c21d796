/* examples/programs/bs-gomoku/play/recording.h: from a game in play to SGF, and back. */
#ifndef RECORDING_H
#define RECORDING_H

#include "game.h"

#include <boardsearch/gomoku/record.h>

/* A root property's first value, or "". */
const char *root_text(const bs_record *record, const char *name);

/* These give SGF for the caller to free, or NULL without memory. */
char *sgf_of_record(const bs_record *record);
char *sgf_of_game(const game *current);

/* Whether `sgf`, which is the game's, has all that `record` has, apart from the settings. */
bool carries_on(const game *current, const char *sgf, const bs_record *record);

/* Whether the game has all of the notes in a state that it has had: names, comments, variations. */
bool has_notes_of(const game *current, const bs_record *record);

/* Whether `record` is just as play would save it, with no notes. */
bool is_plain(const bs_record *record);

/* Goes on from the end of `record`. On failure it leaves a message, and the game as it was. */
bool resume_game(game *current, const bs_record *record);

/* Takes the sides, level and Swap2 picks from `record`, if it has them. If the board holds its
 * whole main line, the game also takes its notes and its identity. */
void adopt_record(game *current, const bs_record *record);

#endif
