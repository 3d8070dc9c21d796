/* examples/programs/cli/attributes.h: what a file has besides its contents. */
#ifndef CLI_ATTRIBUTES_H
#define CLI_ATTRIBUTES_H

#include <stdbool.h>

/* Gives the open file `to` the owner, group, mode and extended attributes of `from`, as far as it
 * may. Returns whether the two are now alike. */
bool cli_copy_attributes(int from, int to);

#endif
