/* examples/programs/bs-gomoku/play/file_history.h: the states of a game that this run has loaded
 * from files or saved to them. */
#ifndef FILE_HISTORY_H
#define FILE_HISTORY_H

#include <stdbool.h>
#include <stddef.h>

enum { ID_SIZE = 48 };

/* All zero for a game that has been neither loaded nor saved. */
typedef struct file_history {
    char id[ID_SIZE]; /* Tells it from the other games of a file. */
    char *source;     /* The SGF that it was loaded from, with its annotations; or NULL. */
    char **copies;    /* The SGF of each state that it was loaded from or left in a file. */
    size_t copy_count;
} file_history;

/* Takes over `sgf`, which may be NULL. If memory runs out the state is not listed, which is safe: a
 * save then leaves it in its file. */
void history_add_copy(file_history *self, char *sgf);

/* The index of a copy, or copy_count if there is none. */
size_t history_find_copy(const file_history *self, const char *sgf);
void history_drop_copy(file_history *self, size_t index); /* Accepts copy_count. */
void history_free(file_history *self);

#endif
