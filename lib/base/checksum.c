/* lib/base/checksum.c: CRC-32 a bit at a time, since it only ever sees a few kilobytes. */
#include "base/checksum.h"

uint32_t bsi_crc32(const void *bytes, size_t size)
{
    uint32_t crc = UINT32_MAX;

    for (size_t i = 0; i < size; i++) {
        crc ^= ((const unsigned char *)bytes)[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1) * 0xedb88320U;
    }
    return ~crc;
}
