// A Ball rolls on and bounces. The physical step does all of that, so it has no script.
#include "objects/registry.h"

const AzObjectType az_ball_type = {
    .name = "Ball",
    .about = "Rolls on with no friction, and bounces.",
    .radius = 0.15,
    .body = AZ_BODY_BOUNCE,
    .material = {.mass = 1, .restitution = 1},
    .picture = "sprites/ball",
    .legend = "ball",
};
