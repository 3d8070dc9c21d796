/* lib/gomoku/record/reader.h: what the readers of the formats share.
 *
 * A format's reader always consumes its whole game, good or bad, so that the next one can be read.
 * A game's first failure is kept, and after it the calls that build the record do nothing. Input
 * that has added nothing to a game for long is cut off, so no loop needs a limit of its own. */
#ifndef BSI_READER_H
#define BSI_READER_H

#include "base/error.h"
#include "gomoku/record/charset.h"
#include "gomoku/record/lists.h"
#include "gomoku/record/scan.h"

enum { BSI_MOST_SKIPPED = 16 << 20, BSI_MOST_WARNINGS = 8 };

typedef struct bsi_bytes {
    char *at;
    size_t size;
    size_t capacity;
} bsi_bytes;

struct bs_reader {
    bsi_text text;
    int size; /* The options: 0, -1 and BS_LAYOUT_AUTO unless they are set. */
    int rule;
    bs_layout layout;
    const char *suffix_format; /* What the file's name says it is, if we do not read that. */

    bs_layout guess;  /* The layout that the move lists so far allow. */
    bs_point opening; /* The first move of the last of them. */
    bool structured;  /* A game in a format other than a move list has been seen. */
    bsi_lists lists;
    bool finished;
    size_t games;
    size_t game;
    uint64_t start, end; /* That game's offsets in the input; `end` is 0 unless it is SGF. */

    bs_record *record; /* The game in hand. */
    bs_node node;      /* Its latest node. */
    bs_status status;
    bool spoilt; /* It failed while the input was still sound. */
    bsi_charset charset;
    bsi_bytes title;
    uint64_t title_line; /* 0 if no text came before the game. */
    bool title_is_clear; /* That text cannot be part of this game or of the one before. */
    bsi_bytes scratch;

    bs_error warnings[BSI_MOST_WARNINGS];
    size_t warning_count;
    bs_allocator allocator;
    bs_error error;
};

#define bsi_reader_fail(reader, cause, line, ...)                                                  \
    do {                                                                                           \
        if ((reader)->status == BS_OK) {                                                           \
            (reader)->status = bsi_fail_at(&(reader)->error, cause, line, __VA_ARGS__);            \
            (reader)->spoilt = (reader)->text.error.status == BS_OK;                               \
        }                                                                                          \
    } while (0)

/* There are fewer kinds of warning than slots, and a game gets each at most once. */
#define bsi_reader_warn(reader, cause, line, ...)                                                  \
    do {                                                                                           \
        if ((reader)->warning_count < BSI_MOST_WARNINGS)                                           \
            bsi_record_error(&(reader)->warnings[(reader)->warning_count++], cause, line,          \
                             __VA_ARGS__);                                                         \
    } while (0)

/* Notes that the input has given something, and so may be read further. */
static inline void bsi_reader_progress(bs_reader *reader)
{
    bsi_text_stretch(&reader->text, "text that adds nothing to a game", BSI_MOST_SKIPPED);
}

/* build.c */
void bsi_reader_check(bs_reader *reader, bs_status status, uint64_t line); /* A record's status. */
void bsi_reader_keep(bs_reader *reader, bsi_bytes *bytes, bsi_span more);
bsi_span bsi_bytes_span(const bsi_bytes *bytes);
void bsi_reader_size(bs_reader *reader, int columns, int rows, uint64_t line);
void bsi_reader_note(bs_reader *reader, bs_node node, const char *name, bsi_span text);
void bsi_reader_note_at(bs_reader *reader, bs_node node, const char *name, bsi_span text,
                        uint64_t line);
void bsi_reader_branch(bs_reader *reader, bs_colour colour, bsi_square square, uint64_t line);

/* For formats without variations: a move by the side whose turn it is, and a word that is none. */
void bsi_reader_play(bs_reader *reader, bs_point move, uint64_t line);
void bsi_reader_reject(bs_reader *reader, bsi_span word, uint64_t line);
void bsi_reader_result(bs_reader *reader, char result);

/* Gives the record its final form: options applied, text in UTF-8, main line derived. */
void bsi_reader_complete(bs_reader *reader);

/* Each format can tell the line that opens one of its games, and read that game. */
bool bsi_opens_sgf(bsi_span text);
bool bsi_opens_psq(bsi_span line);
bool bsi_opens_playok(bsi_span line);
bool bsi_opens_drawing(bsi_span line);
bool bsi_opens_moves(bsi_span line);
void bsi_read_sgf(bs_reader *reader);
void bsi_read_psq(bs_reader *reader);
void bsi_read_playok(bs_reader *reader);
void bsi_read_drawing(bs_reader *reader);
void bsi_read_moves(bs_reader *reader);

/* Whether a game in any format but a move list starts here, and so ends the one in hand. */
bool bsi_opens_structured(bsi_span line);

#endif
