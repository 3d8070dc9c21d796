/* lib/base/version.c: the version that was compiled, which a program's headers may not have. */
#include <boardsearch/base.h>

const char *bs_version(void)
{
    return BS_VERSION;
}
