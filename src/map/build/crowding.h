// Refusing a map whose objects are so large or so heaped up that a tick would never end.
#pragma once

#include "map/loader.h"

/// The world and the objects must be sound.
void az_check_crowding(AzLoader *loader);
