/* lib/gomoku/train/tool.h: what the training programs share. Unlike the library, they may exit. */
#ifndef TRAIN_TOOL_H
#define TRAIN_TOOL_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A NAME=VALUE argument, which sets `number` or `text`. A table of them ends with {0}. */
typedef struct setting {
    const char *name;
    const char *help;
    int *number;
    int least;
    int most; /* 0 for no limit. */
    const char **text;
} setting;

/* Applies the settings, moves the other arguments to argv[1] onwards and returns their number.
 * From here on, output that could not be written fails the program. */
int read_settings(const char *usage, const setting *settings, int argc, char **argv);

/* The whole number that is all of `text`. */
int read_number(const char *text, int least, int most);

_Noreturn void die(const char *format, ...) BSI_PRINTF(1, 2);

/* calloc() and realloc() that never return NULL. */
void *allocate(size_t count, size_t size);
void *reallocate(void *block, size_t count, size_t size);

/* Runs `work` on `count` threads at once, and waits for them. */
void run_threads(int count, void (*work)(void *shared, int thread), void *shared);

#endif
