/* examples/programs/cli/files.h: whole files, read at once and replaced atomically. Failures set
 * errno. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include <stdbool.h>
#include <stddef.h>

enum { CLI_LONGEST_PATH = 4096 };

/* After a crash or a failure at any moment, the file has its old contents or the new, whole. It
 * keeps its owner, permissions, extended attributes and hard links, and a symbolic link is
 * followed. Only a regular file is replaced. */
bool cli_replace_file(const char *path, const void *bytes, size_t size);

/* The contents and a NUL, for the caller to free; or NULL, also for more than `most` bytes. */
void *cli_read_regular_file(const char *path, size_t most, size_t *size);

/* Why that gave NULL, or another call here failed, from errno. It lasts until the next call. */
const char *cli_why_unread(size_t most);

/* A file that no other program reads or replaces through these calls until it is unlocked. The
 * holder must not open it in another way, since closing that would release the lock. */
typedef struct cli_locked_file {
    int descriptor;
    bool created;
    char path[CLI_LONGEST_PATH]; /* With symbolic links followed. */
} cli_locked_file;

/* Waits for the lock. A missing file is made, and goes again on unlocking unless it is replaced. */
bool cli_lock_file(cli_locked_file *file, const char *path);
void cli_unlock_file(cli_locked_file *file); /* Keeps errno. */

/* As the calls above. Replacing must be the last thing done with the lock. */
void *cli_read_locked_file(const cli_locked_file *file, size_t most, size_t *size);
bool cli_replace_locked_file(const cli_locked_file *file, const void *bytes, size_t size);

#endif
