/* lib/cover/names.c: a hash table with separate chaining, over one growing block of text.
 *
 * Invariant: the buckets are a power of two in number, and at least as many as the names. */
#include "cover/names.h"

#include "base/compiler.h"
#include "base/memory.h"
#include "base/random.h"

#include <assert.h>
#include <string.h>

void bsi_names_free(bsi_names *set, const bs_allocator *allocator)
{
    bsi_free(allocator, set->names);
    bsi_free(allocator, set->text);
    bsi_free(allocator, set->buckets);
}

/* FNV-1a, mixed so that the low bits are good. */
static uint32_t hash_of(const unsigned char *text, size_t length)
{
    uint64_t hash = length;

    for (size_t i = 0; i < length; i++)
        hash = (hash ^ text[i]) * 0x100000001b3U;
    return (uint32_t)bsi_mix(hash);
}

uint32_t bsi_names_find(const bsi_names *set, const void *text, size_t length)
{
    uint32_t hash = hash_of(text, length);
    uint32_t number = set->count ? set->buckets[hash & (set->bucket_count - 1)] : BSI_NO_NAME;

    for (; number != BSI_NO_NAME; number = set->names[number].next) {
        const bsi_name *name = &set->names[number];

        if (name->hash == hash && name->length == length &&
            memcmp(set->text + name->start, text, length) == 0)
            break;
    }
    return number;
}

static void link_name(bsi_names *set, uint32_t number)
{
    uint32_t *bucket = &set->buckets[set->names[number].hash & (set->bucket_count - 1)];

    set->names[number].next = *bucket;
    *bucket = number;
}

static bool add_buckets(bsi_names *set, const bs_allocator *allocator)
{
    size_t count = BSI_MAX(64, 2 * set->bucket_count);
    uint32_t *buckets = bsi_alloc(allocator, count, sizeof *buckets);

    if (!buckets)
        return false;
    bsi_free(allocator, set->buckets);
    set->buckets = memset(buckets, 0xff, count * sizeof *buckets);
    set->bucket_count = count;
    for (uint32_t number = 0; number < set->count; number++)
        link_name(set, number);
    return true;
}

static bool reserve(bsi_names *set, const bs_allocator *allocator, size_t length)
{
    bsi_name *names =
        bsi_grow(allocator, set->names, &set->capacity, set->count + 1, sizeof *names);
    if (!names)
        return false;
    set->names = names;

    char *text = bsi_grow(allocator, set->text, &set->text_capacity, set->text_length + length, 1);
    if (!text)
        return false;
    set->text = text;
    return set->count < set->bucket_count || add_buckets(set, allocator);
}

uint32_t bsi_names_add(bsi_names *set, const bs_allocator *allocator, const void *text,
                       size_t length)
{
    uint32_t number = bsi_names_find(set, text, length);

    if (number != BSI_NO_NAME || !reserve(set, allocator, length))
        return number;
    assert(set->count < set->bucket_count && set->count < set->capacity);
    number = (uint32_t)set->count++;
    set->names[number] = (bsi_name){
        .start = set->text_length, .length = (uint32_t)length, .hash = hash_of(text, length)};
    memcpy(set->text + set->text_length, text, length);
    set->text_length += length;
    link_name(set, number);
    return number;
}

const char *bsi_names_label(const bsi_names *set, uint32_t name, size_t number,
                            char label[BSI_LABEL_SIZE])
{
    if (name == BSI_NO_NAME) {
        snprintf(label, BSI_LABEL_SIZE, "%zu", number);
        return label;
    }
    assert(name < set->count && set->names[name].length < BSI_LABEL_SIZE);
    label[set->names[name].length] = '\0';
    return memcpy(label, set->text + set->names[name].start, set->names[name].length);
}
