/* lib/gomoku/record/read/listing.h: a game that is being built from moves in the notation "h8". */
#ifndef BSI_RECORD_READ_LISTING_H
#define BSI_RECORD_READ_LISTING_H

#include "gomoku/record/read/state.h"

/* All but `reader` starts as zero. */
typedef struct bsi_listing {
    bs_reader *reader;
    int depth;        /* As in bsi_tokens. */
    bs_colour stated; /* The colour that stands before the next move. */
    bool coloured;    /* The first move had one, so all must. */
    int offset;       /* 1 if the numbers start at 0. */
    bool not_moves;   /* The numbers so far do not count moves, or do not count pairs. */
    bool not_pairs;
    bool warned; /* About moves in an aside. */
    char result; /* As bsi_scan_result() gives it, or 0. */
    bool ended;  /* No move may follow. */
    bs_colour resigner;
    const char *variant; /* The rule that a BSI_FIELD_VARIANT named, or NULL. */
} bsi_listing;

/* Applies the headings in the title, such as "Rule: renju", and those of earlier titles. */
void bsi_listing_start(bsi_listing *game);

/* Plays `text`, which starts on line `line`. */
void bsi_listing_take(bsi_listing *game, bsi_span text, uint64_t line);

/* The same for all of a game's moves, in whatever brackets. Refuses text that has none. */
void bsi_listing_take_whole(bsi_listing *game, bsi_span text, uint64_t line);

/* Keeps what a field says about the game. Its size must come before its moves. */
void bsi_listing_describe(bsi_listing *game, bsi_field field, bsi_span value, uint64_t line);

/* Refuses `text` if its first point could be the game's id. */
void bsi_listing_refuse_id(bsi_listing *game, bsi_span text, uint64_t line);

/* Whether `number` can be that of the next move, or of its pair. */
bool bsi_listing_expects(const bsi_listing *game, int number);

/* Stores the result and the rule, and then calls bsi_reader_complete(). */
void bsi_listing_complete(bsi_listing *game);

#endif
