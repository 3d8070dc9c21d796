/* examples/programs/cli/files.c: locks files with fcntl(), and replaces them atomically by way of a
 * temporary file, fsync() and rename().
 *
 * The temporary file is in the same folder, since rename() cannot leave a file system. It is
 * hidden, so that one left by a kill does not match a wildcard. Sometimes a new file cannot be all
 * that the old one was, as with hard links or another user's file. Then the temporary file holds
 * the name only while the old file is rewritten under a hidden one.
 *
 * Invariant: the name always leads to whole contents. A lock is on the file and not on its name, so
 * it counts only if the name still leads to that file once the lock is held. */
#define _XOPEN_SOURCE 700 /* For S_ISVTX. */

#include "files.h"

#include "attributes.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_TRIES = 100, MOST_LINKS = 40, MOST_WAIT_MILLISECONDS = 30000 };

static bool fail_with(int error)
{
    errno = error;
    return false;
}

static bool is_regular(const struct stat *info)
{
    return S_ISREG(info->st_mode) || fail_with(S_ISDIR(info->st_mode) ? EISDIR : EINVAL);
}

/* The length of the path's folder, with its last slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? (int)(slash + 1 - path) : 0;
}

/* Unlike realpath(), this also follows a link to a file that is yet to be made. */
static bool follow_links(const char *path, char target[CLI_LONGEST_PATH])
{
    char link[CLI_LONGEST_PATH];
    int kept = 0;

    for (int i = 0; i < MOST_LINKS; i++, path = link) {
        if (snprintf(target + kept, (size_t)(CLI_LONGEST_PATH - kept), "%s", path) >=
            CLI_LONGEST_PATH - kept)
            return fail_with(ENAMETOOLONG);

        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        kept = link[0] == '/' ? 0 : folder_length(target);
    }
    return fail_with(ELOOP);
}

static void close_keeping_errno(int file)
{
    int error = errno;

    close(file);
    errno = error;
}

static void unlink_keeping_errno(const char *path)
{
    int error = errno;

    unlink(path);
    errno = error;
}

/* Waits for a lock on the whole file. It polls, so that it can give up. On a file system without
 * locks it succeeds at once. */
static bool wait_for_lock(int file, short type)
{
    struct flock whole = {.l_type = type, .l_whence = SEEK_SET};

    for (int i = 0; i < MOST_WAIT_MILLISECONDS; i++) {
        if (fcntl(file, F_SETLK, &whole) == 0 || (errno != EACCES && errno != EAGAIN))
            return true;
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return fail_with(EBUSY);
}

/* Whether `path` still names the open `file`. */
static bool leads_to(const char *path, int file)
{
    struct stat named;
    struct stat held;

    return stat(path, &named) == 0 && fstat(file, &held) == 0 && named.st_dev == held.st_dev &&
           named.st_ino == held.st_ino;
}

/* Returns the regular file that `path` leads to, with a lock to suit `flags`, or -1. */
static int open_locked(const char *path, int flags)
{
    for (;;) {
        struct stat info;

        if (stat(path, &info) == 0 && !is_regular(&info))
            return -1;

        int file = open(path, flags | O_CLOEXEC, 0666);
        if (file < 0)
            return -1;
        if (!wait_for_lock(file, flags == O_RDONLY ? F_RDLCK : F_WRLCK)) {
            close_keeping_errno(file);
            return -1;
        }
        /* A reader may keep a file that has just been replaced, since that is whole too. */
        if (flags == O_RDONLY || leads_to(path, file))
            return file;
        close(file);
        flags &= ~O_EXCL;
    }
}

static void *read_whole(int file, size_t most, size_t *size)
{
    struct stat info;

    if (fstat(file, &info) != 0)
        return NULL;
    if ((unsigned long long)info.st_size > most) {
        errno = EFBIG;
        return NULL;
    }

    char *bytes = calloc((size_t)info.st_size + 1, 1);
    for (*size = 0; bytes && *size < (size_t)info.st_size;) {
        ssize_t count = pread(file, bytes + *size, (size_t)info.st_size - *size, (off_t)*size);

        if (count == 0)
            break;
        if (count > 0) {
            *size += (size_t)count;
        } else if (errno != EINTR) {
            free(bytes);
            return NULL;
        }
    }
    return bytes;
}

static bool write_whole(int file, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = pwrite(file, bytes + done, size - done, (off_t)done);

        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            return false;
    }
    return ftruncate(file, (off_t)size) == 0 && fsync(file) == 0;
}

/* Makes the name of a hidden file in the same folder as `path`. */
static bool name_beside(const char *path, int number, char name[CLI_LONGEST_PATH])
{
    return snprintf(name, CLI_LONGEST_PATH, "%.*s.boardsearch-%ld-%d.tmp", folder_length(path),
                    path, (long)getpid(), number) < CLI_LONGEST_PATH ||
           fail_with(ENAMETOOLONG);
}

/* Creates a hidden file beside `path`. Unlike mkstemp(), this can leave a new file's permissions to
 * the umask. */
static int create_beside(const char *path, mode_t mode, char name[CLI_LONGEST_PATH])
{
    int file = -1;

    errno = EEXIST;
    for (int i = 0; i < MOST_TRIES && file < 0 && errno == EEXIST; i++)
        if (name_beside(path, i, name))
            file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    return file;
}

/* Gives the file a second, hidden name. */
static bool link_beside(const char *path, char name[CLI_LONGEST_PATH])
{
    errno = EEXIST;
    for (int i = 0; i < MOST_TRIES && errno == EEXIST; i++)
        if (name_beside(path, i, name) && link(path, name) == 0)
            return true;
    return false;
}

