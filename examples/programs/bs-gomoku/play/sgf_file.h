/* examples/programs/bs-gomoku/play/sgf_file.h: the games in a file's bytes, and where each of them
 * lies. */
#ifndef SGF_FILE_H
#define SGF_FILE_H

#include <boardsearch/gomoku/record.h>

typedef struct sgf_file {
    char *bytes; /* With a NUL after them. A file in UTF-16 or UTF-32 is held as UTF-8. */
    size_t size;
    size_t mark_size;     /* That of the byte-order mark. */
    const char *encoding; /* The one to go back to, or NULL. */
    bs_reader *reader;    /* NULL if there is nothing to read. */
    size_t start;         /* The last game's bytes. */
    size_t end;
    const char *problem; /* Why the file may not be rewritten, or NULL. It lasts until closing. */
} sgf_file;

/* Takes over `bytes`, which have a NUL after them. */
sgf_file sgf_file_open(char *bytes, size_t size);
void sgf_file_close(sgf_file *file);

/* The next game, for the caller to free; or NULL at the end and after a problem. */
bs_record *sgf_file_next(sgf_file *file);

/* Puts new contents, which the caller frees, into the file's encoding, or notes a problem. */
void sgf_file_encode(sgf_file *file, char **bytes, size_t *size);

#endif
