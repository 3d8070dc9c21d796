/* examples/programs/bs-gomoku/play/sgf_file.h: the games in a file's bytes, and where each of them
 * lies. */
#ifndef SGF_FILE_H
#define SGF_FILE_H

#include <boardsearch/gomoku/record.h>

typedef struct sgf_file {
    char *bytes; /* With a NUL after them. A file in UTF-16 or UTF-32 is held as UTF-8. */
    size_t size;
    size_t mark_size;     /* That of the byte-order mark. */
    const char *encoding; /* The wide one to go back to, or NULL. */
    const char *charset;  /* The one that its games are in, if that extends ASCII; or NULL. */
    bs_reader *reader;    /* NULL if there is nothing to read. */
    size_t start;         /* The last game's bytes. */
    size_t end;
    const char *problem; /* Why the file may not be rewritten, or NULL. It lasts until closing. */
} sgf_file;

/* The encoding in which to read a file, or NULL for what the file itself says. `named` is that of
 * --encoding, or NULL. It does not apply to UTF-8, which is what this program saves new files in.
 */
const char *encoding_to_read(const char *named, char *bytes, size_t size);

/* Takes over `bytes`, which have a NUL after them. `named` is as above. */
sgf_file sgf_file_open(char *bytes, size_t size, const char *named);
void sgf_file_close(sgf_file *file);

/* The next game, for the caller to free; or NULL at the end and after a problem. */
bs_record *sgf_file_next(sgf_file *file);

/* A game's SGF as it is to stand among the file's bytes, for the caller to free; or NULL. */
char *sgf_file_encode_game(const sgf_file *file, const char *sgf);

/* Puts new contents, which the caller frees, into the file's encoding, or notes a problem. */
void sgf_file_encode(sgf_file *file, char **bytes, size_t *size);

#endif
