/* lib/gomoku/train/constants.c: names the fields of a bsi_tuning, and reads changes to them.
 *
 * The names come from the X macro that defines the fields, so the two cannot disagree. */
#include "gomoku/train/constants.h"

#include "base/span.h"
#include "gomoku/train/tool.h"

#include <assert.h>
#include <limits.h>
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
    assert(i >= 0 && i < CONSTANTS);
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
        bsi_span rest = bsi_span_of(changes + length);
        int64_t value;

        if (!bsi_span_take_byte(&rest, ':') || !bsi_span_take_number(&rest, &value) ||
            value > SHRT_MAX || !(bsi_span_is_empty(rest) || bsi_span_take_byte(&rest, ',')))
            die("'%s' does not start with NAME:NUMBER, from 0 to %d", changes, SHRT_MAX);
        *constant = (int)value;
        changes = rest.at;
    }
    return tuning;
}
