// The world's invariants, as code for tests and fuzzers to run.
#pragma once

#include "base/error.h"
#include "world/world.h"

/// Returns false at the first invariant that is broken, and says which.
bool az_world_validate(const AzWorld *world, AzError *error);

/// Whether the pose has a patch of the world, and an orthonormal frame on that patch's surface.
bool az_pose_is_valid(const AzWorld *world, const AzPose *pose);

static inline bool az_is_index(int index, int count)
{
    return index >= 0 && index < count;
}

static inline bool az_is_index_or_none(int index, int count)
{
    return index == AZ_NONE || az_is_index(index, count);
}
