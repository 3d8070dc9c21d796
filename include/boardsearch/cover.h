/* Exact cover with colours and multiplicities: choose options so that each item is covered as
 * often as it asks.
 *
 * Items and options are numbered from 0, in the order in which they were added. */
#ifndef BOARDSEARCH_COVER_H
#define BOARDSEARCH_COVER_H

#include <boardsearch/backtrack.h>

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BS_COVER_MAX 16000000 /* The most items, options, entries in all options, or any bound. */
#define BS_COVER_MAX_NAME 255 /* Bytes in the name of an item or a colour. */

typedef struct bs_cover bs_cover; /* One thread at a time may use a handle. */

/* Creates a problem with no options and these many unnamed items, the primary ones first. A NULL
 * `allocator` selects the C library's. The caller releases *out with bs_cover_free(); on failure
 * it is NULL. */
BS_API bs_status bs_cover_new(bs_cover **out, size_t primary, size_t secondary,
                              const bs_allocator *allocator, bs_error *error);
BS_API void bs_cover_free(bs_cover *cover); /* Accepts NULL. */

/* Why the last failed call on the handle failed. Never NULL. */
BS_API const bs_error *bs_cover_error(const bs_cover *cover);

/* BS_OPT_MEMORY_LIMIT is for the cache of each later count or search; 0 turns it off.
 * BS_OPT_NODE_LIMIT and BS_OPT_TIME_LIMIT are for each bs_cover_count() and bs_cover_solve(). */
BS_API bs_status bs_cover_set(bs_cover *cover, bs_option option, int64_t value);

typedef enum bs_cover_kind {
    BS_COVER_PRIMARY = 0,  /* Covered exactly once, unless it is given other bounds. */
    BS_COVER_SECONDARY = 1 /* Covered at most once, or by any options that agree on its colour. */
} bs_cover_kind;

/* Adds an item. Its `name` may be NULL, and has no white space, ':' or '|'. */
BS_API bs_status bs_cover_add_item(bs_cover *cover, const char *name, bs_cover_kind kind);

/* Stores the number of the item that has this name, or returns BS_EINVAL. */
BS_API bs_status bs_cover_find_item(bs_cover *cover, const char *name, size_t *item);

/* Has a primary item covered from `least` to `most` times; `most` is at least 1. */
BS_API bs_status bs_cover_set_bounds(bs_cover *cover, size_t item, size_t least, size_t most);

/* Adds an option. `colours` is NULL, or holds for each item a positive colour or 0 for none. An
 * option without a primary item takes a number but is part of no solution. */
BS_API bs_status bs_cover_add(bs_cover *cover, const size_t *items, const int *colours,
                              size_t count);

/* Adds an option by the names of its items, with white space between them: "a b x:red". */
BS_API bs_status bs_cover_add_named(bs_cover *cover, const char *text);

/* How many there are; 0 for NULL. */
BS_API size_t bs_cover_item_count(const bs_cover *cover);
BS_API size_t bs_cover_option_count(const bs_cover *cover);

/* Writes an option as bs_cover_add_named() takes it, with numbers for what has no name. Like
 * snprintf(), it returns the whole length, and writes at most `size` bytes with the final NUL. An
 * option that does not exist is empty. */
BS_API size_t bs_cover_option_text(const bs_cover *cover, size_t option, char *text, size_t size);

/* Told of what is legal but probably a mistake, with its line. The warning lasts for the call. */
typedef void bs_cover_warner(void *context, const bs_error *warning);

/* These read a problem in Knuth's DLX format. `warn` may be NULL. Otherwise as bs_cover_new(). */
BS_API bs_status bs_cover_parse(bs_cover **out, const char *text, size_t length,
                                bs_cover_warner *warn, void *context, const bs_allocator *allocator,
                                bs_error *error);
BS_API bs_status bs_cover_read(bs_cover **out, FILE *stream, bs_cover_warner *warn, void *context,
                               const bs_allocator *allocator, bs_error *error);

/* What holds for one solve. Calls take NULL for nothing. Options that cannot go together are not
 * an error: there is just no solution. */
typedef struct bs_cover_given {
    size_t size;          /* sizeof(bs_cover_given) */
    const size_t *forced; /* Options that every solution has. */
    size_t forced_count;
    const size_t *excluded; /* Options that none has. */
    size_t excluded_count;
} bs_cover_given;

/* Counts the solutions on the calling thread. Returns BS_OK, or else leaves *count alone and
 * returns BS_LIMIT, BS_STOPPED or an error. */
BS_API bs_status bs_cover_count(bs_cover *cover, const bs_cover_given *given, bs_count *count);

/* Passes each solution to `visit` on the calling thread. Returns BS_DONE, BS_LIMIT, BS_STOPPED or
 * an error. Each call starts afresh, and takes next to no setting up unless the problem changed. */
BS_API bs_status bs_cover_solve(bs_cover *cover, const bs_cover_given *given, bs_visitor *visit,
                                void *context);

/* Makes the current or next count or solve return BS_STOPPED. Safe on any thread and in a signal
 * handler. Accepts NULL. */
BS_API void bs_cover_stop(bs_cover *cover);

/* Makes a search, for threads, limits, stopping, the iterator, shards or checkpoints. It is of the
 * problem as it is now, and may outlive `cover`. The caller releases *out with bs_search_free(); on
 * failure it is NULL, and the message is on `cover`. */
BS_API bs_status bs_cover_search_new(bs_search **out, bs_cover *cover, const bs_cover_given *given);

/* The options of a solution, forced ones included, in no set order. They last as long as the
 * solution. NULL, or a solution that is not of an exact-cover problem, gives NULL and a count of 0.
 */
BS_API const size_t *bs_cover_chosen(const bs_solution *solution, size_t *count);

#ifdef __cplusplus
}
#endif

#endif
