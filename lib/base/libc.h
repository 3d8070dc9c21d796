/* lib/base/libc.h: the parts of POSIX's C library that some systems lack or name otherwise. */
#ifndef BSI_LIBC_H
#define BSI_LIBC_H

#include <stdio.h>

#ifndef _WIN32
#include <iconv.h>
#else
/* Windows has no iconv, so no encoding can be opened. */
typedef void *iconv_t;
#define iconv_open(to, from) ((iconv_t)-1)
#define iconv(handle, in, left, out, room) ((void)(handle), (void)(left), (void)(room), (size_t)-1)
#define iconv_close(handle) ((void)(handle))

#define flockfile _lock_file
#define funlockfile _unlock_file
#define putc_unlocked _putc_nolock
#endif

#endif
