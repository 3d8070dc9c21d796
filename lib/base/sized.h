/* lib/base/sized.h: structs that callers fill, which start with their own size. */
#ifndef BSI_SIZED_H
#define BSI_SIZED_H

#include <boardsearch/base.h>

/* Copies the caller's struct into ours, of `size` bytes, with zero for the fields that an older
 * program lacks. Returns BS_EINVAL if `theirs` is NULL, has no size, or sets a field of a later
 * version; `name` is the struct's, for the message. */
bs_status bsi_read_sized(void *ours, size_t size, const void *theirs, const char *name,
                         bs_error *error);

#endif
