/* Gomoku on the generic minimax, exact to a depth. */
#ifndef BOARDSEARCH_GOMOKU_EXACT_H
#define BOARDSEARCH_GOMOKU_EXACT_H

#include <boardsearch/gomoku/choice.h>
#include <boardsearch/minimax.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A `reach` that takes in the whole board, even an empty one. */
#define BS_EVERY_POINT BS_BOARD_MAX_SIZE

/* How the exact search plays. Zero is the default for every field but the first. */
typedef struct bs_gomoku_minimax_options {
    size_t size; /* sizeof(bs_gomoku_minimax_options) */
    int reach;   /* Tries the points within this many rows and columns of a stone; 0 selects 2. */

    /* The worth of an unfinished game to the side to move, within BS_GOMOKU_MAX_ESTIMATE of zero,
     * or BS_MINIMAX_FAIL. It may depend on the stones and the turn, but not on their history. */
    int (*evaluate)(void *context, const bs_board *board);

    /* Called after each depth. Returns 0 to go on, a positive value to stop the search or a
     * negative one to fail it. */
    int (*progress)(void *context, const bs_choice *choice);
    void *context;
} bs_gomoku_minimax_options;

/* The best move by minimax, exact to `depth` plies, in one call. A forced win or loss is proved
 * against every point, whatever the reach. `options` may be NULL. Returns as
 * bs_gomoku_minimax_with() does. */
BS_API bs_status bs_gomoku_minimax(const bs_board *board, int depth,
                                   const bs_gomoku_minimax_options *options, bs_choice *choice,
                                   bs_error *error);

/* The same under the limits of `minimax`, which also serves to stop it and holds any error. Returns
 * BS_OK, BS_LIMIT or BS_STOPPED, each with a legal move in *choice, or an error such as
 * BS_EGAMEOVER. */
BS_API bs_status bs_gomoku_minimax_with(bs_minimax *minimax, const bs_board *board,
                                        const bs_gomoku_minimax_options *options,
                                        bs_choice *choice);

/* Starts that search of a copy of `board` on a thread of its own, where the callbacks also run.
 * Until bs_gomoku_minimax_finish(), the handle may only be polled, stopped or freed. */
BS_API bs_status bs_gomoku_minimax_start(bs_minimax *minimax, const bs_board *board,
                                         const bs_gomoku_minimax_options *options);

/* The best move so far of the search that was started, without waiting, from any thread. Returns
 * BS_OK while the search runs and BS_DONE once it has ended; BS_ESTATE if there has been none. */
BS_API bs_status bs_gomoku_minimax_poll(bs_minimax *minimax, bs_choice *choice);

/* Waits for the search that was started, and returns as bs_gomoku_minimax_with() does. The
 * search's own callbacks get BS_EBUSY. */
BS_API bs_status bs_gomoku_minimax_finish(bs_minimax *minimax, bs_choice *choice);

#ifdef __cplusplus
}
#endif

#endif
