// Making a generated space look like one piece of floor, however it was cut into patches.
#pragma once

#include "map/loader.h"

/// Sets each link's `quiet` and each floor's `slope`.
void az_shade_floors(AzLoader *loader);
