/* Random sequences of calls on a set of handles, while memory comes and goes.
 *
 * Any argument may be wrong and any handle NULL. A refusal must have a message, an answer must be
 * legal, and at the end nothing may have leaked. */
#include "calls/calls.h"

static bool refuses(session *s, size_t bytes)
{
    enum { MOST_BYTES = 4 << 20 };

    return atomic_fetch_sub(&s->requests_left, 1) == 1 || bytes > MOST_BYTES;
}

static void *allocate(void *context, size_t bytes)
{
    session *s = context;
    void *block = refuses(s, bytes) ? NULL : malloc(bytes);

    REQUIRE(bytes > 0);
    s->blocks += block != NULL;
    return block;
}

static void *reallocate(void *context, void *block, size_t bytes)
{
    REQUIRE(block && bytes > 0);
    return refuses(context, bytes) ? NULL : realloc(block, bytes);
}

static void release(void *context, void *block)
{
    session *s = context;

    REQUIRE(block);
    s->blocks--;
    free(block);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { MOST_CALLS = 200 };
    session s = {.next = data,
                 .end = data + size,
                 .allocator = {sizeof s.allocator, &s, allocate, reallocate, release}};
    game_handles games = {0};
    puzzle_handles puzzles = {0};

    for (int calls = 0; calls < MOST_CALLS && s.next < s.end; calls++) {
        int kind = below(&s, 16);

        if (kind == 15)
            s.requests_left = 1 + below(&s, 32);
        else if (kind % 2)
            call_game(&s, &games);
        else
            call_puzzle(&s, &puzzles);
    }
    free_games(&games);
    free_puzzles(&puzzles);
    REQUIRE(s.blocks == 0);
    return 0;
}
