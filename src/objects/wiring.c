#include "objects/wiring.h"

#include "objects/motion.h"
#include "objects/registry.h"

#define DEAD_HALF_WIDTH 0.042
#define LIVE_HALF_WIDTH 0.062

/// Of the beads on a live wire, in units a second.
#define FLOW_SPEED 0.5

/// Letters go to the left of their objects, clear of the pips above and the badges below.
#define LETTER_BEARING 200

/// From a negated wire's object to its bead. Farther on, the wire may pass under something else.
#define BEAD_DISTANCE 0.85

#define MUCH_LONGER 1.5

static AzPose place_of_bead(const AzWorld *world, const AzTrail *trail)
{
    double distance = az_min(BEAD_DISTANCE, trail->items[trail->count - 1].travelled / 2);
    const AzTrack *track = trail->items;
    double before = 0;
    while (track->travelled < distance) {
        before = track++->travelled;
    }
    double share = (distance - before) / az_max(track->travelled - before, AZ_COINCIDENT);
    double k = az_world_curvature(world, track->patch);
    AzFrame start = az_frame_at(k, track->from);
    AzVec2 offset = az_scale2(az_frame_offset_to(k, start, track->to), share);
    return az_pose_upright(world, az_pose_make(track->patch, az_frame_move(k, start, offset)));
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
                    (AzDot){.pose = place_of_bead(&level->world, &trail),
                            .radius = 0.65 * gui->badge_radius});
    }
}

AzFaceId az_badge_face(const AzWorld *world, const AzObject *object)
{
    AzFaceId chosen = object->face;
    double to_beat = MUCH_LONGER * az_world_face(world, chosen)->segment.half;
    for (AzFaceId id = chosen; id != AZ_NONE; id = az_world_face(world, id)->next_piece) {
        if (az_world_face(world, id)->segment.half > to_beat) {
            chosen = id;
            to_beat = az_world_face(world, id)->segment.half;
        }
    }
    return chosen;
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
