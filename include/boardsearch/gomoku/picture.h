/* Positions and games as SVG. */
#ifndef BOARDSEARCH_GOMOKU_PICTURE_H
#define BOARDSEARCH_GOMOKU_PICTURE_H

#include <boardsearch/gomoku/record.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Writes a picture of one board in one call, and flushes the stream. */
BS_API bs_status bs_board_svg(const bs_board *board, FILE *stream, bs_error *error);

/* One SVG document, of up to 100,000 figures. One thread at a time may use a handle. */
typedef struct bs_picture bs_picture;

/* Creates a picture with no figures. A NULL `allocator` selects the C library's. The caller
 * releases *out with bs_picture_free(). On failure *out is NULL. */
BS_API bs_status bs_picture_new(bs_picture **out, const bs_allocator *allocator, bs_error *error);
BS_API void bs_picture_free(bs_picture *picture); /* Accepts NULL. */

/* Why the handle's last failed call failed. */
BS_API const bs_error *bs_picture_error(const bs_picture *picture);

enum {
    BS_OPT_FIRST_NUMBER = 700, /* The first move to number in later figures: 1; 0 for none. */
    BS_OPT_COLUMNS = 701       /* Figures side by side: 3. */
};

BS_API bs_status bs_picture_set(bs_picture *picture, bs_option option, int64_t value);

/* Adds the position after the first `moves` of the main line, with the game's names under it. The
 * picture does not keep the record. */
BS_API bs_status bs_picture_add(bs_picture *picture, const bs_record *record, size_t moves);

/* Writes the document and flushes the stream. */
BS_API bs_status bs_picture_write(bs_picture *picture, FILE *stream);

/* Likewise to memory, as snprintf() does: returns the whole length, or 0 for a NULL picture. */
BS_API size_t bs_picture_print(const bs_picture *picture, char *text, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
