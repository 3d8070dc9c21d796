/* lib/base/option.h: checks a value against the table in which a handle lists its options. */
#ifndef BSI_OPTION_H
#define BSI_OPTION_H

#include <boardsearch/base.h>

typedef struct bsi_option_range {
    bs_option option;
    const char *name; /* As a message would say it: "the time limit". */
    int64_t least;
    int64_t most;
} bsi_option_range;

/* Returns BS_OK, or BS_EINVAL for an option not in `table` or a value outside its range. */
bs_status bsi_check_option(const bsi_option_range *table, size_t count, bs_option option,
                           int64_t value, bs_error *error);

#endif
