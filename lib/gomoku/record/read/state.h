/* lib/gomoku/record/read/state.h: the state that the readers of all formats share.
 *
 * It has three lifetimes: the caller's options, what earlier games have shown about the file,
 * and the game in hand, which bs_reader_next() resets. */
#ifndef BSI_RECORD_READ_STATE_H
#define BSI_RECORD_READ_STATE_H

#include "base/text/input.h"
#include "gomoku/record/model.h"
#include "gomoku/record/syntax/field.h"

enum { BSI_MOST_SKIPPED = 16 << 20, BSI_MOST_WARNINGS = 8, BSI_MOST_COLUMNS = 512 };

/* A growing buffer of text, without a NUL. */
typedef struct bsi_bytes {
    char *at;
    size_t size;
    size_t capacity;
} bsi_bytes;

/* What is known of the encoding of the game in hand. */
typedef struct bsi_charset {
    bsi_decoder decoder;                /* Kept from game to game, because opening one is slow. */
    bool stated;                        /* This game's CA names `decoder`. */
    char label[BSI_ENCODING_NAME_SIZE]; /* That CA as written, even if it is unknown; or empty. */
    uint64_t stray_line; /* The first with undecoded bytes outside any value, or 0. */
} bsi_charset;

/* The header of the table that is being read. */
typedef struct bsi_record_table {
    size_t columns; /* 0 outside a table. */
    char delimiter;
    bool by_moves; /* A row is a move or a pair, not a game. */
    bool known;    /* The header names more than the moves, so it cannot be a title. */
    bool inferred; /* The column of the moves was found from the first row, not by its name. */
    uint8_t fields[BSI_MOST_COLUMNS]; /* Each is a bsi_field. */
} bsi_record_table;

/* What move lists, tables and JSON leave for the next game. */
typedef struct bsi_lists {
    bsi_record_table table;
    bool in_array; /* Of games, in JSON. */
    char letter;   /* The latest label that was one letter. */
    bool has_ids;  /* The lines of moves seem to open with ids such as a1 and a2. */
    /* From the latest title that gave them. They hold for each game that states none itself. */
    bsi_bytes rule;
    uint64_t rule_line;
    int size;
} bsi_lists;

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
    size_t games;        /* How many have been started, good or bad. */
    size_t game;         /* The number of the latest, or 0 if the last call found none. */
    uint64_t start, end; /* That game's offsets in the input; `end` is 0 unless it is SGF. */

    bs_record *record; /* The game in hand. */
    bs_node node;      /* Its latest node. */
    bs_status status;
    bool failed_first; /* It failed while the input was still sound. */
    bsi_charset charset;
    bsi_bytes title;     /* The text between the game before and this one. */
    uint64_t title_line; /* 0 if no text came before the game. */
    bool title_is_clear; /* That text cannot be part of this game or of the one before. */
    bsi_bytes scratch;   /* The SGF value that is being read or converted. */

    bs_error warnings[BSI_MOST_WARNINGS];
    size_t warning_count;
    bs_allocator allocator;
    bs_error error;
};

#endif
