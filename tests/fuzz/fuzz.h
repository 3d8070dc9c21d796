/* What every fuzz target shares. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <boardsearch/base.h>

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require_at(int holds, const char *what, const char *file, int line)
{
    if (holds)
        return;
    (void)fprintf(stderr, "%s:%d: %s does not hold\n", file, line, what);
    abort();
}

/* Unlike assert(), it stays under NDEBUG. */
#define REQUIRE(condition) require_at((condition) != 0, #condition, __FILE__, __LINE__)

static inline void require_message(bs_status status, const bs_error *error)
{
    REQUIRE(status < 0 && error->status == status);
    REQUIRE(error->message[0] && memchr(error->message, '\0', sizeof error->message));
    REQUIRE((error->line > 0) == (strncmp(error->message, "line ", 5) == 0));
}

/* The caller frees what these two give. */
static inline void *zeros(size_t size)
{
    void *block = calloc(size + (size == 0), 1);

    if (!block)
        abort();
    return block;
}

/* The bytes and a NUL. */
static inline char *text_of(const void *data, size_t size)
{
    return memcpy(zeros(size + 1), data, size);
}

#endif
