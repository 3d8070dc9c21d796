/* lib/gomoku/record/write/ff4.h: the properties that SGF's FF[4] defines, and the forms of their
 * values.
 *
 * The order of the types matters, since the writer compares them. */
#ifndef BSI_RECORD_WRITE_FF4_H
#define BSI_RECORD_WRITE_FF4_H

#include "gomoku/record/coordinates.h"

/* The types from BSI_FF4_PRIVATE on take a list of values. A "double" is SGF's word for 1 or 2,
 * which mean normal and emphasised. */
typedef enum bsi_ff4_type {
    BSI_FF4_NONE,
    BSI_FF4_NUMBER,
    BSI_FF4_REAL,
    BSI_FF4_DOUBLE,
    BSI_FF4_COLOUR,
    BSI_FF4_DATE,
    BSI_FF4_RESULT,
    BSI_FF4_APPLICATION,
    BSI_FF4_FIGURE,
    BSI_FF4_SIMPLE_TEXT,
    BSI_FF4_TEXT,
    BSI_FF4_PRIVATE,
    BSI_FF4_LINES,
    BSI_FF4_REGION,
    BSI_FF4_STONES, /* In each of these three kinds, a node may use a point only once. */
    BSI_FF4_MARKS,
    BSI_FF4_LABELS
} bsi_ff4_type;

/* Where a property may stand. A node has at most one verdict on its move and one on its position,
 * and a path through the tree has game information in at most one node. */
typedef enum bsi_ff4_place {
    BSI_FF4_ANYWHERE,
    BSI_FF4_ROOT,
    BSI_FF4_GAME_INFO,
    BSI_FF4_SETUP,
    BSI_FF4_MOVE,
    BSI_FF4_MOVE_VERDICT,
    BSI_FF4_POSITION_VERDICT
} bsi_ff4_place;

typedef struct bsi_ff4_property {
    char name[3];
    bsi_ff4_type type;
    bsi_ff4_place place;
} bsi_ff4_property;

enum { BSI_FF4_PROPERTIES = 59 };

/* Never NULL: a name that FF[4] does not define is private. */
const bsi_ff4_property *bsi_ff4_property_named(const char *name);

/* A value in the form of its type. */
typedef struct bsi_ff4_value {
    bool valid;        /* The text has such a form, */
    bool whole;        /* and that says all that the text did. */
    char repaired[12]; /* The form, or empty if it is `text`. */
    bsi_span text;
} bsi_ff4_value;

/* Checks `text` against its type on a board of `size`, and repairs it if it can. */
bsi_ff4_value bsi_ff4_conform(bsi_ff4_type type, const char *text, int size);

#endif
