/* lib/cover/blame.c: a weight for each item. Every cost is in step with the items blamed so far. */
#include "cover/blame.h"

#include "base/compiler.h"
#include "base/memory.h"

enum { FIRST_STEP = 1 << 10, MOST_STEP = 1 << 20, MEMORY = 256 /* Dead ends. */ };

struct bsi_cover_blame {
    uint32_t step; /* What a dead end adds. It grows, so that old ones fade. */
    size_t count;
    uint32_t *blamed; /* The items that have a weight. */
    uint32_t weights[];
};

bsi_cover_blame *bsi_cover_blame_new(const bs_allocator *allocator, size_t items)
{
    bsi_cover_blame *blame = bsi_zalloc(allocator, sizeof *blame + 2 * items * sizeof(uint32_t), 1);

    if (blame)
        *blame = (bsi_cover_blame){.step = FIRST_STEP, .blamed = blame->weights + items};
    return blame;
}

void bsi_cover_blame_clear(bsi_cover_blame *blame)
{
    while (blame->count)
        blame->weights[blame->blamed[--blame->count]] = 0;
    blame->step = FIRST_STEP;
}

static void scale_down(bsi_cover_blame *blame)
{
    size_t kept = 0;

    for (size_t i = 0; i < blame->count; i++) {
        uint32_t item = blame->blamed[i];

        blame->weights[item] /= MOST_STEP / FIRST_STEP;
        if (blame->weights[item])
            blame->blamed[kept++] = item;
    }
    blame->count = kept;
    blame->step = FIRST_STEP;
}

void bsi_cover_blame_items(bsi_cover_blame *blame, const uint32_t *items, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t *weight = &blame->weights[items[i]];

        if (!*weight)
            blame->blamed[blame->count++] = items[i];
        *weight = BSI_MIN(*weight + blame->step, (uint32_t)INT32_MAX);
    }
    blame->step += blame->step / MEMORY;
    if (blame->step >= MOST_STEP)
        scale_down(blame);
}

uint32_t bsi_cover_most_blamed(const bsi_cover_blame *blame, const int32_t *scores, uint32_t item)
{
    int32_t score = scores[item];
    uint64_t most = item; /* A weight, then its item. */

    for (size_t i = 0; i < blame->count; i++) {
        uint32_t other = blame->blamed[i];
        uint64_t rank = (uint64_t)blame->weights[other] << 32 | other;

        rank &= -(uint64_t)(scores[other] == score);
        most = BSI_MAX(most, rank);
    }
    return (uint32_t)most;
}
