#define _DEFAULT_SOURCE // NOLINT: the C library chose this reserved name.

#include "base/lock.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool has_been_removed(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 && status.st_nlink == 0;
}

bool az_lock_take(AzLock *lock, const char *path)
{
    *lock = (AzLock){0};
    for (;;) {
        int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
        if (descriptor < 0) {
            return true;
        }
        if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
            bool held_elsewhere = errno == EWOULDBLOCK;
            close(descriptor);
            return !held_elsewhere;
        }
        if (!has_been_removed(descriptor)) {
            *lock = (AzLock){.path = az_text_copy(path), .descriptor = descriptor};
            return true;
        }
        // Its last holder let go just after it was opened here, so the name is free again.
        close(descriptor);
    }
}

void az_lock_release(AzLock *lock)
{
    if (lock->path) {
        unlink(lock->path);
        close(lock->descriptor);
    }
    free(lock->path);
    *lock = (AzLock){0};
}
