/* lib/backtrack/cluster/report.h: the result of a shard, as boardsearch-shard(5) gives it.
 *
 * report.c writes one, and merge.c reads it. */
#ifndef BSI_REPORT_H
#define BSI_REPORT_H

#include <boardsearch/backtrack.h>

enum { BSI_CHECK_SIZE = 9 }; /* A CRC-32 in hexadecimal, and a NUL. */

typedef struct bsi_shard_result {
    char tree[BS_MAX_TREE_NAME + sizeof "/count.999"];
    int shard;
    int shards;
    bs_count subtotal;
} bsi_shard_result;

/* Writes the value of the result's check= line and returns `text`. */
char *bsi_shard_result_check(const bsi_shard_result *result, char text[BSI_CHECK_SIZE]);

#endif
