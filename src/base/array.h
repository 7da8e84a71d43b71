// Growable arrays of any type. A zeroed array is empty; setting `count` to 0 keeps the memory.
// The macros evaluate `array` more than once. Growing moves the items.
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/// The index that refers to nothing.
#define AZ_NONE (-1)

#define AZ_COUNT(fixed_array) ((int)(sizeof(fixed_array) / sizeof((fixed_array)[0])))

#define AZ_ARRAY(Type)                                                                             \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }

#define AZ_RESERVE(array, needed)                                                                  \
    ((array).items && (needed) <= (array).capacity                                                 \
         ? (void)0                                                                                 \
         : (void)((array).items =                                                                  \
                      az_grow((array).items, &(array).capacity, (needed), sizeof *(array).items)))

/// Adds one uninitialised item and gives its address.
#define AZ_APPEND(array) (AZ_RESERVE(array, (array).count + 1), &(array).items[(array).count++])

/// Adds an item, which must not be read from the array itself.
#define AZ_PUSH(array, ...) ((void)(*AZ_APPEND(array) = (__VA_ARGS__)))

/// Puts an item at index `at`, and moves the later ones up.
#define AZ_INSERT(array, at, item)                                                                 \
    (AZ_RESERVE(array, (array).count + 1),                                                         \
     memmove((array).items + (at) + 1, (array).items + (at),                                       \
             (size_t)((array).count++ - (at)) * sizeof *(array).items),                            \
     (void)((array).items[at] = (item)))

/// Takes out `number` items from index `at`, and moves the later ones down.
#define AZ_ERASE(array, at, number)                                                                \
    ((array).count -= (number),                                                                    \
     (void)memmove((array).items + (at), (array).items + (at) + (number),                          \
                   (size_t)((array).count - (at)) * sizeof *(array).items))

/// Makes `to` a copy of `from`.
#define AZ_ASSIGN(to, from)                                                                        \
    (AZ_RESERVE(to, (from).count), (to).count = (from).count,                                      \
     (from).items                                                                                  \
         ? (void)memcpy((to).items, (from).items, (size_t)(from).count * sizeof *(to).items)       \
         : (void)0)

/// The memory that it holds.
#define AZ_BYTES(array) ((size_t)(array).capacity * sizeof *(array).items)

#define AZ_RELEASE(array) (free((array).items), (void)memset(&(array), 0, sizeof(array)))

/// Loops with `item` pointing at each element. The array must not grow meanwhile.
#define AZ_EACH(Type, item, array)                                                                 \
    for (Type *item = (array).items; item && item < (array).items + (array).count; item++)

typedef AZ_ARRAY(int) AzInts;

/// These keep an array sorted, with no value twice.
int az_ints_find(const AzInts *set, int value); ///< Its index, or AZ_NONE.
bool az_ints_contain(const AzInts *set, int value);
void az_ints_insert(AzInts *set, int value);
void az_ints_remove(AzInts *set, int value);

/// Each string is owned by the array.
typedef AZ_ARRAY(char *) AzStrings;
