/* lib/queens/kernel/packings.h: the table for left-packing a vector, on processors that have no
 * compress instruction. */
#ifndef BSI_QUEENS_PACKINGS_H
#define BSI_QUEENS_PACKINGS_H

#include <stdint.h>

/* For each set of eight lanes, the byte shuffle that moves them to the front. */
extern uint8_t bsi_queens_packings[256][16];

/* Builds the table unless that has been done. Any thread may call this. */
void bsi_queens_build_packings(void);

#endif
