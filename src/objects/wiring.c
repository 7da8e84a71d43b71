#include "objects/wiring.h"

#include "objects/motion.h"
#include "objects/registry.h"

#define DEAD_HALF_WIDTH 0.042
#define LIVE_HALF_WIDTH 0.062

/// Of the beads on a live wire, in units a second.
#define FLOW_SPEED 0.5

/// Letters go to the left of their objects, clear of the pips above and the badges below.
#define LETTER_BEARING 200

static AzPose middle_of_longest(const AzWorld *world, const AzTrail *trail)
{
    const AzTrack *longest = trail->items;
    double most = longest->travelled;
    for (int i = 1; i < trail->count; i++) {
        double length = trail->items[i].travelled - trail->items[i - 1].travelled;
        if (length > most) {
            most = length;
            longest = &trail->items[i];
        }
    }
    double k = az_world_curvature(world, longest->patch);
    AzVec3 middle = az_point_normalize(k, az_combine(longest->from, 0.5, longest->to, 0.5));
    return az_pose_make(longest->patch, az_frame_at(k, middle));
}

void az_gui_wire(AzGui *gui, const AzStage *stage, AzSlice tracks, bool live, bool negated)
{
    if (tracks.count == 0) {
        return;
    }
    const AzLevel *level = stage->level;
    AzTrail trail = {.items = level->wire_tracks.items + tracks.first, .count = tracks.count};
    AzNib nib = {live ? LIVE_HALF_WIDTH : DEAD_HALF_WIDTH,
                 live ? AZ_GOLD : az_color_faded(AZ_DIM, 0.7), AZ_LINE_WIRE};
    az_gui_trail(gui, &trail, nib, live ? -FLOW_SPEED * az_gui_clock(gui, stage) : 0);
    if (negated) {
        az_gui_part(gui, AZ_PART_NOT,
                    (AzDot){.pose = middle_of_longest(&level->world, &trail),
                            .radius = 0.65 * gui->badge_radius,
                            .under = true});
    }
}

bool az_letter_of(const AzLevel *level, AzObjectId id, bool lit, AzBadge *badge)
{
    for (int i = 0; i < level->lettered.count; i++) {
        if (level->lettered.items[i] == id) {
            *badge = (AzBadge){.part = (AzPart)(AZ_PART_LETTER + i), .color = az_badge_color(lit)};
            return true;
        }
    }
    return false;
}

static void draw_letter(const AzStage *stage, AzObjectId id, AzGui *gui)
{
    const AzWorld *world = &stage->level->world;
    const AzObject *object = az_stage_object(stage, id);
    AzBadge badge;
    if (!object->exists || !az_letter_of(stage->level, id, object->on, &badge)) {
        return;
    }
    AzPose pose = az_gui_pose(gui, stage, object);
    if (az_type(object->type)->tiled) { // In a corner of its own tile.
        az_gui_badge_arc(gui, world, pose, object->radius - gui->badge_radius, 135, &badge, 1);
    } else {
        az_gui_badge_arc(gui, world, pose, az_picture_radius(object), LETTER_BEARING, &badge, 1);
    }
}

void az_wiring_draw(const AzStage *stage, AzGui *gui)
{
    AZ_EACH (const AzWire, wire, stage->level->wires) {
        const AzObject *from = az_stage_object(stage, wire->from);
        if (from->exists && from->grip.carrier == AZ_NONE) {
            az_gui_wire(gui, stage, wire->tracks, from->on, false);
        }
    }
    AZ_EACH (const AzObjectId, id, stage->level->lettered) {
        draw_letter(stage, *id, gui);
    }
}
