// Allocation. Running out of memory ends the program here, so no caller checks for it.
#pragma once

#include <stddef.h>

/// Returns `count` zeroed items, to be released with `free`.
void *az_allocate(size_t count, size_t item_size);

/// Returns `items`, moved if need be, with room for `needed`; updates `*capacity`.
void *az_grow(void *items, int *capacity, int needed, size_t item_size);

/// Passes on a block that a library allocated, unless that failed.
void *az_require_memory(void *block);
