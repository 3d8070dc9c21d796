/* lib/base/sized.c: reads a caller's struct, whichever version it was compiled against.
 *
 * As in Linux's copy_struct_from_user(), a shorter struct is padded with zeros, and a longer one
 * is accepted only if its extra bytes are zero. */
#include "base/sized.h"

#include "base/error.h"

#include <string.h>

/* Anything larger is an uninitialised size, and reading that far could fault. */
enum { LARGEST_STRUCT = 1024 };

bs_status bsi_read_sized(void *ours, size_t size, const void *theirs, const char *name,
                         bs_error *error)
{
    const unsigned char *bytes = theirs;
    size_t given;

    if (!theirs)
        return bsi_fail(error, BS_EINVAL, "the %s is NULL", name);
    memcpy(&given, theirs, sizeof given);
    if (given < sizeof given || given > LARGEST_STRUCT)
        return bsi_fail(error, BS_EINVAL, "the size field must be sizeof(%s)", name);
    for (size_t i = size; i < given; i++)
        if (bytes[i])
            return bsi_fail(error, BS_EINVAL, "the %s sets a field that version %s lacks", name,
                            BS_VERSION);
    memset(ours, 0, size);
    memcpy(ours, theirs, BSI_MIN(size, given));
    return BS_OK;
}
