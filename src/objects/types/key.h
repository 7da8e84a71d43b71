// What other objects need to know of a Key.
#pragma once

#include "objects/stage.h"

#define AZ_BEAM_LENGTH 20

typedef struct AzKeyTraits {
    int tag;
    bool fixed, beam;
    double cord;  ///< Its length, or 0.
    double shade; ///< Its radius, or 0.
} AzKeyTraits;

AzKeyTraits az_key_traits(const AzObject *key);

/// A hand of −1 is a mirrored frame. This flips the frame if `*hand` asks for it, once.
void az_apply_hand(AzObject *object, double *hand);
