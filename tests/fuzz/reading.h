/* What the targets for the puzzles' readers share. */
#ifndef TESTS_FUZZ_READING_H
#define TESTS_FUZZ_READING_H

#include "fuzz/fuzz.h"

#include <boardsearch/base.h>

#include <string.h>

static inline void require_message(bs_status status, const bs_error *error)
{
    REQUIRE(status < 0 && error->status == status);
    REQUIRE(error->message[0] && memchr(error->message, '\0', sizeof error->message));
}

/* A comment line and then the input, so that one of the reader's blocks ends in its middle. Gives
 * NULL if the input's first bytes could choose its encoding. The caller frees it. */
static inline char *after_a_comment(char mark, const uint8_t *data, size_t size, size_t *length)
{
    enum { BLOCK = 8192 };
    size_t comment = BLOCK - size / 2 % (BLOCK / 2);

    if (size == 0 || data[0] >= 0xef || memchr(data, '\0', size))
        return NULL;

    char *text = malloc(comment + size);
    REQUIRE(text);
    memset(text, mark, comment - 1);
    text[comment - 1] = '\n';
    memcpy(text + comment, data, size);
    *length = comment + size;
    return text;
}

#endif
