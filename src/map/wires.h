// Joining objects to what they work: shunts, and the wires of conditions.
#pragma once

#include "map/loader.h"

/// Finds the object that each link's "shunt" names. It needs no world.
void az_read_shunts(AzLoader *loader);

/// The objects must have been read, and the world built for the last time.
void az_wire_up(AzLoader *loader);
