/* lib/base/error.h: recording why a call failed. */
#ifndef BSI_ERROR_H
#define BSI_ERROR_H

#include "base/compiler.h"

#include <boardsearch/base.h>

/* Fills in *error unless it is NULL. A `line` other than 0 also opens the message. */
void bsi_record_error(bs_error *error, bs_status status, uint64_t line, const char *format, ...)
    BSI_PRINTF(4, 5);

/* These yield `status`, and are macros so that static analysis can see that they do. */
#define bsi_fail_at(error, status, line, ...)                                                      \
    (bsi_record_error(error, status, line, __VA_ARGS__), status)
#define bsi_fail(error, status, ...) bsi_fail_at(error, status, 0, __VA_ARGS__)

#endif
