// Pillars and shut doorways: walls that can only be added once the draft has a world to walk over.
#pragma once

#include "map/build/turtle.h"

/// Faults are reported at `source`.
void az_build_pillar(AzDraft *draft, const cJSON *source, AzPlace centre, double radius);

/// One on each cone point of the space.
void az_build_cone_pillars(AzDraft *draft, const AzSpaceDraft *space);

/// One on each corner of each written patch that asks for them.
void az_build_corner_pillars(AzDraft *draft);

/// Walls up the middle of the link that is nearest to the pose.
void az_shut_doorway(AzDraft *draft, const AzPose *pose, double width);
