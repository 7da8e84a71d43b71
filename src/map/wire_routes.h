// Routing the wires that show what works what. An object that no wire can reach is marked with a
// letter instead. All of it is only drawn.
#pragma once

#include "objects/level.h"

/// Sets the level's wires, terminals and letters, and the wires of its terms.
void az_route_wires(AzLevel *level);
