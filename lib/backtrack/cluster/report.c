/* lib/backtrack/cluster/report.c: writes a count as text, so that a partial one never passes for a
 * total.
 *
 * A shard's check comes before its subtotal, so no file that was cut short looks whole. */
#include "backtrack/cluster/report.h"

#include "backtrack/cluster/shard.h"
#include "backtrack/handle.h"
#include "base/checksum.h"

#include <inttypes.h>
#include <string.h>

char *bsi_shard_result_check(const bsi_shard_result *result, char text[BSI_CHECK_SIZE])
{
    char values[BS_REPORT_SIZE];
    char digits[BS_COUNT_TEXT_SIZE];

    (void)snprintf(values, sizeof values, "%s %d/%d %s", result->tree, result->shard,
                   result->shards, bs_count_text(result->subtotal, digits));
    (void)snprintf(text, BSI_CHECK_SIZE, "%08" PRIx32, bsi_crc32(values, strlen(values)));
    return text;
}

/* Writes the lines before a shard's count, and returns their length. The hook changes the plan and
 * weighs the counts, so the tree's name says whether it was used. */
static size_t write_heading(const bs_search *search, bool finished, char *text)
{
    bsi_shard_result result = {"", search->shard.index, search->shard.count,
                               search->tally.solutions};
    bool in_bulk = search->tree.problem.count && search->method != BSI_MOVE_BY_MOVE;
    char check[BSI_CHECK_SIZE];

    (void)snprintf(result.tree, sizeof result.tree, "%s/%s.%d", search->tree.name,
                   in_bulk ? "count" : "list", BSI_PLAN_VERSION);

    size_t length = (size_t)snprintf(text, BS_REPORT_SIZE, "tree=%s\nshard=%d/%d\n", result.tree,
                                     result.shard, result.shards);
    if (finished)
        length += (size_t)snprintf(text + length, BS_REPORT_SIZE - length, "check=%s\n",
                                   bsi_shard_result_check(&result, check));
    return length;
}

static bs_status write_report(bs_search *search, char *text)
{
    bool finished = !search->queue && !search->has_enough;
    const char *total = search->shard.count ? "subtotal" : "total";
    char digits[BS_COUNT_TEXT_SIZE];

    if (!text)
        return bsi_fail(&search->error, BS_EINVAL, "the place for the report is NULL");
    if (search->overflowed)
        return bsi_overflow_error(&search->error);
    if (search->tree.problem.cost)
        return bsi_fail(&search->error, BS_ESTATE, "a search for the least cost has no count");
    if (search->shard.count && bsi_require_name(&search->tree, "a shard", &search->error) != BS_OK)
        return BS_ESTATE;

    size_t length = search->shard.count ? write_heading(search, finished, text) : 0;
    assert(length + sizeof "subtotal=\n" + sizeof digits <= BS_REPORT_SIZE);
    (void)snprintf(text + length, BS_REPORT_SIZE - length, "%s=%s\n", finished ? total : "partial",
                   bs_count_text(search->tally.solutions, digits));
    return BS_OK;
}

bs_status bs_search_report(bs_search *search, char text[BS_REPORT_SIZE])
{
    bs_status status = bsi_search_claim(search);

    return status == BS_OK ? bsi_search_release(search, write_report(search, text)) : status;
}
