/* What the fuzz targets for Gomoku's text share. */
#ifndef TESTS_FUZZ_GAMES_H
#define TESTS_FUZZ_GAMES_H

#include "fuzz/fuzz.h"

#include <boardsearch/gomoku/record.h>

/* The caller frees it. */
static inline char *printed(const bs_record *record, bs_format format)
{
    size_t length = bs_record_print(record, format, NULL, 0);
    char *text = zeros(length + 1);

    REQUIRE(bs_record_print(record, format, text, length + 1) == length);
    REQUIRE(length > 0 && strlen(text) == length);
    return text;
}

/* Whether it is UTF-8 without anything that a terminal would act on. */
static inline bool is_printable(const char *text)
{
    char *copy = text_of(text, strlen(text));
    bool same = strcmp(bs_strip_controls(copy), text) == 0;

    free(copy);
    return same;
}

/* A message may quote the input, but only as one harmless line. */
static inline void require_clean_message(bs_status status, const bs_error *error)
{
    require_message(status, error);
    REQUIRE(is_printable(error->message) && !strchr(error->message, '\n'));
}

static inline void require_same_stones(const bs_board *a, const bs_board *b)
{
    int size = bs_board_size(a);

    REQUIRE(size == bs_board_size(b));
    for (bs_point at = {0, 0}; at.row < size; at.row++)
        for (at.column = 0; at.column < size; at.column++)
            REQUIRE(bs_board_stone(a, at) == bs_board_stone(b, at));
}

static inline void require_same_game(const bs_board *a, const bs_board *b)
{
    size_t moves = bs_board_move_count(a);

    require_same_stones(a, b);
    REQUIRE(bs_board_rule(a) == bs_board_rule(b) && bs_board_turn(a) == bs_board_turn(b));
    REQUIRE(bs_board_winner(a) == bs_board_winner(b) && bs_board_reason(a) == bs_board_reason(b));
    REQUIRE(moves == bs_board_move_count(b));
    REQUIRE(memcmp(bs_board_history(a), bs_board_history(b), moves * sizeof(bs_point)) == 0);
}

#endif
