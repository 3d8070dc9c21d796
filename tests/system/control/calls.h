/* Every long call of the library behind one interface, each with work that it cannot finish. */
#ifndef TESTS_CALLS_H
#define TESTS_CALLS_H

#include <boardsearch.h>

typedef struct long_call {
    const char *name;
    const struct handle_kind *kind;
    bs_status (*run)(void *handle);
    bs_status at_limit; /* A call whose answer only improves with time gives BS_OK. */
    bool finishes;      /* No work is endless for it, so only a node limit is sure to cut it. */
} long_call;

typedef struct handle_kind {
    void *(*create)(const bs_allocator *allocator);
    bs_status (*set)(void *handle, bs_option option, int64_t value);
    void (*stop)(void *handle);
    void (*release)(void *handle);
    bool has_threads;
} handle_kind;

extern const long_call long_calls[];
extern const int long_call_count;

#endif
