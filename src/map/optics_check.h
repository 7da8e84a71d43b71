// Refusing a map whose eyes, shades and beams would make a tick slower than real time.
#pragma once

#include "map/loader.h"

/// The map must have no other errors.
void az_check_optics(AzLoader *loader);
