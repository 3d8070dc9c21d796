/* lib/backtrack/cluster/merge.c: reads the results of shards and adds them up.
 *
 * The reader looks only at words of the form key=value, from a tree= to its subtotal=, so results
 * may lie among solutions, logs and the labels that job runners put before each line. One that it
 * cannot make out is a missing shard. It needs a bit for each shard, and no more memory for a
 * longer file, so the only limit is on the text between results in input that may have no end.
 *
 * Invariant: the sum holds each marked shard once, and all are of one tree and one number. */
#include "backtrack/cluster/report.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/span.h"
#include "base/text/input.h"

#include <assert.h>
#include <string.h>

enum { MISSING_TO_NAME = 12, MOST_BETWEEN = 256 << 20 };

/* The shards that have been read. */
typedef struct shard_set {
    bsi_shard_result sum; /* Its `shard` counts those that are marked. */
    uint8_t marks[BS_MAX_SHARDS / 8 + 1];
} shard_set;

struct bs_merge {
    bs_allocator allocator;
    char prefix[BS_MAX_TREE_NAME + 1];
    shard_set kept;
    shard_set draft; /* With the file that is being read. */
    bs_error error;
};

typedef struct reader {
    bs_merge *merge;
    bsi_text text;
    bool endless;  /* It is a pipe or a device, whose size is unknown. */
    uint64_t line; /* Of the word. */
    char word[BS_REPORT_SIZE];
    bsi_shard_result result; /* As far as it has been read. */
    char check[BSI_CHECK_SIZE + 1];
    size_t results;
    bool unfinished; /* These two explain a file without results. */
    bool lacks_tree;
} reader;

#define REFUSE(in, status, ...) bsi_fail_at(&(in)->merge->error, status, (in)->line, __VA_ARGS__)

/* Bounds the text before the next result, so that an endless stream ends in an error. */
static void limit_gap(reader *in)
{
    if (in->endless)
        bsi_text_stretch(&in->text, "text without a result", MOST_BETWEEN);
}

/* Results are ASCII, so any other byte parts words. */
static bool is_in_word(char byte)
{
    return byte > ' ' && byte <= '~';
}

/* Finds the next word with a '=' in it. Returns false at the end of the file. */
static bool read_word(reader *in)
{
    size_t length = 0;
    bool keyed = false;

    for (char next; (next = bsi_text_byte(&in->text)) != '\0';) {
        if (is_in_word(next) && length + 1 < sizeof in->word) {
            in->word[length++] = next;
            in->line = in->text.line;
            keyed |= next == '=';
        } else if (!is_in_word(next)) {
            if (keyed)
                break;
            length = 0;
        }
    }
    in->word[length] = '\0';
    return keyed;
}

static const char *value_of(const reader *in, const char *key)
{
    return strncmp(in->word, key, strlen(key)) == 0 ? in->word + strlen(key) : NULL;
}

/* A word that cannot name a tree starts none. */
static void start_result(reader *in, const char *tree)
{
    in->result = (bsi_shard_result){0};
    in->check[0] = '\0';
    if (strlen(tree) < sizeof in->result.tree)
        memcpy(in->result.tree, tree, strlen(tree));
}

static bs_status read_shard(reader *in, const char *value)
{
    bsi_span text = bsi_span_of(value);
    int64_t shard = 0;
    int64_t shards = 0;
    bool well_formed = bsi_span_take_number(&text, &shard) && bsi_span_take_byte(&text, '/') &&
                       bsi_span_take_number(&text, &shards) && bsi_span_is_empty(text);

    if (!well_formed || shard < 1 || shard > shards || shards > BS_MAX_SHARDS)
        return REFUSE(in, BS_ESYNTAX, "\"%.40s\" is not a shard such as 3/64", value);
    if (in->result.shard)
        return REFUSE(in, BS_ESYNTAX, "two results are mixed together");
    in->result.shard = (int)shard;
    in->result.shards = (int)shards;
    return BS_OK;
}

