#include "objects/parts.h"

#define SHEET_SIDE 5

void az_gui_part(AzGui *gui, AzPart part, AzDot dot)
{
    if (gui->parts_texture == AZ_NONE) {
        return;
    }
    int row = SHEET_SIDE - 1 - (int)part / SHEET_SIDE;
    AzVec2 corner = {(int)part % SHEET_SIDE, row};
    bool has_color = dot.color.red + dot.color.green + dot.color.blue + dot.color.alpha > 0;
    dot.color = has_color ? dot.color : AZ_WHITE;
    dot.textured = true;
    dot.texture = gui->parts_texture;
    dot.crop = (AzCrop){az_scale2(corner, 1.0 / SHEET_SIDE), {1.0 / SHEET_SIDE, 1.0 / SHEET_SIDE}};
    if (dot.color.alpha > 0 && dot.radius > 0) {
        AZ_PUSH(gui->dots, dot);
    }
}

AzPose az_pose_beside(const AzWorld *world, AzPose pose, AzVec2 offset)
{
    az_walk_by(world, &pose, offset, AZ_BLOCKS_SIGHT);
    return pose;
}

AzPose az_pose_turned(AzPose pose, double degrees)
{
    pose.frame = az_frame_turn(pose.frame, az_bearing(degrees));
    return pose;
}
