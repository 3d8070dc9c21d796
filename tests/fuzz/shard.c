/* Any files, with form feeds between them, add all of their results or none, and none twice. They
 * are read as they are, and again without their check= words, which few changes get past. */
#include "fuzz/fuzz.h"

#include <boardsearch/backtrack.h>

#define SUBTOTAL "subtotal="

typedef struct standing {
    bs_status status;
    bs_count total;
    bs_error missing;
} standing;

static standing standing_of(bs_merge *merge)
{
    standing now = {0};

    now.status = bs_merge_total(merge, &now.total);
    if (now.status != BS_OK) {
        now.missing = *bs_merge_error(merge);
        require_message(now.status, &now.missing);
    }
    return now;
}

static bs_status read_file(bs_merge *merge, char *text, size_t size)
{
    standing before = standing_of(merge);
    FILE *file = fmemopen(text, size, "r");

    REQUIRE(file);

    bs_status status = bs_merge_read(merge, file);
    REQUIRE(fclose(file) == 0);
    if (status == BS_OK)
        return status;
    require_message(status, bs_merge_error(merge));

    standing after = standing_of(merge);
    REQUIRE(after.total.low == before.total.low && after.total.high == before.total.high);
    REQUIRE(strcmp(after.missing.message, before.missing.message) == 0);
    return status;
}

/* Of the subtotal= words that were accepted, in the low 64 bits. */
typedef struct sum {
    uint64_t low;
    bool doubtful; /* Some text is not ASCII, or has a subtotal= with no tree= of its own. */
} sum;

static bool starts_word(const char *text, const char *at, const char *key)
{
    return (at == text || at[-1] <= ' ' || at[-1] > '~') && strncmp(at, key, strlen(key)) == 0;
}

static void add_words(sum *all, const char *text, size_t size)
{
    bool in_result = false;

    for (const char *at = text; at < text + size; at++) {
        all->doubtful |= *at == '\0' || (unsigned char)*at >= 0xfe;
        if (starts_word(text, at, "tree="))
            in_result = at[strlen("tree=")] == 't' && strcspn(at, " \n\f") < BS_MAX_TREE_NAME;
        in_result &= !starts_word(text, at, "partial=");
        if (!starts_word(text, at, SUBTOTAL))
            continue;

        uint64_t term = 0;
        for (const char *digit = at + strlen(SUBTOTAL); *digit >= '0' && *digit <= '9'; digit++)
            term = term * 10 + (uint64_t)(*digit - '0');
        all->low += term;
        all->doubtful |= !in_result;
        in_result = false;
    }
}

static void merge_files(char *text, size_t size)
{
    sum expected = {0};
    bs_merge *merge;

    REQUIRE(bs_merge_new(&merge, "t", NULL, NULL) == BS_OK);
    for (char *at = text, *end; at < text + size; at = end + 1) {
        end = memchr(at, '\f', (size_t)(text + size - at) + 1);

        size_t length = (size_t)(end - at);
        if (length > 0 && read_file(merge, at, length) == BS_OK) {
            add_words(&expected, at, length);
            REQUIRE(read_file(merge, at, length) == BS_EFORMAT);
        }
    }

    standing last = standing_of(merge);
    REQUIRE(last.status != BS_OK || expected.doubtful || last.total.low == expected.low);
    bs_merge_free(merge);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = memcpy(zeros(size + 2), data, size);

    text[size] = '\f';
    merge_files(text, size);
    for (char *at = text; (at = strstr(at, "check=")) != NULL;)
        *at = '#';
    merge_files(text, size);
    free(text);
    return 0;
}
