/* examples/cli/files.c: replaces a file by way of a temporary one, fsync and rename.
 *
 * The temporary file is in the same folder, since rename cannot leave a file system. It is hidden,
 * so that one left by a kill does not turn up among the files that a wildcard names. */
#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_PATH = 4096, MOST_TRIES = 100, MOST_LINKS = 40 };

static bool fail_with(int error)
{
    errno = error;
    return false;
}

static bool is_regular(const struct stat *about)
{
    return S_ISREG(about->st_mode) || fail_with(S_ISDIR(about->st_mode) ? EISDIR : EINVAL);
}

/* With its last slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? (int)(slash + 1 - path) : 0;
}

/* Unlike realpath(), this also follows a link to a file that is yet to be made. */
static bool follow_links(const char *path, char target[LONGEST_PATH])
{
    char link[LONGEST_PATH];
    int kept = 0;

    for (int i = 0; i < MOST_LINKS; i++, path = link) {
        if (snprintf(target + kept, (size_t)(LONGEST_PATH - kept), "%s", path) >=
            LONGEST_PATH - kept)
            return fail_with(ENAMETOOLONG);

        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        kept = link[0] == '/' ? 0 : folder_length(target);
    }
    return fail_with(ELOOP);
}

/* Unlike mkstemp(), this leaves a new file's permissions to the umask. */
static int create_beside(const char *path, char name[LONGEST_PATH])
{
    int file = -1;

    errno = EEXIST;
    for (int i = 0; i < MOST_TRIES && file < 0 && errno == EEXIST; i++) {
        if (snprintf(name, LONGEST_PATH, "%.*s.boardsearch-%ld-%d.tmp", folder_length(path), path,
                     (long)getpid(), i) >= LONGEST_PATH)
            errno = ENAMETOOLONG;
        else
            file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    return file;
}

static bool write_and_close(int file, const char *bytes, size_t size)
{
    int error = 0;

    while (size > 0 && !error) {
        ssize_t written = write(file, bytes, size);

        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (!error && fsync(file) != 0)
        error = errno;
    if (close(file) != 0 && !error)
        error = errno;
    return !error || fail_with(error);
}

/* Makes the rename last. Some file systems cannot, and the file is whole either way. */
static void sync_folder(const char *path)
{
    char name[LONGEST_PATH];

    (void)snprintf(name, sizeof name, "%.*s.", folder_length(path), path);

    int folder = open(name, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        (void)fsync(folder);
        close(folder);
    }
}

static bool replace(const char *path, const void *bytes, size_t size)
{
    char temporary[LONGEST_PATH];
    struct stat old;
    bool exists = stat(path, &old) == 0;

    if (exists && (!is_regular(&old) || access(path, W_OK) != 0))
        return false;

    int file = create_beside(path, temporary);
    if (file < 0)
        return false;
    if (exists)
        (void)fchmod(file, old.st_mode & 0777); /* Some file systems have no modes. */
    if (!write_and_close(file, bytes, size) || rename(temporary, path) != 0) {
        int error = errno;

        unlink(temporary);
        return fail_with(error);
    }
    sync_folder(path);
    return true;
}

bool cli_replace_file(const char *path, const void *bytes, size_t size)
{
    char target[LONGEST_PATH];

    return follow_links(path, target) && replace(target, bytes, size);
}

void *cli_read_regular_file(const char *path, size_t most, size_t *size)
{
    struct stat about;

    if (stat(path, &about) != 0 || !is_regular(&about))
        return NULL;
    if ((unsigned long long)about.st_size > most) {
        errno = EFBIG;
        return NULL;
    }

    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;

    void *bytes = calloc((size_t)about.st_size + 1, 1);
    *size = bytes ? fread(bytes, 1, (size_t)about.st_size, file) : 0;

    int error = errno;
    if (ferror(file)) {
        free(bytes);
        bytes = NULL;
    }
    fclose(file);
    errno = error;
    return bytes;
}

const char *cli_why_unread(size_t most)
{
    static char text[64];

    if (errno != EFBIG)
        return errno == EINVAL ? "it is not a regular file" : strerror(errno);
    (void)snprintf(text, sizeof text, "it is larger than the limit of %g MiB",
                   (double)most / (1 << 20));
    return text;
}
