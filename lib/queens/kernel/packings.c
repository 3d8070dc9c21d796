/* lib/queens/kernel/packings.c: lists the two bytes of each chosen lane, for every choice. */
#include "queens/kernel/packings.h"

#include "base/compiler.h"
#include "base/thread.h"

uint8_t bsi_queens_packings[256][16];

static void build_packings(void)
{
    for (unsigned set = 0; set < BSI_LENGTH(bsi_queens_packings); set++) {
        uint8_t *byte = bsi_queens_packings[set];

        for (unsigned rest = set; rest != 0; rest &= rest - 1) {
            *byte++ = (uint8_t)(2 * __builtin_ctz(rest));
            *byte++ = (uint8_t)(2 * __builtin_ctz(rest) + 1);
        }
    }
}

void bsi_queens_build_packings(void)
{
    static bsi_once once;

    bsi_call_once(&once, build_packings);
}
