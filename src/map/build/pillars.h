// The walls that spaces and patches ask for, which can only be laid once there is a world to walk
// over.
#pragma once

#include "map/loader.h"

/// Pillars, on cone points and wherever a space lists them, and its shut doorways.
void az_furnish(AzLoader *loader);
