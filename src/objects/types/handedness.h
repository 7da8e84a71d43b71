// The "hand" that a map may give to an object.
#pragma once

#include "physics/object.h"

/// A hand of −1 is a mirrored frame. This flips the frame if `*hand` asks for it, once.
static inline void az_apply_hand(AzObject *object, int *hand)
{
    if (*hand == -1) {
        object->pose.frame.v2 = az_scale(object->pose.frame.v2, -1);
        *hand = 1;
    }
}
