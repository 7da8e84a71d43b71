// The function that a new thread is to call, as the one pointer that a system passes to a thread.
#pragma once

#include "base/memory.h"

#include <stdlib.h>

typedef struct AzThreadCall {
    void (*run)(void *context);
    void *context;
} AzThreadCall;

/// It is apart from the AzThread, which may be freed before the thread has begun.
static inline AzThreadCall *az_thread_call_create(void (*run)(void *context), void *context)
{
    AzThreadCall *call = az_allocate(1, sizeof *call);
    *call = (AzThreadCall){run, context};
    return call;
}

/// Makes the call, and frees it.
static inline void az_thread_call_run(AzThreadCall *call)
{
    AzThreadCall copy = *call;
    free(call);
    copy.run(copy.context);
}
