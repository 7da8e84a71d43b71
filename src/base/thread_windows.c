#include "base/thread.h"

#include "base/thread_call.h"

#include <stdlib.h>
#include <windows.h>

/// As on Linux. It is only reserved until it is used.
#define STACK_BYTES (8U << 20)

struct AzThread {
    HANDLE handle;
};

struct AzMutex {
    SRWLOCK handle;
};

static DWORD WINAPI enter_thread(void *call)
{
    az_thread_call_run(call);
    return 0;
}

AzThread *az_thread_start(void (*run)(void *context), void *context)
{
    AzThreadCall *call = az_thread_call_create(run, context);
    HANDLE handle = CreateThread(NULL, STACK_BYTES, enter_thread, call,
                                 STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (!handle) {
        free(call);
        return NULL;
    }
    AzThread *thread = az_allocate(1, sizeof *thread);
    thread->handle = handle;
    return thread;
}

void az_thread_join(AzThread *thread)
{
    if (thread) {
        WaitForSingleObject(thread->handle, INFINITE);
        az_thread_detach(thread);
    }
}

void az_thread_detach(AzThread *thread)
{
    CloseHandle(thread->handle);
    free(thread);
}

void az_thread_lower_priority(void)
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

AzMutex *az_mutex_create(void)
{
    AzMutex *mutex = az_allocate(1, sizeof *mutex);
    InitializeSRWLock(&mutex->handle);
    return mutex;
}

void az_mutex_destroy(AzMutex *mutex)
{
    free(mutex);
}

void az_mutex_lock(AzMutex *mutex)
{
    AcquireSRWLockExclusive(&mutex->handle);
}

void az_mutex_unlock(AzMutex *mutex)
{
    ReleaseSRWLockExclusive(&mutex->handle);
}
