/* What the targets for DLX and Sudoku share. */
#ifndef TESTS_FUZZ_READING_H
#define TESTS_FUZZ_READING_H

#include "fuzz/fuzz.h"

/* A comment line and then the input, so that one of the reader's blocks ends in its middle. Gives
 * NULL if the input's first bytes could choose its encoding. The caller frees it. */
static inline char *after_a_comment(char mark, const uint8_t *data, size_t size, size_t *length)
{
    enum { BLOCK = 8192 };
    size_t comment = BLOCK - size / 2 % (BLOCK / 2);

    if (size == 0 || data[0] >= 0xef || memchr(data, '\0', size))
        return NULL;

    char *text = zeros(comment + size);
    memset(text, mark, comment - 1);
    text[comment - 1] = '\n';
    memcpy(text + comment, data, size);
    *length = comment + size;
    return text;
}

#endif
