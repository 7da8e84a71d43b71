// A Decal is only drawn.
#include "objects/registry.h"

const AzObjectType az_decal_type = {.name = "Decal", .radius = 0.15, .body = AZ_BODY_NONE};
