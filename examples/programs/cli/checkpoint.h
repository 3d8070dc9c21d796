/* examples/programs/cli/checkpoint.h: the file of --checkpoint, which is never ahead of the output.
 */
#ifndef CLI_CHECKPOINT_H
#define CLI_CHECKPOINT_H

#include "progress.h"

typedef struct cli_snapshot {
    void *bytes;
    size_t size;
    uint64_t solutions;
} cli_snapshot;

/* The caller sets the first four fields, and the rest start as zero. */
typedef struct cli_checkpoint {
    const char *path;
    bs_search *search;
    cli_progress *bar; /* Cleared before a message. */
    bool lists;        /* The search prints its solutions. */

    bool piped;        /* They go to a pipe or a socket. Only then is the rest kept. */
    bool abandoned;    /* Its reader has left, and a message has said so. */
    cli_snapshot last; /* What the file holds. */
    cli_snapshot safe; /* An earlier one, after which the reader came back for more. */
} cli_checkpoint;

/* These return CLI_ANSWER, CLI_CUT_SHORT if a signal came first, or CLI_FAILURE. */

/* Resumes the search from the file, or makes the file if there is none. */
int cli_checkpoint_open(cli_checkpoint *file);

/* Writes a checkpoint that a run has handed over, once the output before it has been delivered. */
int cli_checkpoint_write(cli_checkpoint *file, const void *bytes, size_t size);

/* The same for the search as it stands between runs. */
int cli_checkpoint_save(cli_checkpoint *file);

/* Call this after the last line of output, also if the file was never opened. Returns `status`
 * unless something fails. */
int cli_checkpoint_close(cli_checkpoint *file, int status);

#endif
