#include "objects/parts.h"

#include "objects/stage.h"

#define SHEET_SIDE 7

#define SMALL_BADGE 0.75

/// Where a badge feels for walls. The axes come first, so that it leaves most walls squarely.
static const double FEELER_BEARINGS[] = {0, 90, 180, 270, 45, 135, 225, 315};

void az_gui_part(AzGui *gui, AzPart part, AzDot dot)
{
    if (gui->parts_texture == AZ_NONE) {
        return;
    }
    bool has_color = dot.color.red + dot.color.green + dot.color.blue + dot.color.alpha > 0;
    dot.color = has_color ? dot.color : AZ_WHITE;
    dot.textured = true;
    dot.texture = gui->parts_texture;
    dot.crop = az_sheet_cell((int)part, SHEET_SIDE);
    if (dot.color.alpha > 0 && dot.radius > 0) {
        AZ_PUSH(gui->dots, dot);
    }
}

static double radius_of(const AzGui *gui, AzBadge badge)
{
    return gui->badge_radius * (badge.small ? SMALL_BADGE : 1);
}

// From one badge of a row to the next.
static double pitch_of(const AzGui *gui, const AzBadge *badges, int count)
{
    double widest = 0;
    for (int i = 0; i < count; i++) {
        widest = az_max(widest, radius_of(gui, badges[i]));
    }
    return 1.9 * widest;
}

// Moves a disc away from the walls that would cut it off.
static AzPose clear_of_walls(const AzWorld *world, AzPose pose, double radius)
{
    for (int i = 0; i < AZ_COUNT(FEELER_BEARINGS); i++) {
        AzVec2 direction = az_bearing(FEELER_BEARINGS[i]);
        AzPose feeler = pose;
        AzWalk walk = az_walk_by(world, &feeler, az_scale2(direction, radius), AZ_BLOCKS_SIGHT);
        if (walk.stopped) {
            pose = az_pose_beside(world, pose, az_scale2(direction, walk.length - radius));
        }
    }
    return pose;
}

void az_gui_badge(AzGui *gui, const AzWorld *world, AzPose pose, AzBadge badge)
{
    double radius = radius_of(gui, badge);
    pose = clear_of_walls(world, az_pose_upright(world, pose), radius);
    az_gui_part(
        gui, badge.part,
        (AzDot){.pose = az_pose_upright(world, pose), .radius = radius, .color = badge.color});
}

void az_gui_badge_row(AzGui *gui, const AzWorld *world, AzPose pose, const AzBadge *badges,
                      int count)
{
    double pitch = pitch_of(gui, badges, count);
    for (int i = 0; i < count; i++) {
        AzVec2 offset = {0, pitch * ((count - 1) / 2.0 - i)};
        az_gui_badge(gui, world, az_pose_beside(world, pose, offset), badges[i]);
    }
}

void az_gui_badge_arc(AzGui *gui, const AzWorld *world, AzPose centre, double radius,
                      double bearing, const AzBadge *badges, int count)
{
    double pitch = pitch_of(gui, badges, count);
    double orbit = radius + pitch / 2;
    centre = az_pose_upright(world, centre);
    for (int i = 0; i < count; i++) {
        double step = az_min(pitch / orbit * 180 / AZ_PI, 360.0 / count);
        AzVec2 offset = az_scale2(az_bearing(bearing + step * ((count - 1) / 2.0 - i)), orbit);
        az_gui_badge(gui, world, az_pose_beside(world, centre, offset), badges[i]);
    }
}
