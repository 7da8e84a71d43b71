// Finding what plainly keeps a level from being won, without playing it.
//
// It looks only at which patches are linked and at how objects are wired, and says nothing where it
// cannot be sure. So a level that passes may still have no solution.
#pragma once

#include "objects/level.h"

/// Something that can never be reached, or never be on.
typedef struct AzDeadEnd {
    AzObjectId object;
    const char *key; ///< The object's parameter that is at fault, or NULL.
    char *message;
} AzDeadEnd;

typedef AZ_ARRAY(AzDeadEnd) AzDeadEnds;

/// Lists causes only: what merely waits for one of them is left out.
AzDeadEnds az_find_dead_ends(const AzLevel *level);

void az_dead_ends_release(AzDeadEnds *dead_ends);
