#include "base/lock.h"

#include "base/text.h"
#include "base/win32.h"

// A file that is open and shared with nobody is the lock. The system closes it after a crash.
bool az_lock_take(AzLock *lock, const char *path)
{
    *lock = (AzLock){0};
    HANDLE file = CreateFileW(az_win32_widen(path).text, GENERIC_READ | GENERIC_WRITE, 0, NULL,
                              OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() != ERROR_SHARING_VIOLATION;
    }
    *lock = (AzLock){.path = az_text_copy(path), .handle = file};
    return true;
}

void az_lock_release(AzLock *lock)
{
    if (lock->path) {
        CloseHandle(lock->handle);
    }
    free(lock->path);
    *lock = (AzLock){0};
}
