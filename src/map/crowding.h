// Refusing maps whose objects would make each tick or frame too slow.
#pragma once

#include "map/loader.h"

/// Judges by how things stand at the start. The map must have no other errors.
void az_check_crowding(AzLoader *loader);
