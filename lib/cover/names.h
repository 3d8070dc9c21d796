/* lib/cover/names.h: a set of byte strings, numbered from 0 in order of arrival. */
#ifndef BSI_COVER_NAMES_H
#define BSI_COVER_NAMES_H

#include <boardsearch/base.h>

#define BSI_NO_NAME UINT32_MAX

typedef struct bsi_name {
    size_t start; /* In `text`. */
    uint32_t length;
    uint32_t hash;
    uint32_t next;  /* An earlier name in the same bucket. */
    uint32_t value; /* The owner's. */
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

#endif
