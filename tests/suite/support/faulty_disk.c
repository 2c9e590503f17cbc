/* Preloaded into the game, this makes its disk misbehave. Each fault is switched on by a variable:
 *
 *   FULL_WHILE=FILE   while that file exists, no file can grow and no folder can be made
 *   LOCK_ERROR=N      every lock fails with this errno
 *   TRACE_SYNCS=1     each rename and sync is told on standard error
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static int fail(int error) {
    errno = error;
    return -1;
}

static int is_full(void) {
    const char *flag = getenv("FULL_WHILE");
    return flag && access(flag, F_OK) == 0;
}

ssize_t write(int fd, const void *bytes, size_t count) {
    struct stat file;
    if (count > 0 && is_full() && fstat(fd, &file) == 0 && S_ISREG(file.st_mode)) {
        off_t room = fcntl(fd, F_GETFL) & O_APPEND ? 0 : file.st_size - lseek(fd, 0, SEEK_CUR);
        if (room <= 0) return fail(ENOSPC);
        if (count > (size_t)room) count = room;
    }
    return REAL(write)(fd, bytes, count);
}

int mkdir(const char *path, mode_t mode) {
    return is_full() && access(path, F_OK) != 0 ? fail(ENOSPC) : REAL(mkdir)(path, mode);
}

int flock(int fd, int operation) {
    const char *error = getenv("LOCK_ERROR");
    return error ? fail(atoi(error)) : REAL(flock)(fd, operation);
}

/* SQLite locks with fcntl, under either of its names. */
#define FCNTL(name)                                                                     \
    int name(int fd, int command, ...) {                                                \
        va_list rest;                                                                   \
        va_start(rest, command);                                                        \
        void *argument = va_arg(rest, void *);                                          \
        va_end(rest);                                                                   \
        const char *error = getenv("LOCK_ERROR");                                       \
        int is_lock = command == F_SETLK || command == F_SETLKW || command == F_GETLK;  \
        return error && is_lock ? fail(atoi(error)) : REAL(name)(fd, command, argument); \
    }
FCNTL(fcntl)
FCNTL(fcntl64)

int rename(const char *from, const char *to) {
    if (getenv("TRACE_SYNCS")) dprintf(2, "rename %s\n", to);
    return REAL(rename)(from, to);
}

int renameat(int from_folder, const char *from, int to_folder, const char *to) {
    char link[64], folder[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", to_folder);
    if (getenv("TRACE_SYNCS") && readlink(link, folder, sizeof folder - 1) > 0) dprintf(2, "rename %s/%s\n", folder, to);
    return REAL(renameat)(from_folder, from, to_folder, to);
}

int fsync(int fd) {
    char link[64], path[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    if (getenv("TRACE_SYNCS") && readlink(link, path, sizeof path - 1) > 0) dprintf(2, "sync %s\n", path);
    return REAL(fsync)(fd);
}
