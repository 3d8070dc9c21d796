/* lib/gomoku/record/syntax/field.h: what the name of a column, a key or a link's parameter stands
 * for. */
#ifndef BSI_RECORD_SYNTAX_FIELD_H
#define BSI_RECORD_SYNTAX_FIELD_H

#include "gomoku/record/syntax/scan.h"

/* MOVES holds a whole game, and MOVE one move, whose number NUMBER holds. ID names a row, and GAME
 * says which game a row belongs to. The order matters only in that RULE and SIZE come last. */
typedef enum bsi_field {
    BSI_FIELD_UNKNOWN,
    BSI_FIELD_MOVES,
    BSI_FIELD_MOVE,
    BSI_FIELD_NUMBER,
    BSI_FIELD_ID,
    BSI_FIELD_GAME,
    BSI_FIELD_PLAYER,
    BSI_FIELD_BLACK,
    BSI_FIELD_WHITE,
    BSI_FIELD_RESULT,
    BSI_FIELD_DATE,
    BSI_FIELD_COMMENT,
    BSI_FIELD_STONES,  /* Those of one side. */
    BSI_FIELD_VARIANT, /* It may name the rule, or only an opening. */
    BSI_FIELD_RULE,
    BSI_FIELD_SIZE
} bsi_field;

/* Case, spaces and punctuation in the name do not count. */
bsi_field bsi_field_named(bsi_span name);

/* Splits a line such as "Rule: renju" or "# size = 19" into its field and its value. */
bsi_field bsi_heading_field(bsi_span line, bsi_span *value);

/* Finds the part of a link that follows a name of `field`. Moves may also open its fragment. */
bool bsi_link_value(bsi_span link, bsi_field field, bsi_span *value);

#endif
