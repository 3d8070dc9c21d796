/* lib/cover/names.h: interns byte strings, numbering them from 0 in order of arrival.
 *
 * Invariant: equal strings have one number, which never changes. */
#ifndef BSI_COVER_NAMES_H
#define BSI_COVER_NAMES_H

#include <boardsearch/cover.h>

#define BSI_NO_NAME UINT32_MAX

enum { BSI_LABEL_SIZE = BS_COVER_MAX_NAME + 1 };

typedef struct bsi_name {
    size_t start; /* In `text`. */
    uint32_t length;
    uint32_t hash;
    uint32_t next;  /* An earlier name in the same bucket. */
    uint32_t value; /* For the owner of the set to use. */
} bsi_name;

/* All zeros is an empty set. */
typedef struct bsi_names {
    bsi_name *names;
    size_t count, capacity;
    char *text;
    size_t text_length, text_capacity;
    uint32_t *buckets;
    size_t bucket_count;
} bsi_names;

void bsi_names_free(bsi_names *set, const bs_allocator *allocator);

/* The name's number, or BSI_NO_NAME. */
uint32_t bsi_names_find(const bsi_names *set, const void *text, size_t length);

/* As bsi_names_find(), but adds a new name, so BSI_NO_NAME means that memory ran out. */
uint32_t bsi_names_add(bsi_names *set, const bs_allocator *allocator, const void *text,
                       size_t length);

/* Writes a name, or `number` for BSI_NO_NAME, and returns `label`. */
const char *bsi_names_label(const bsi_names *set, uint32_t name, size_t number,
                            char label[BSI_LABEL_SIZE]);

#endif
