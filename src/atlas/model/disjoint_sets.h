// Disjoint sets of numbers. A set is known by its least member.
#pragma once

#include "base/array.h"

/// Each number below `count` starts in a set of its own. Release it with AZ_RELEASE.
AzInts az_sets_make(int count);

int az_sets_find(AzInts *sets, int member);

void az_sets_join(AzInts *sets, int a, int b);

static inline bool az_sets_together(AzInts *sets, int a, int b)
{
    return az_sets_find(sets, a) == az_sets_find(sets, b);
}
