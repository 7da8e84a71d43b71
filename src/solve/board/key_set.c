#include "solve/board/key_set.h"

#include "base/hash.h"

#define FEWEST_SLOTS 256

static uint64_t hash_key(const unsigned char *key, size_t size)
{
    AzHash hash = {0};
    uint64_t word = 0;
    for (; size >= sizeof word; size -= sizeof word, key += sizeof word) {
        memcpy(&word, key, sizeof word);
        az_hash_bits(&hash, word);
    }
    for (word = 0; size > 0; size--) {
        word = word << 8 | key[size - 1];
    }
    az_hash_bits(&hash, word);
    return hash.value;
}

// The slot that has the key, or the empty one where it belongs.
static int *find_slot(const AzKeySet *set, const void *key)
{
    size_t mask = set->slot_count - 1;
    size_t at = (size_t)hash_key(key, set->key_size) & mask;
    while (set->slots[at] != 0 &&
           memcmp(az_key_set_at(set, set->slots[at] - 1), key, set->key_size) != 0) {
        at = (at + 1) & mask;
    }
    return &set->slots[at];
}

static void double_slots(AzKeySet *set)
{
    free(set->slots);
    set->slot_count = set->slot_count > 0 ? 2 * set->slot_count : FEWEST_SLOTS;
    set->slots = az_allocate(set->slot_count, sizeof *set->slots);
    for (int i = 0; i < set->count; i++) {
        *find_slot(set, az_key_set_at(set, i)) = i + 1;
    }
}

int az_key_set_add(AzKeySet *set, const void *key)
{
    if (2 * (size_t)set->count >= set->slot_count) {
        double_slots(set);
    }
    int *slot = find_slot(set, key);
    if (*slot == 0) {
        if (set->count == set->capacity) {
            set->keys = az_grow(set->keys, &set->capacity, set->count + 1, set->key_size);
        }
        memcpy(set->keys + (size_t)set->count * set->key_size, key, set->key_size);
        *slot = ++set->count;
    }
    return *slot - 1;
}

size_t az_key_set_bytes(const AzKeySet *set)
{
    return (size_t)set->count * set->key_size + set->slot_count * sizeof *set->slots;
}

void az_key_set_release(AzKeySet *set)
{
    free(set->keys);
    free(set->slots);
    *set = (AzKeySet){0};
}
