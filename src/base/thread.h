// Threads and mutexes. For work that no frame should wait for, use base/job.h, which also serves
// where there are no threads.
#pragma once

typedef struct AzThread AzThread;
typedef struct AzMutex AzMutex;

/// Calls `run` on a new thread, with some megabytes of stack. Returns NULL, and calls
/// nothing, if there can be no more threads. On the web there never can.
AzThread *az_thread_start(void (*run)(void *context), void *context);

/// Waits for it to end, and frees it. Accepts NULL.
void az_thread_join(AzThread *thread);

/// Frees it without waiting. The thread goes on.
void az_thread_detach(AzThread *thread);

/// From now on the calling thread runs only when others leave it time.
void az_thread_lower_priority(void);

AzMutex *az_mutex_create(void);
void az_mutex_destroy(AzMutex *mutex);

/// A thread must not lock a mutex that it already holds.
void az_mutex_lock(AzMutex *mutex);
void az_mutex_unlock(AzMutex *mutex);
