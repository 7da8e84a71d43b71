#define _XOPEN_SOURCE 700 // NOLINT: POSIX chose this reserved name.

#include "base/thread.h"

#include "base/thread_call.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>

#define LOWEST_PRIORITY 19

struct AzThread {
    pthread_t handle;
};

struct AzMutex {
    pthread_mutex_t handle;
};

static void *enter_thread(void *call)
{
    az_thread_call_run(call);
    return NULL;
}

AzThread *az_thread_start(void (*run)(void *context), void *context)
{
    AzThreadCall *call = az_thread_call_create(run, context);
    AzThread *thread = az_allocate(1, sizeof *thread);
    if (pthread_create(&thread->handle, NULL, enter_thread, call) != 0) {
        free(call);
        free(thread);
        return NULL;
    }
    return thread;
}

void az_thread_join(AzThread *thread)
{
    if (thread) {
        pthread_join(thread->handle, NULL);
        free(thread);
    }
}

void az_thread_detach(AzThread *thread)
{
    pthread_detach(thread->handle);
    free(thread);
}

void az_thread_lower_priority(void)
{
    setpriority(PRIO_PROCESS, 0, LOWEST_PRIORITY); // On Linux each thread has its own.
}

AzMutex *az_mutex_create(void)
{
    AzMutex *mutex = az_allocate(1, sizeof *mutex);
    pthread_mutex_init(&mutex->handle, NULL);
    return mutex;
}

void az_mutex_destroy(AzMutex *mutex)
{
    pthread_mutex_destroy(&mutex->handle);
    free(mutex);
}

void az_mutex_lock(AzMutex *mutex)
{
    pthread_mutex_lock(&mutex->handle);
}

void az_mutex_unlock(AzMutex *mutex)
{
    pthread_mutex_unlock(&mutex->handle);
}
