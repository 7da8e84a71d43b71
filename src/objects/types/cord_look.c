#include "objects/types/cord_look.h"

#include "objects/motion.h"
#include "objects/parts.h"
#include "objects/types/cord.h"
#include "objects/types/key.h"

#define HALF_WIDTH 0.042

/// How far a spool turns while it pays out its whole cord.
#define REEL_DEGREES 3600

/// From a key to the middle of its number.
#define NUMBER_GAP 0.06

// An arc round a carried key, and the gauge round the view.
static void draw_share_left(const AzWorld *world, AzPose pose, double radius, double share,
                            AzColor color, AzGui *gui)
{
    gui->gauge = az_max(share, 1e-3);
    az_gui_arc(gui, world, az_pose_upright(world, pose), 1.15 * radius,
               (AzRange){90 - 360 * share, 90}, (AzNib){HALF_WIDTH / 2, color, AZ_LINE_SOLID});
}

// A whole number, over a key that is lying, or under it if a wall is in the way.
static void draw_length_left(const AzWorld *world, const AzObject *key, double share, AzGui *gui)
{
    int length = (int)lround(share * az_key(key)->cord);
    AzBadge badges[3];
    int count = 0;
    for (int place = 100; place > 0; place /= 10) {
        if (length >= place || place == 1) {
            badges[count++] = (AzBadge){.part = az_digit_part(length / place % 10), .small = true};
        }
    }
    AzPose upright = az_pose_upright(world, key->pose);
    AzPose above = upright;
    double reach = key->radius + NUMBER_GAP;
    bool has_room =
        !az_walk_by(world, &above, (AzVec2){0, reach + NUMBER_GAP}, AZ_BLOCKS_SIGHT).stopped;
    AzPose place = az_pose_beside(world, upright, (AzVec2){0, has_room ? reach : -reach});
    az_gui_badge_row(gui, world, az_pose_turned(place, 90), badges, count);
}

void az_cord_draw(const AzStage *stage, AzObjectId key, AzGui *gui)
{
    AzCord cord = az_cord_of(stage, key);
    if (cord.count == 0) {
        return;
    }
    const AzWorld *world = &stage->level->world;
    const AzObject *object = az_stage_object(stage, key);
    AzColor color = az_tag_color(az_key(object)->tag);
    double share = az_cord_left(stage, key);
    az_gui_part(gui, AZ_PART_REEL,
                (AzDot){.pose = az_pose_turned(cord.items[AZ_SPOOL].pose, REEL_DEGREES * share),
                        .radius = 0.17,
                        .color = color,
                        .under = true});
    AZ_EACH (const AzKnot, knot, cord) {
        az_gui_walk(gui, world, knot->pose, knot->leg, 0, (AzNib){HALF_WIDTH, color, AZ_LINE_ROPE});
    }
    if (object->grip.carrier != AZ_NONE) {
        draw_share_left(world, az_gui_pose(gui, stage, object), object->radius, share, color, gui);
    } else if (cord.items[cord.count - 1].placer_radius == 0) { // It is not in a socket.
        draw_length_left(world, object, share, gui);
    }
}
