// A hash set of byte strings of one length, which numbers them in the order that they were added.
#pragma once

#include "base/array.h"

#include <stdint.h>

/// Starts zeroed, but for `key_size`.
typedef struct AzKeySet {
    size_t key_size;
    unsigned char *keys;
    int count, capacity;
    int *slots;        ///< Each is a key's number plus one, or 0 if it is empty.
    size_t slot_count; ///< A power of two.
} AzKeySet;

/// Returns the key's number, which for a new one is the `count` that there was before.
int az_key_set_add(AzKeySet *set, const void *key);

/// Good until the next key is added.
static inline const void *az_key_set_at(const AzKeySet *set, int number)
{
    return set->keys + (size_t)number * set->key_size;
}

/// The memory that it has filled.
size_t az_key_set_bytes(const AzKeySet *set);

void az_key_set_release(AzKeySet *set);
