/* What every part of libboardsearch shares: statuses, options, allocators and counts. */
#ifndef BOARDSEARCH_BASE_H
#define BOARDSEARCH_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define BS_API __attribute__((visibility("default")))
#else
#define BS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define BS_VERSION "1.1.0"
#define BS_VERSION_NUMBER 1001000 /* major * 1000000 + minor * 1000 + patch */

/* The version of the library that the program runs with, in the form of BS_VERSION. */
BS_API const char *bs_version(void);

/* Negative values are errors. The others say how a call ended. */
typedef enum bs_status {
    BS_OK = 0,
    BS_DONE = 1,    /* Nothing is left to search or to read. */
    BS_LIMIT = 2,   /* A limit cut the work short. */
    BS_STOPPED = 3, /* A stop request or a callback cut the work short. */

    BS_EINVAL = -1,     /* An argument is missing or out of range. */
    BS_ENOMEM = -2,     /* Memory ran out. */
    BS_ETOOBIG = -3,    /* The input is past one of the library's stated limits. */
    BS_EOVERFLOW = -4,  /* A count does not fit. */
    BS_EBUSY = -5,      /* The handle is in the middle of a search. */
    BS_ESTATE = -6,     /* The call does not apply to the handle as it is now. */
    BS_ETHREAD = -7,    /* A thread could not be started. */
    BS_ECALLBACK = -8,  /* A callback reported a failure. */
    BS_ECONTRACT = -9,  /* A callback broke its contract. */
    BS_EIO = -10,       /* Reading or writing failed. */
    BS_ESYNTAX = -11,   /* The input is malformed or damaged. */
    BS_EFORMAT = -12,   /* The input is in another format, or belongs to another problem. */
    BS_EOFFBOARD = -13, /* The point is not on the board. */
    BS_EOCCUPIED = -14, /* The point already holds a stone. */
    BS_EGAMEOVER = -15  /* The game has ended. */
} bs_status;

/* A short English description of any value, known or not. The string is static. */
BS_API const char *bs_strerror(bs_status status);

/* Why a call failed. A call without a handle fills one in on failure, unless it is given NULL. */
typedef struct bs_error {
    bs_status status;
    uint64_t line; /* Of text input, from 1; otherwise 0. */
    char message[256];
} bs_error;

/* Options go through a handle's setter, which rejects those that it does not have. These are
 * shared, with ranges and defaults that depend on the handle; other headers add their own. */
typedef int bs_option;
enum {
    BS_OPT_NODE_LIMIT = 1,   /* Nodes for each call; 0 for no limit. */
    BS_OPT_TIME_LIMIT = 2,   /* Milliseconds for each call; 0 for no limit. */
    BS_OPT_DEPTH_LIMIT = 3,  /* Moves from the root, or plies. */
    BS_OPT_MEMORY_LIMIT = 4, /* Bytes for hash tables and caches. */
    BS_OPT_THREADS = 5,      /* 1 to BS_MAX_THREADS, the caller's own included. */
    BS_OPT_SEED = 6          /* Varies the choices made; 0 for none. */
};

#define BS_MAX_THREADS 1024

/* Memory for a handle, which keeps a copy of this struct. The functions behave like malloc(),
 * realloc() and free(), and must be thread-safe if the handle is given threads or works in the
 * background. They are never passed a NULL block or zero bytes. */
typedef struct bs_allocator {
    size_t size; /* sizeof(bs_allocator) */
    void *context;
    void *(*allocate)(void *context, size_t bytes);
    void *(*reallocate)(void *context, void *block, size_t bytes);
    void (*release)(void *context, void *block);
} bs_allocator;

/* A number of solutions: high * 2^64 + low. */
typedef struct bs_count {
    uint64_t low;
    uint64_t high;
} bs_count;

#define BS_COUNT_TEXT_SIZE 40

/* Writes `count` in decimal and returns `text`. */
BS_API char *bs_count_text(bs_count count, char text[BS_COUNT_TEXT_SIZE]);

/* Returns BS_OK, or BS_EOVERFLOW and leaves *out alone. */
BS_API bs_status bs_count_u64(bs_count count, uint64_t *out);

/* Adds `term` to *sum. Returns BS_OK, or BS_EOVERFLOW and leaves *sum alone. */
BS_API bs_status bs_count_add(bs_count *sum, bs_count term);

/* Copies `text` with each control character written as \xNN, so that a terminal cannot act on it.
 * Like snprintf(), it returns the whole length, and writes at most `size` bytes with the final NUL.
 */
BS_API size_t bs_escape(const char *text, char *out, size_t size);

/* The processors that this process may use, by its affinity mask and cgroup: at least 1. */
BS_API int bs_processors(void);

/* The vector kernels in use: "scalar", "simd128", "neon", "avx2" or "avx512". The environment
 * variable BOARDSEARCH_CPU caps the choice. */
BS_API const char *bs_kernel_name(void);

#ifdef __cplusplus
}
#endif

#endif