static int open_folder(const char *path)
{
    char name[CLI_LONGEST_PATH];

    (void)snprintf(name, sizeof name, "%.*s.", folder_length(path), path);
    return open(name, O_RDONLY | O_CLOEXEC);
}

/* Renames, and syncs the folder so that the rename survives a crash. Some file systems cannot sync
 * a folder, and the file is whole either way. */
static bool rename_durably(const char *from, const char *path)
{
    if (rename(from, path) != 0)
        return false;

    int folder = open_folder(path);
    if (folder >= 0) {
        (void)fsync(folder);
        close(folder);
    }
    return true;
}

/* In a sticky folder another's file cannot be renamed over, nor a new link to it be removed. */
static bool may_rename_over(const char *path, const struct stat *old)
{
    struct stat info;
    uid_t user = geteuid();
    int folder = open_folder(path);
    bool barred = folder >= 0 && fstat(folder, &info) == 0 && (info.st_mode & S_ISVTX) &&
                  user != 0 && user != info.st_uid && user != old->st_uid;

    if (folder >= 0)
        close(folder);
    return !barred || fail_with(EPERM);
}

/* Rewrites the old file, which has the second name `aside`, while `temporary` holds its name. If
 * the write fails, the old contents are put back. If even that fails, `temporary` stays. */
static bool rewrite_in_place(const cli_locked_file *file, const char *aside, const char *temporary,
                             const void *bytes, size_t size)
{
    size_t old_size;
    char *old = read_whole(file->descriptor, SIZE_MAX - 1, &old_size);
    bool renamed = old && rename_durably(temporary, file->path);
    bool written = renamed && write_whole(file->descriptor, bytes, size);
    int error = errno;
    bool whole = written || (renamed && write_whole(file->descriptor, old, old_size));

    if (whole && !rename_durably(aside, file->path)) {
        error = errno;
        whole = false;
    }
    if (!whole)
        unlink(aside);
    free(old);
    return (written && whole) || fail_with(error);
}

/* Fills the temporary file, and renames it over the old one if that loses nothing. Otherwise the
 * old file is rewritten in place. */
static bool install_new_file(const cli_locked_file *file, int new_file, const char *new_name,
                             const void *bytes, size_t size)
{
    char aside[CLI_LONGEST_PATH];
    struct stat old;

    if (file->descriptor < 0)
        return write_whole(new_file, bytes, size) && rename_durably(new_name, file->path);

    bool alike = cli_copy_attributes(file->descriptor, new_file);
    if (!write_whole(new_file, bytes, size) || fstat(file->descriptor, &old) != 0)
        return false;
    if (alike && old.st_nlink <= 1)
        return rename_durably(new_name, file->path);
    if (!may_rename_over(file->path, &old) || !wait_for_lock(new_file, F_WRLCK))
        return false;
    if (link_beside(file->path, aside))
        return rewrite_in_place(file, aside, new_name, bytes, size);
    /* Some file systems have no links, and then few attributes. */
    return old.st_nlink <= 1 && errno != ENOSPC && rename_durably(new_name, file->path);
}

/* Signals are blocked meanwhile, so that they leave no temporary file. The library's threads block
 * them anyway, so this thread's mask is the only one that matters. */
bool cli_replace_locked_file(const cli_locked_file *file, const void *bytes, size_t size)
{
    char new_name[CLI_LONGEST_PATH];
    sigset_t all;
    sigset_t before;

    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);

    int new_file = create_beside(file->path, file->descriptor < 0 ? 0666 : 0600, new_name);
    bool replaced = new_file >= 0 && install_new_file(file, new_file, new_name, bytes, size);
    if (new_file >= 0) {
        if (!replaced)
            unlink_keeping_errno(new_name);
        close_keeping_errno(new_file);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return replaced;
}

/* A missing file is no failure, and has no descriptor. */
static bool lock_if_there(cli_locked_file *file, const char *path)
{
    file->created = false;
    if (!follow_links(path, file->path))
        return false;
    file->descriptor = open_locked(file->path, O_RDWR);
    return file->descriptor >= 0 || errno == ENOENT;
}

bool cli_lock_file(cli_locked_file *file, const char *path)
{
    while (lock_if_there(file, path)) {
        if (file->descriptor >= 0)
            return true;
        file->descriptor = open_locked(file->path, O_RDWR | O_CREAT | O_EXCL);
        file->created = file->descriptor >= 0;
        if (file->created || errno != EEXIST)
            return file->created;
    }
    return false;
}

/* The size is asked of the name, since some systems take a replaced file for its successor. */
void cli_unlock_file(cli_locked_file *file)
{
    int error = errno;
    struct stat named;

    if (file->created && leads_to(file->path, file->descriptor) && stat(file->path, &named) == 0 &&
        named.st_size == 0)
        unlink(file->path);
    if (file->descriptor >= 0)
        close(file->descriptor);
    file->descriptor = -1;
    errno = error;
}

bool cli_replace_file(const char *path, const void *bytes, size_t size)
{
    cli_locked_file file;

    if (!lock_if_there(&file, path))
        return false;

    bool replaced = cli_replace_locked_file(&file, bytes, size);
    cli_unlock_file(&file);
    return replaced;
}

void *cli_read_locked_file(const cli_locked_file *file, size_t most, size_t *size)
{
    return read_whole(file->descriptor, most, size);
}

void *cli_read_regular_file(const char *path, size_t most, size_t *size)
{
    int file = open_locked(path, O_RDONLY);
    if (file < 0)
        return NULL;

    void *bytes = read_whole(file, most, size);
    close_keeping_errno(file);
    return bytes;
}
