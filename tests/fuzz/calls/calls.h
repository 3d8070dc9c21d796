/* Arguments drawn from the fuzzer's input, and the handles that they are given to. */
#ifndef TESTS_FUZZ_CALLS_H
#define TESTS_FUZZ_CALLS_H

#include "base/compiler.h"
#include "fuzz/fuzz.h"

#include <boardsearch.h>

#include <limits.h>
#include <stdatomic.h>
#include <string.h>

#define LENGTH(array) ((int)BSI_LENGTH(array))

enum { TEXT_SIZE = 32 };

typedef struct session {
    const uint8_t *next;
    const uint8_t *end;
    bs_allocator allocator;
    atomic_long requests_left; /* Until the one that is refused. */
    atomic_long blocks;
} session;

/* From 0 up to `count`, which is at most 256. */
static inline int below(session *s, int count)
{
    return s->next < s->end ? *s->next++ % count : 0;
}

/* Mostly below `usual`, and else at the edge of some range. */
static inline int number(session *s, int usual)
{
    static const int edges[] = {-1, -2, 26, 27, 33, 256, 100001, INT_MAX, INT_MIN};
    int drawn = below(s, 256);

    return drawn < 256 - LENGTH(edges) ? drawn % usual : edges[255 - drawn];
}

static inline char *any_text(session *s, char text[TEXT_SIZE])
{
    int length = below(s, TEXT_SIZE);

    for (int i = 0; i < length; i++)
        text[i] = (char)below(s, 256);
    text[length] = '\0';
    return text;
}

/* Any handle's option, but for the limits that keep each call short. */
static inline bs_option any_option(session *s)
{
    int hundred = below(s, 10);

    return hundred ? 100 * hundred + below(s, 4) : BS_OPT_DEPTH_LIMIT + below(s, 5);
}

static inline int64_t value_for(session *s, bs_option option)
{
    if (option == BS_OPT_THREADS)
        return below(s, 3);
    return (int64_t)number(s, 12) * (option == BS_OPT_MEMORY_LIMIT ? 1024 : 1);
}

/* Returns whether the call succeeded, and requires a message if not. */
static inline bool explained(bs_status status, const bs_error *error)
{
    if (status < 0)
        require_message(status, error);
    return status >= 0;
}

typedef struct game_handles {
    bs_board *board;
    bs_record *record;
    bs_engine *engine;
    bs_solver *solver;
    bs_minimax *minimax;
    bs_review *review;
    bs_picture *picture;
} game_handles;

typedef struct puzzle_handles {
    bs_cover *cover;
    bs_sudoku *sudoku;
    bs_search *search;
    int queens; /* The size of the board, if the search is for queens. */
    void *checkpoint;
    size_t checkpoint_size;
} puzzle_handles;

void call_game(session *s, game_handles *h);
void free_games(game_handles *h);
void call_puzzle(session *s, puzzle_handles *h);
void search_paths(session *s, puzzle_handles *h);
void count_paths(session *s, puzzle_handles *h);
void free_puzzles(puzzle_handles *h);

#endif
