/* lib/base/option.c: rejects a bad option in the same words on every handle. */
#include "base/option.h"

#include "base/error.h"

#include <inttypes.h>

bs_status bsi_check_option(const bsi_option_range *table, size_t count, bs_option option,
                           int64_t value, bs_error *error)
{
    for (size_t i = 0; i < count; i++) {
        const bsi_option_range *range = &table[i];

        if (range->option != option)
            continue;
        if (value >= range->least && value <= range->most)
            return BS_OK;
        if (range->most == INT64_MAX)
            return bsi_fail(error, BS_EINVAL, "%s must be at least %" PRId64 ", not %" PRId64,
                            range->name, range->least, value);
        return bsi_fail(error, BS_EINVAL, "%s must be %" PRId64 " to %" PRId64 ", not %" PRId64,
                        range->name, range->least, range->most, value);
    }
    return bsi_fail(error, BS_EINVAL, "this handle has no option %d", option);
}
