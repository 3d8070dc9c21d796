/* A manager for the tests, which keeps what the engine answers. */
#ifndef TESTS_TALK_H
#define TESTS_TALK_H

#include "support/suite.h"

#include <boardsearch/gomoku.h>

#include <pthread.h>

/* Starts a game whose searches are short and never depend on the clock. */
#define QUICK "INFO max_node 300\nSTART 15\n"

/* Leaves a search nothing to end it but a stop. */
#define ENDLESS "INFO timeout_turn -1\nINFO max_node 0\n"

/* Each side has a four that is open at one end: the engine's at 4,0 and the opponent's at 4,9. */
#define FOURS "0,0,1\n0,9,2\n1,0,1\n1,9,2\n2,0,1\n2,9,2\n3,0,1\n3,9,2\n"

typedef struct talk {
    bs_protocol *protocol;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    size_t length;
    char heard[1 << 18]; /* Each line ends in a newline. */
} talk;

/* Returns NULL if the allocator refuses. */
talk *talk_try(const bs_allocator *allocator);

/* Has also said `opening` and forgotten the answers. */
talk *talk_new(const char *opening);
void talk_free(talk *t);

void feed(talk *t, const char *text);

/* Returns the answers that have come since the last call of either, once there are no more to come.
 * The second ends the input. */
const char *say(talk *t, const char *format, ...) __attribute__((format(printf, 2, 3)));
const char *finish(talk *t);

/* Waits for a line that holds `text`. */
void await(talk *t, const char *text);

/* The move that is the last line of `answers`. */
bs_point last_move(const char *answers);

/* The number after the first `key`. */
long number_after(const char *answers, const char *key);

int count_of(const char *answers, const char *text);

/* Whether the lines match, where # stands for a number and * for the rest of a line. */
bool matches(const char *answers, const char *pattern);

#define assert_matches(answers, pattern)                                                           \
    do {                                                                                           \
        const char *got = answers;                                                                 \
        ck_assert_msg(matches(got, pattern), "got:\n%.900s\nnot:\n%s", got, pattern);              \
    } while (0)

#endif
