/* lib/backtrack/cluster/shard.h: the version of the way that shard.c divides a tree. */
#ifndef BSI_BACKTRACK_SHARD_H
#define BSI_BACKTRACK_SHARD_H

/* The results and checkpoints of shards hold it, and combine only if it is the same. */
enum { BSI_PLAN_VERSION = 1 };

#endif
