#include "world/pose.h"

#include "world/walk.h"

/// Far above rounding error, and too narrow to see.
#define FACE_GAP 1e-3

AzPose az_pose_upright(const AzWorld *world, AzPose pose)
{
    pose.frame = az_frame_at(az_world_curvature(world, pose.patch), pose.frame.p);
    return pose;
}

AzPose az_pose_on_face(const AzWorld *world, const AzFace *face, double share)
{
    AzVec2 along = {0, face->segment.half * (1 - 2 * share)};
    return az_pose_make(face->patch, az_frame_move(az_world_curvature(world, face->patch),
                                                   face->segment.frame, along));
}

AzPose az_pose_before_face(const AzWorld *world, const AzFace *face, double share)
{
    AzPose pose = az_pose_on_face(world, face, share);
    pose.frame = az_frame_advance(az_world_curvature(world, face->patch), pose.frame, -FACE_GAP);
    return pose;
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
