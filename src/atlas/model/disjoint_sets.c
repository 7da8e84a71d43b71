#include "atlas/model/disjoint_sets.h"

AzInts az_sets_make(int count)
{
    AzInts sets = {0};
    AZ_RESERVE(sets, count);
    for (int i = 0; i < count; i++) {
        AZ_PUSH(sets, i);
    }
    return sets;
}

int az_sets_find(AzInts *sets, int member)
{
    int *parents = sets->items;
    while (parents[member] != member) {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    return member;
}

void az_sets_join(AzInts *sets, int a, int b)
{
    a = az_sets_find(sets, a);
    b = az_sets_find(sets, b);
    sets->items[a > b ? a : b] = a > b ? b : a;
}
