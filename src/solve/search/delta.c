// A delta is the number of words, and then for each block of them a mask of those that differ from
// the base, followed by those words.
#include "solve/search/delta.h"

enum {
    BLOCK = 64
};

void az_pack_words(AzPackedWords *words, const AzState *state)
{
    int count = (int)((az_state_packed_size(state) + sizeof(uint64_t) - 1) / sizeof(uint64_t));
    AZ_RESERVE(*words, count);
    words->count = count;
    words->items[count - 1] = 0;
    az_state_pack(state, (char *)words->items);
}

void az_delta_make(AzPackedWords *delta, const AzPackedWords *base, const AzPackedWords *words)
{
    AZ_RESERVE(*delta, words->count + words->count / BLOCK + 2);
    uint64_t *next = delta->items;
    *next++ = (uint64_t)words->count;
    for (int start = 0; start < words->count; start += BLOCK) {
        uint64_t *mask = next++;
        *mask = 0;
        for (int i = start; i < start + BLOCK && i < words->count; i++) {
            if (i >= base->count || words->items[i] != base->items[i]) {
                *mask |= (uint64_t)1 << (i - start);
                *next++ = words->items[i];
            }
        }
    }
    delta->count = (int)(next - delta->items);
}

void az_delta_apply(AzPackedWords *words, const AzPackedWords *base, const uint64_t *delta)
{
    int count = (int)*delta++;
    AZ_ASSIGN(*words, *base);
    AZ_RESERVE(*words, count);
    words->count = count;
    for (int start = 0; start < count; start += BLOCK) {
        int i = start;
        for (uint64_t mask = *delta++; mask != 0; mask >>= 1, i++) {
            if (mask & 1) {
                words->items[i] = *delta++;
            }
        }
    }
}
