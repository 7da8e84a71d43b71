#include "base/memory.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

void *az_require_memory(void *block)
{
    if (!block) {
        fputs("azimuth: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *az_allocate(size_t count, size_t item_size)
{
    return az_require_memory(calloc(count > 0 ? count : 1, item_size));
}

void *az_grow(void *items, int *capacity, int needed, size_t item_size)
{
    if (items && needed <= *capacity) {
        return items;
    }
    int doubled = *capacity < INT_MAX / 2 ? 2 * *capacity : INT_MAX;
    int wanted = needed > doubled ? needed : doubled;
    *capacity = wanted > 4 ? wanted : 4;
    return az_require_memory(realloc(items, (size_t)*capacity * item_size));
}
