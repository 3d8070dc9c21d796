/* lib/gomoku/picture/picture.h: the inside of a picture.
 *
 * SVG states its size before its content, so figures are collected first and drawn at the end. A
 * figure is a few bytes for each stone, and its caption. */
#ifndef BSI_PICTURE_H
#define BSI_PICTURE_H

#include "base/text/sink.h"

#include <boardsearch/gomoku/picture.h>

/* A stone, or for BS_EMPTY a forbidden point. */
typedef struct bsi_mark {
    uint8_t column;
    uint8_t row;
    uint8_t colour;
    bool ringed;     /* It decided the game. */
    bool last;       /* It is the last move. */
    uint32_t number; /* 0 for none. */
} bsi_mark;

typedef struct bsi_figure {
    int size;
    size_t mark_count;
    bsi_mark *marks;
    char *caption; /* Printable UTF-8 in lines, each of which ends in a newline. */
} bsi_figure;

struct bs_picture {
    int64_t first_number;
    int64_t columns;
    bsi_figure *figures;
    size_t figure_count;
    size_t figure_capacity;
    bs_allocator allocator;
    bs_error error;
};

/* Between the items of a line, which may hold commas themselves. */
#define BSI_CAPTION_DOT " \xc2\xb7 "

/* caption.c. `board` is the position after `moves`, or NULL if no board can replay them. */
void bsi_put_caption(bsi_sink *out, const bs_record *record, size_t moves, const bs_board *board);

/* svg.c */
void bsi_put_svg(bsi_sink *out, const bs_picture *picture);

#endif
