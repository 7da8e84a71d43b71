#include "objects/gui.h"

#include "world/colors.h"
#include "world/walk.h"

#define PIP_RADIUS 0.075
#define PIP_PITCH 0.18

void az_gui_pip(AzGui *gui, const AzWorld *world, AzPose pose, AzVec2 offset, bool lit)
{
    az_walk(world, &pose,
            (AzWalkDesc){az_unit2(offset), az_length2(offset), .blocks = AZ_BLOCKS_SIGHT});
    AZ_PUSH(gui->sketches, (AzSketch){pose, PIP_RADIUS, 0, lit ? AZ_GOLD : AZ_BONE});
    AZ_PUSH(gui->sketches, (AzSketch){pose, lit ? 0.25 * PIP_RADIUS : 0.6 * PIP_RADIUS, 0, AZ_INK});
}

void az_gui_line(AzGui *gui, const AzWorld *world, int patch, AzVec3 from, AzVec3 to,
                 double half_width, AzColor color)
{
    double k = world->patches.items[patch].k;
    if (az_distance(k, from, to) > half_width) {
        AzSegment line = az_segment_make(k, from, to);
        AZ_PUSH(gui->sketches,
                (AzSketch){az_pose_make(patch, line.frame), half_width, line.half, color});
    }
}

AzVec2 az_gui_pip_offset(double radius, int index, int count)
{
    double orbit = radius + 1.5 * PIP_RADIUS;
    double pitch = az_min(PIP_PITCH / orbit * 180 / AZ_PI, 360.0 / count);
    return az_scale2(az_bearing(90 - pitch * (index - (count - 1) / 2.0)), orbit);
}
