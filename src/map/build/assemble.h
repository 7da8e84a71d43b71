// Making the level's world from the drafts, and the checks that need it.
#pragma once

#include "map/loader.h"

/// The drafts' links must all be sound. It replaces any world that was built before.
void az_assemble_world(AzLoader *loader);

/// Gives segment objects their faces, and reports objects that are in a wall or a pillar.
void az_settle_objects(AzLoader *loader);
