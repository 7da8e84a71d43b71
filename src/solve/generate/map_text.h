// Writing a sketch as a map.
#pragma once

#include "solve/generate/sketch.h"

/// Returns the text, for the caller to free. Only the player or a lone block may be on a plate, and
/// only on one that makes no demand.
char *az_sketch_map_text(const AzSketch *sketch, const char *title);
