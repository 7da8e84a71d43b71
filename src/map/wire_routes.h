// Where wires lie, and who wears a letter in place of one. All of it is only drawn.
#pragma once

#include "objects/level.h"

/// Sets the level's wires, terminals and letters, and the wires of its terms.
void az_route_wires(AzLevel *level);
