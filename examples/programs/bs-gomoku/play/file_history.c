/* examples/programs/bs-gomoku/play/file_history.c: keeps the list of a game's states that lie in
 * files.
 *
 * Invariant: a state is listed once for each file that has it, and is dropped when a save replaces
 * it there. So the list stays short, and a state that another program writes later is not mistaken
 * for one of ours. */
#include "file_history.h"

#include <stdlib.h>
#include <string.h>

void history_add_copy(file_history *self, char *sgf)
{
    char **copies = sgf ? realloc(self->copies, (self->copy_count + 1) * sizeof *copies) : NULL;

    if (!copies) {
        free(sgf);
        return;
    }
    copies[self->copy_count++] = sgf;
    self->copies = copies;
}

size_t history_find_copy(const file_history *self, const char *sgf)
{
    size_t index = 0;

    while (index < self->copy_count && strcmp(self->copies[index], sgf) != 0)
        index++;
    return index;
}

void history_drop_copy(file_history *self, size_t index)
{
    if (index < self->copy_count) {
        free(self->copies[index]);
        self->copies[index] = self->copies[--self->copy_count];
    }
}

void history_free(file_history *self)
{
    for (size_t i = 0; i < self->copy_count; i++)
        free(self->copies[i]);
    free(self->copies);
    free(self->source);
}
