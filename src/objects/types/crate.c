// A Crate moves while it is pushed, and soon stops.
#include "objects/registry.h"

const AzObjectType az_crate_type = {
    .name = "Crate",
    .about = "Moves while it is pushed, and soon stops.",
    .radius = 0.15,
    .body = AZ_BODY_SLIDE,
    .material = {.mass = 2, .friction = 20},
    .picture = "sprites/crate",
    .legend = "crate",
};
