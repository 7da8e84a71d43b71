#include "render/piece_images.h"

#include "objects/registry.h"
#include "sight/locate.h"

/// The search ends once this many objects have been tried. The tree has its nearest parts first.
#define MOST_TRIED 200000

// A type that has a caption or a tone is one that the player needs to make out.
static bool is_piece(const AzObject *object)
{
    const AzObjectType *type = az_type(object->type);
    return type->legend || type->script.legend || type->tone.alpha > 0 || type->choose_tone;
}

static AzPieceImage image_of(const AzPiece *piece, const AzPresence *presence, AzSighting sighting)
{
    const AzFan *fan = &piece->fan;
    AzFrame frame = presence->sector.frame;
    AzVec2 ahead =
        az_unit2(az_xy(az_frame_apply(az_frame_invert(fan->k, frame), sighting.heading)));
    // A step to the left of the ray, in the object's frame, moves the image round by `turn`. That
    // is clockwise in a mirrored image.
    AzVec3 left = az_combine(frame.v1, -ahead.y, frame.v2, ahead.x);
    AzQuadratic side = az_fan_form(&fan->line, frame.p);
    double turn = -2 * az_dot(az_fan_ray(fan, sighting.u).line, left) /
                  (side.c1 + 2 * sighting.u * side.c2 + 1e-30);
    double hand = turn < 0 ? -1 : 1;
    AzVec2 direction = az_fan_direction(fan, sighting.u);
    AzVec2 v1 = az_rotate2(direction, (AzVec2){ahead.x, -hand * ahead.y});
    return (AzPieceImage){.object = presence->owner,
                          .distance = sighting.distance,
                          .direction = direction,
                          .size = presence->sector.size / fan->size,
                          .width = presence->sector.size * fabs(turn),
                          .v1 = v1,
                          .v2 = {-hand * v1.y, hand * v1.x}};
}

static void look_for(AzPieceImages *images, const AzPiece *piece, const AzWorld *world,
                     const AzPresence *presence)
{
    int *slot = &images->slots.items[presence->owner];
    double nearest = *slot != AZ_NONE ? images->nearest.items[*slot].distance : AZ_FAR;
    if (piece->extent.low >= nearest) {
        return;
    }
    AzSighting sightings[2];
    int count = az_piece_locate(piece, world, presence->sector.frame.p, AZ_COINCIDENT, sightings);
    for (int i = 0; i < count; i++) {
        // Images that are equally far would otherwise take turns, by rounding.
        if (sightings[i].distance >= nearest - AZ_COINCIDENT) {
            continue;
        }
        if (*slot == AZ_NONE) {
            *slot = images->nearest.count;
            AZ_PUSH(images->nearest, (AzPieceImage){0});
        }
        images->nearest.items[*slot] = image_of(piece, presence, sightings[i]);
        nearest = sightings[i].distance;
    }
}

void az_piece_images_find(AzPieceImages *images, const AzSight *sight, const AzStage *stage,
                          const AzPresences *objects)
{
    AZ_EACH (const AzPieceImage, image, images->nearest) {
        images->slots.items[image->object] = AZ_NONE;
    }
    images->nearest.count = 0;
    while (images->slots.count < stage->state.objects.count) {
        AZ_PUSH(images->slots, AZ_NONE);
    }
    int tried = 0;
    for (int i = 0; i < sight->pieces.count && tried < MOST_TRIED; i++) {
        const AzPiece *piece = &sight->pieces.items[i];
        for (const AzPresence *presence = az_presences_first(objects, piece->patch); presence;
             presence = az_presences_next(objects, presence), tried++) {
            // A sector that came through a link does not hold the centre.
            if (presence->sector.entry == AZ_NONE && presence->owner != stage->state.eye &&
                is_piece(az_stage_object(stage, presence->owner))) {
                look_for(images, piece, &stage->level->world, presence);
            }
        }
    }
}

void az_piece_images_release(AzPieceImages *images)
{
    AZ_RELEASE(images->nearest);
    AZ_RELEASE(images->slots);
}
