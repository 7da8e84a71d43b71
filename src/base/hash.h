// A 64-bit hash of numbers, for telling states apart. It is no defence against forgery.
#pragma once

#include "base/array.h"

#include <stdint.h>

/// Starts zeroed.
typedef struct AzHash {
    uint64_t value;
} AzHash;

static inline void az_hash_bits(AzHash *hash, uint64_t bits)
{
    hash->value = (hash->value + 1 + bits) * 0x9E3779B97F4A7C15U;
    hash->value ^= hash->value >> 29;
}

/// The two zeros hash alike.
static inline void az_hash_numbers(AzHash *hash, const double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        double number = numbers[i] + 0.0;
        uint64_t bits = 0;
        memcpy(&bits, &number, sizeof bits);
        az_hash_bits(hash, bits ^ bits >> 32);
    }
}

/// Adds any numbers, one by one, so that a struct's padding plays no part.
#define AZ_HASH(hash, ...)                                                                         \
    az_hash_numbers(hash, (double[]){__VA_ARGS__}, AZ_COUNT(((double[]){__VA_ARGS__})))
