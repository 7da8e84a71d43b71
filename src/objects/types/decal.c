// A Decal is only drawn. It may be a segment, and is then a wall with a name.
#include "objects/registry.h"

// A spot of colour is a landmark, and is painted flat so that nobody tries to pick it up.
static const char *choose_picture(const AzLevel *level, AzObjectId id)
{
    const AzObject *object = &level->objects.items[id];
    bool is_spot = object->shape != AZ_SHAPE_SEGMENT && object->body == AZ_BODY_NONE &&
                   object->look.side == 0 && object->script_count == 1;
    return is_spot && object->look.color.alpha > 0 ? "sprites/landmark" : NULL;
}

const AzObjectType az_decal_type = {
    .name = "Decal",
    .about = "Only drawn, unless it is given a body or a mass.",
    .radius = 0.15,
    .body = AZ_BODY_NONE,
    .choose_picture = choose_picture,
};
