/* lib/backtrack/report.h: what the writer and the reader of shard results agree on. */
#ifndef BSI_REPORT_H
#define BSI_REPORT_H

#include <boardsearch/backtrack.h>

enum { BSI_CHECK_SIZE = 9 };

typedef struct bsi_result {
    char tree[BS_MAX_TREE_NAME + sizeof "/count.999"];
    int shard;
    int shards;
    bs_count subtotal;
} bsi_result;

/* Writes the value of the result's check= line and returns `text`. */
char *bsi_result_check(const bsi_result *result, char text[BSI_CHECK_SIZE]);

#endif
