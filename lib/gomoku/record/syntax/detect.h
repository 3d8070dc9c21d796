/* lib/gomoku/record/syntax/detect.h: telling a format by the line that opens one of its games.
 *
 * A reader asks this to find where its own game ends, so no reader needs to know another. */
#ifndef BSI_RECORD_SYNTAX_DETECT_H
#define BSI_RECORD_SYNTAX_DETECT_H

#include "gomoku/record/syntax/scan.h"

bool bsi_opens_sgf(bsi_span text);
bool bsi_opens_psq(bsi_span line);
bool bsi_opens_playok(bsi_span line);
bool bsi_opens_drawing(bsi_span line);

/* Whether a game in any of those formats starts here, and so ends the one in hand. */
bool bsi_opens_structured(bsi_span line);

/* Splits a line such as [Black "ann"], as PGN and PlayOK have them. */
bool bsi_parse_tag(bsi_span line, bsi_span *name, bsi_span *value);

/* The letters above the columns of a drawing. */
typedef struct bsi_drawing_heading {
    int size;       /* 0 if the line is none. */
    char delimiter; /* The one between the letters, or 0. */
    bool skips_i;   /* J follows H, as in Go. */
} bsi_drawing_heading;

bsi_drawing_heading bsi_scan_drawing_heading(bsi_span line);

/* Passes over the spaces, delimiters and quotes round the cells of a drawing. */
void bsi_skip_frame(bsi_span *line);

#endif
