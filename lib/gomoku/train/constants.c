/* lib/gomoku/train/constants.c: names for the fields of a bsi_tuning, from the same table. */
#include "gomoku/train/constants.h"

#include "gomoku/train/tool.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define FIELD(name, value) {#name, offsetof(bsi_tuning, name)},

static const struct {
    const char *name;
    size_t offset;
} fields[CONSTANTS] = {BSI_TUNING(FIELD)};

const char *constant_name(int i)
{
    return fields[i].name;
}

int *constant_in(bsi_tuning *tuning, int i)
{
    return (int *)((char *)tuning + fields[i].offset);
}

static int find_constant(const char *name, size_t length)
{
    for (int i = 0; i < CONSTANTS; i++)
        if (strlen(fields[i].name) == length && strncmp(fields[i].name, name, length) == 0)
            return i;
    die("the search has no constant '%.*s'", (int)length, name);
}

bsi_tuning read_constants(const char *changes)
{
    bsi_tuning tuning = BSI_SHIPPED_TUNING;

    while (changes && *changes) {
        size_t length = strcspn(changes, ":");
        int *constant = constant_in(&tuning, find_constant(changes, length));
        const char *digits = changes + length + (changes[length] == ':');
        char *end;
        long value = strtol(digits, &end, 10);

        if (end == digits || (*end && *end != ',') || value < 0 || value > SHRT_MAX)
            die("'%s' does not start with NAME:NUMBER, from 0 to %d", changes, SHRT_MAX);
        *constant = (int)value;
        changes = end + (*end == ',');
    }
    return tuning;
}
