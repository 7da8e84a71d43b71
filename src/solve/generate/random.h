// Random numbers that are the same on every platform.
#pragma once

#include <stdint.h>

/// Any state will do as a seed.
typedef struct AzRandom {
    uint64_t state;
} AzRandom;

/// From 0 to `count` − 1. C leaves the order within an expression open, so call it only once in a
/// statement.
int az_random_below(AzRandom *random, int count);
