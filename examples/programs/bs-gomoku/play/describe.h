/* examples/programs/bs-gomoku/play/describe.h: the wording that the line mode and the full screen
 * share. */
#ifndef DESCRIBE_H
#define DESCRIBE_H

#include "engine_turn.h"

/* Text that is cut off when it is full. */
typedef struct phrase {
    char text[256];
} phrase;

void phrase_add(phrase *self, const char *format, ...) __attribute__((format(printf, 2, 3)));
void phrase_add_points(phrase *self, const bs_point *points, int count); /* Each after a space. */

phrase describe_settings(const game *current);               /* "15x15, renju rule, Swap2" */
phrase describe_player(const game *current, bs_colour side); /* "Engine, level 3" */
bool is_player_description(const char *text);                /* Whether that could have given it. */
phrase describe_actor(const game *current);                  /* "Black" or "Player 1" */
phrase describe_opening(const game *current);                /* What a person must do in Swap2. */
phrase describe_turn(const engine_turn *turn);               /* "takes White and plays h8" */
phrase describe_hint(const engine_turn *turn);               /* "white, then h8" */

#endif
