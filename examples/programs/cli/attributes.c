/* examples/programs/cli/attributes.c: copies a file's owner, group, mode and extended attributes.
 *
 * Extended attributes, which include access control lists, have no standard interface, so they are
 * copied only on Linux. */
#include "attributes.h"

#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <stdlib.h>
#include <string.h>
#include <sys/xattr.h>

enum { LONGEST = 65536 }; /* Linux's limit on a value, and on the list of names. */

static bool copy_extended_attributes(int from, int to)
{
    char *names = malloc(2 * (size_t)LONGEST);
    if (!names)
        return false;

    char *value = names + LONGEST;
    ssize_t length = flistxattr(from, names, LONGEST);
    bool copied = true;

    for (ssize_t at = 0; at < length; at += (ssize_t)strlen(names + at) + 1) {
        ssize_t size = fgetxattr(from, names + at, value, LONGEST);

        copied &= size >= 0 && fsetxattr(to, names + at, value, (size_t)size, 0) == 0;
    }
    free(names);
    /* A new file may have inherited more from its folder. */
    return copied && flistxattr(to, NULL, 0) == length;
}
#else
static bool copy_extended_attributes(int from, int to)
{
    (void)from;
    (void)to;
    return true;
}
#endif

bool cli_copy_attributes(int from, int to)
{
    struct stat model;
    struct stat copy;

    if (fstat(from, &model) != 0)
        return false;
    /* A member of the group may set that, even if it may not give the file away. */
    bool owned =
        fchown(to, model.st_uid, model.st_gid) == 0 || fchown(to, (uid_t)-1, model.st_gid) == 0;
    bool extended = copy_extended_attributes(from, to);

    /* The group's rights must not pass to another group. */
    (void)fchmod(to, model.st_mode & (owned ? 07777 : 0707));
    return extended && fstat(to, &copy) == 0 && copy.st_uid == model.st_uid &&
           copy.st_gid == model.st_gid && copy.st_mode == model.st_mode;
}
