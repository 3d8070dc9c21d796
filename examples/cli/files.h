/* examples/cli/files.h: whole files, read at once and replaced in one step. Failures set errno. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include <stdbool.h>
#include <stddef.h>

/* After a crash or a failure at any moment, the file has its old contents or the new, whole. It
 * keeps its permissions, and a symbolic link is followed. Only a regular file is replaced. */
bool cli_replace_file(const char *path, const void *bytes, size_t size);

/* The contents and a NUL, for the caller to free; or NULL, also for more than `most` bytes. */
void *cli_read_regular_file(const char *path, size_t most, size_t *size);

/* Why that gave NULL, from errno. The text lasts until the next call. */
const char *cli_why_unread(size_t most);

#endif
