/* lib/cover/dlx_dialect.h: the marks of other tools' exact-cover formats. */
#ifndef BSI_DLX_DIALECT_H
#define BSI_DLX_DIALECT_H

#include <stdbool.h>

#define BSI_DLX_SPACE " \t\f\v"

/* What `line` looks like, as a message would say it, or NULL. Most marks are also legal names, so
 * this explains a fault and does not prove one. */
const char *bsi_dlx_dialect(const char *line, bool is_option);

/* The same for a first line that counts the words of the second. */
const char *bsi_dlx_header_dialect(const char *first, const char *second);

#endif
