#include "base/array.h"

static int place_of(const AzInts *set, int value)
{
    int low = 0;
    for (int high = set->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (set->items[middle] < value) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int az_ints_find(const AzInts *set, int value)
{
    int at = place_of(set, value);
    return at < set->count && set->items[at] == value ? at : AZ_NONE;
}

bool az_ints_contain(const AzInts *set, int value)
{
    return az_ints_find(set, value) != AZ_NONE;
}

void az_ints_insert(AzInts *set, int value)
{
    if (!az_ints_contain(set, value)) {
        int at = place_of(set, value);
        AZ_INSERT(*set, at, value);
    }
}

void az_ints_remove(AzInts *set, int value)
{
    int at = az_ints_find(set, value);
    if (at != AZ_NONE) {
        AZ_ERASE(*set, at, 1);
    }
}
