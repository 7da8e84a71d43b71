// Poses that are found from another, or from a face.
#pragma once

#include "world/world.h"

/// The same place, with its patch's own directions.
AzPose az_pose_upright(const AzWorld *world, AzPose pose);

/// A share of the way from a face's left end to its right. Its v1 points through the face.
AzPose az_pose_on_face(const AzWorld *world, const AzFace *face, double share);

/// The same, but just in front of the face, so that a walk can start there.
AzPose az_pose_before_face(const AzWorld *world, const AzFace *face, double share);

/// The pose at an offset from another, or at the wall that comes first.
AzPose az_pose_beside(const AzWorld *world, AzPose pose, AzVec2 offset);

/// The same pose, turned on the spot.
AzPose az_pose_turned(AzPose pose, double degrees);
