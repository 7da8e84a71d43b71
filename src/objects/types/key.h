// What other types need to know of a Key.
#pragma once

#include "objects/registry.h"

#define AZ_BEAM_LENGTH 20

typedef struct AzKey {
    int hand, tag;
    bool fixed, beam, mirror;
    double cord;  ///< Its length, or 0.
    double shade; ///< Its radius, or 0.
} AzKey;

/// The object must be a Key.
static inline const AzKey *az_key(const AzObject *key)
{
    return az_object_data(key);
}
