// Threads need shared memory, which a browser allows only if the host sends special headers. So no
// thread ever starts, and a mutex has nothing to do.
#include "base/thread.h"

#include <stddef.h>

AzThread *az_thread_start(void (*run)(void *context), void *context)
{
    (void)run;
    (void)context;
    return NULL;
}

void az_thread_join(AzThread *thread)
{
    (void)thread;
}

void az_thread_detach(AzThread *thread)
{
    (void)thread;
}

void az_thread_lower_priority(void)
{
}

AzMutex *az_mutex_create(void)
{
    return NULL;
}

void az_mutex_destroy(AzMutex *mutex)
{
    (void)mutex;
}

void az_mutex_lock(AzMutex *mutex)
{
    (void)mutex;
}

void az_mutex_unlock(AzMutex *mutex)
{
    (void)mutex;
}
