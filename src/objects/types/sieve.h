// Sieves: walls that stop only a body that is carrying a key.
#pragma once

#include "world/world.h"

enum {
    AZ_BLOCKS_KEYS = AZ_BLOCKS_SOME
};