/* Reads up to 128 bits. Multiplying by ten additions needs no wider type, and detects overflow. */
static bool read_count(const char *text, bs_count *count)
{
    bool fits = *text != '\0';

    for (*count = (bs_count){0}; fits && bsi_isdigit(*text); text++) {
        bs_count before = *count;

        *count = (bs_count){.low = (uint64_t)(*text - '0')};
        for (int i = 0; i < 10 && fits; i++)
            fits = bs_count_add(count, before) == BS_OK;
    }
    return fits && *text == '\0';
}

static bool is_marked(const shard_set *set, int shard)
{
    assert(shard >= 1 && shard <= BS_MAX_SHARDS);
    return set->marks[shard / 8] >> shard % 8 & 1;
}

/* Adds the result that has just been read to the draft, unless it is foreign or repeated. */
static bs_status add_result(reader *in)
{
    const bsi_shard_result *result = &in->result;
    const char *prefix = in->merge->prefix;
    shard_set *set = &in->merge->draft;
    bsi_shard_result *sum = &set->sum;

    if (strncmp(result->tree, prefix, strlen(prefix)) != 0)
        return REFUSE(in, BS_EFORMAT, "the shard is of the tree %s, not %s...", result->tree,
                      prefix);
    if (sum->shards && strcmp(result->tree, sum->tree) != 0)
        return REFUSE(in, BS_EFORMAT, "the shard is of the tree %s, but those before are of %s",
                      result->tree, sum->tree);
    if (sum->shards && result->shards != sum->shards)
        return REFUSE(in, BS_EFORMAT, "the shard is one of %d, but those before are of %d",
                      result->shards, sum->shards);
    if (is_marked(set, result->shard))
        return REFUSE(in, BS_EFORMAT, "shard %d/%d is repeated", result->shard, result->shards);
    if (bs_count_add(&sum->subtotal, result->subtotal) != BS_OK)
        return REFUSE(in, BS_EOVERFLOW, "the total does not fit in 128 bits");
    memcpy(sum->tree, result->tree, sizeof sum->tree);
    sum->shards = result->shards;
    sum->shard++;
    set->marks[result->shard / 8] |= (uint8_t)(1 << result->shard % 8);
    in->results++;
    in->result = (bsi_shard_result){0};
    limit_gap(in);
    return BS_OK;
}

static bs_status read_subtotal(reader *in, const char *value)
{
    char check[BSI_CHECK_SIZE];

    if (!in->result.shard)
        return REFUSE(in, BS_ESYNTAX, "subtotal= must follow tree= and shard=");
    if (!read_count(value, &in->result.subtotal))
        return REFUSE(in, BS_ESYNTAX, "\"%.50s\" is not a count of up to 128 bits", value);
    if (in->check[0] && strcmp(in->check, bsi_shard_result_check(&in->result, check)) != 0)
        return REFUSE(in, BS_ESYNTAX,
                      "shard %d/%d is damaged: it does not match its check=", in->result.shard,
                      in->result.shards);
    return add_result(in);
}

/* An unfinished shard is passed over, since a log may go on with the run that finished it. */
static bs_status take_word(reader *in)
{
    const char *value;

    if ((value = value_of(in, "tree=")) != NULL) {
        start_result(in, value);
    } else if (!in->result.tree[0]) {
        in->lacks_tree |= value_of(in, "subtotal=") != NULL;
    } else if ((value = value_of(in, "shard=")) != NULL) {
        return read_shard(in, value);
    } else if ((value = value_of(in, "check=")) != NULL) {
        (void)snprintf(in->check, sizeof in->check, "%.*s", BSI_CHECK_SIZE, value);
    } else if ((value = value_of(in, "subtotal=")) != NULL) {
        return read_subtotal(in, value);
    } else if (value_of(in, "partial=")) {
        in->unfinished = true;
        start_result(in, "");
    }
    return BS_OK;
}

static const char *why_no_result(const reader *in)
{
    if (in->unfinished)
        return "the shard did not finish: it has partial= and no subtotal=";
    if (in->lacks_tree)
        return "subtotal= must follow tree= and shard=";
    return "there is no result of a shard, with its subtotal=";
}

