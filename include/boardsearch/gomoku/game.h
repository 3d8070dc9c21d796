/* What a game between two players has besides its moves: a clock and a result. */
#ifndef BOARDSEARCH_GOMOKU_GAME_H
#define BOARDSEARCH_GOMOKU_GAME_H

#include <boardsearch/gomoku/record.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A Fischer clock, in milliseconds. It owns nothing and reads no time: the caller runs it. */
typedef struct bs_clock {
    size_t size;       /* sizeof(bs_clock) */
    int64_t time;      /* What each side starts with. */
    int64_t increment; /* What a side gains with each turn. */
    int64_t black;     /* What each side has left. */
    int64_t white;
} bs_clock;

/* How long to think about a move on `board` with so much time `left`, so that the time lasts
 * however long the game does. It is at least 1, and suits BS_OPT_TIME_LIMIT. */
BS_API int64_t bs_clock_budget(const bs_board *board, int64_t left, int64_t increment);

/* Fills in a clock whose `size` is set, as it stood at `node`. Returns BS_OK, BS_DONE if the game
 * had none, or BS_EINVAL. */
BS_API bs_status bs_record_clock(const bs_record *record, bs_node node, bs_clock *clock);

/* Stores the time and the increment for the game, and at a move what each side has left. */
BS_API bs_status bs_record_set_clock(bs_record *record, bs_node node, const bs_clock *clock);

typedef enum bs_ending {
    BS_ENDING_NONE = 0, /* The game has no result. */
    BS_ENDING_WIN = 1,  /* On the board, or for a reason that is not given. */
    BS_ENDING_DRAW = 2,
    BS_ENDING_RESIGNATION = 3,
    BS_ENDING_TIME = 4
} bs_ending;

/* The result that the record states. The winner, or BS_EMPTY, goes to *winner unless that is NULL.
 */
BS_API bs_ending bs_record_result(const bs_record *record, bs_colour *winner);

/* Makes the way to `node` the whole main line, with this result. Any moves after `node` stay, as
 * variations. `winner` is BS_EMPTY for BS_ENDING_NONE and BS_ENDING_DRAW. */
BS_API bs_status bs_record_end(bs_record *record, bs_node node, bs_ending ending, bs_colour winner);

#ifdef __cplusplus
}
#endif

#endif
