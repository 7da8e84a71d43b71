// Shunts: the objects whose states say which links are sewn.
#pragma once

#include "map/loader.h"

/// Finds the object that each link's "shunt" names. It needs no world.
void az_read_shunts(AzLoader *loader);

/// Gives those objects to the level's link controls. The map must have no errors, and its world
/// must have been assembled for the last time.
void az_connect_shunts(AzLoader *loader);