static bs_status refuse_binary(reader *in)
{
    return bsi_text_refuse_binary(&in->text, "the results of shards");
}

bs_status bs_merge_read(bs_merge *merge, FILE *file)
{
    reader in = {.merge = merge};
    bs_status status = BS_OK;

    if (!merge)
        return BS_EINVAL;
    if (!file)
        return bsi_fail(&merge->error, BS_EINVAL, "the file is NULL");
    merge->draft = merge->kept;
    in.endless = bsi_bytes_left(file) < 0;
    bsi_text_open(&in.text, (bsi_source){.stream = file}, UINT64_MAX, 0, &merge->allocator);
    limit_gap(&in);
    if (in.endless)
        status = refuse_binary(&in);
    while (status == BS_OK && read_word(&in))
        status = take_word(&in);

    /* A log that was cut back while in use starts with zeros, so a file is searched first. */
    if (status == BS_OK && in.results == 0)
        refuse_binary(&in);
    if (in.text.error.status != BS_OK) {
        merge->error = in.text.error;
        status = merge->error.status;
    }
    bsi_text_close(&in.text);
    if (status != BS_OK)
        return status;
    if (in.results == 0)
        return bsi_fail(&merge->error, BS_ESYNTAX, "%s", why_no_result(&in));
    merge->kept = merge->draft;
    return BS_OK;
}

static bs_status name_missing(bs_merge *merge)
{
    const shard_set *set = &merge->kept;
    int missing = set->sum.shards - set->sum.shard;
    char list[MISSING_TO_NAME * sizeof ", 100000"] = "";

    for (int shard = 1, named = 0; named < BSI_MIN(missing, MISSING_TO_NAME); shard++) {
        size_t used = strlen(list);

        if (!is_marked(set, shard))
            (void)snprintf(list + used, sizeof list - used, "%s%d", named++ ? ", " : "", shard);
    }
    return bsi_fail(&merge->error, BS_ESTATE, "%d of %d shards %s missing: %s%s", missing,
                    set->sum.shards, missing == 1 ? "is" : "are", list,
                    missing > MISSING_TO_NAME ? "..." : "");
}

bs_status bs_merge_total(bs_merge *merge, bs_count *total)
{
    if (!merge)
        return BS_EINVAL;
    if (!total)
        return bsi_fail(&merge->error, BS_EINVAL, "the place for the total is NULL");
    if (merge->kept.sum.shards == 0)
        return bsi_fail(&merge->error, BS_ESTATE, "no shard has been read");
    if (merge->kept.sum.shard < merge->kept.sum.shards)
        return name_missing(merge);
    *total = merge->kept.sum.subtotal;
    return BS_OK;
}

bs_status bs_merge_new(bs_merge **out, const char *prefix, const bs_allocator *allocator,
                       bs_error *error)
{
    bs_allocator memory;

    if (!out)
        return bsi_fail(error, BS_EINVAL, "the place for the merge is NULL");
    *out = NULL;
    if (prefix && strlen(prefix) > BS_MAX_TREE_NAME)
        return bsi_fail(error, BS_ETOOBIG, "the prefix is past the limit of %d bytes",
                        BS_MAX_TREE_NAME);

    bs_status status = bsi_allocator_init(&memory, allocator, error);
    if (status != BS_OK)
        return status;
    *out = bsi_zalloc(&memory, 1, sizeof **out);
    if (!*out)
        return bsi_fail(error, BS_ENOMEM, "no memory to merge shards");
    (*out)->allocator = memory;
    if (prefix)
        memcpy((*out)->prefix, prefix, strlen(prefix) + 1);
    return BS_OK;
}

void bs_merge_free(bs_merge *merge)
{
    if (merge)
        bsi_free(&merge->allocator, merge);
}

const bs_error *bs_merge_error(const bs_merge *merge)
{
    static const bs_error no_merge = {BS_EINVAL, 0, "the merge is NULL"};

    return merge ? &merge->error : &no_merge;
}
