/* lib/gomoku/train/weights_file.c: reads and writes the form of lib/gomoku/nnue/weights.inc.
 *
 * The file is a C comment and then the numbers of a bsi_weights, with commas between them.
 *
 * Invariant: a file is written under another name and renamed, so it is never seen half written. */
#include "gomoku/train/weights_file.h"

#include "gomoku/train/tool.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { NUMBERS = sizeof(bsi_weights) / sizeof(int16_t), PER_LINE = 32 };

static const char heading[] = "/* A bsi_weights, made by bs-fit: see boardsearch-training(7). */";

static void read_numbers(FILE *file, const char *path, int16_t *numbers)
{
    char text[sizeof heading];

    if (!fgets(text, sizeof text, file) || strcmp(text, heading) != 0)
        die("%s: not a file of weights", path);
    for (size_t i = 0; i < NUMBERS; i++) {
        if (fscanf(file, " %6[-0-9],", text) != 1)
            die("%s: too few weights for this network", path);
        numbers[i] = (int16_t)read_number(text, INT16_MIN, INT16_MAX);
    }
    if (fscanf(file, " %c", text) == 1)
        die("%s: too many weights for this network", path);
}

bsi_weights *read_weights(const char *path)
{
    bsi_weights *weights = allocate(1, sizeof *weights);

    if (!path) {
        *weights = *bsi_shipped_weights();
    } else if (strcmp(path, "none") != 0) {
        FILE *file = fopen(path, "r");

        if (!file)
            die("%s: %s", path, strerror(errno));
        read_numbers(file, path, (int16_t *)weights);
        (void)fclose(file);
    }
    return weights;
}

/* Makes a file beside `path`. The caller frees its name. */
static FILE *open_temporary(const char *path, char **name)
{
    size_t size = strlen(path) + sizeof ".new";

    *name = allocate(size, 1);
    (void)snprintf(*name, size, "%s.new", path);

    FILE *file = fopen(*name, "w");
    if (!file)
        die("%s: %s", *name, strerror(errno));
    return file;
}

void check_writable(const char *path)
{
    char *temporary;

    (void)fclose(open_temporary(path, &temporary));
    (void)remove(temporary);
    free(temporary);
}

void write_weights(const char *path, const bsi_weights *weights)
{
    const int16_t *numbers = (const int16_t *)weights;
    char *temporary;
    FILE *file = open_temporary(path, &temporary);

    (void)fprintf(file, "%s\n", heading);
    for (size_t i = 0; i < NUMBERS; i++)
        (void)fprintf(file, (i + 1) % PER_LINE ? "%d," : "%d,\n", numbers[i]);
    if (ferror(file) || fclose(file) != 0 || rename(temporary, path) != 0)
        die("%s: %s", path, strerror(errno));
    free(temporary);
}
