#include "solve/generate/random.h"

// This is SplitMix64.
int az_random_below(AzRandom *random, int count)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return (int)((bits ^ bits >> 31) % (uint64_t)count);
}
