// Writing a loaded map out again with no spaces, places or lines: only patches, seams and points.
#pragma once

#include "map/loader.h"

/// Returns JSON text, for the caller to free. The map must have loaded without errors.
char *az_expand(const AzLoader *loader);
