// Joining objects to what they work: shunts, and the wires of conditions.
#pragma once

#include "map/loader.h"

/// The objects must have been read, and the world built for the last time.
void az_wire_up(AzLoader *loader);
