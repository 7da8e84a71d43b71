// A Decal is only drawn. It may be a segment, and is then a wall with a name.
#include "objects/registry.h"

const AzObjectType az_decal_type = {
    .name = "Decal",
    .about = "Only drawn, unless it is given a body or a mass.",
    .radius = 0.15,
    .body = AZ_BODY_NONE,
};
