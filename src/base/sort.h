// Sorting inside a frame or a tick, where qsort will not do because it may allocate.
#pragma once

#include <assert.h>
#include <stddef.h>
#include <string.h>

/// A Shell sort, for items of up to 128 bytes. Equal items may change places. It is inline so that
/// the item's size and the comparison are known where it is used.
static inline void az_sort(void *items, int count, size_t size,
                           int (*compare)(const void *, const void *))
{
    _Alignas(max_align_t) char moving[128];
    char *bytes = items;
    assert(size <= sizeof moving);
    for (int gap = count / 2; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11) {
        size_t stride = (size_t)gap * size;
        for (size_t start = stride; start < (size_t)count * size; start += size) {
            memcpy(moving, bytes + start, size);
            size_t at = start;
            for (; at >= stride && compare(bytes + at - stride, moving) > 0; at -= stride) {
                memcpy(bytes + at, bytes + at - stride, size);
            }
            memcpy(bytes + at, moving, size);
        }
    }
}

/// Also orders structs by a first field that is a double.
static inline int az_compare_doubles(const void *left, const void *right)
{
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}
