/* lib/base/checksum.h: detecting damage to what the library has written. */
#ifndef BSI_CHECKSUM_H
#define BSI_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

/* The CRC-32 of gzip and PNG. */
uint32_t bsi_crc32(const void *bytes, size_t size);

#endif
