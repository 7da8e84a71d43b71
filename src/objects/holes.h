// The holes and lenses that were cut in a level's spaces, and the floor as it was without them.
//
// A map's places are measured on that uncut floor. A hole is a regular polygon, and each patch that
// it touches is divided into pieces, which keep that patch's coordinates. A hole that is sewn or
// holds a lens is lined with a collar: a thin ring of four-sided patches, curved so that the rim
// has no cone points.
#pragma once

#include "world/spread.h"

typedef struct AzHole {
    const char *name; ///< In the level's strings. NULL if it has none.
    uint32_t source;  ///< Where it starts in the map's text.
    int space;
    AzPose centre; ///< On the uncut floor.
    double radius; ///< As the map gave it, or as it was worked out.

    /// The polygon that was cut. Corner i is at `cut_radius` from the centre, and at a bearing of
    /// `first_bearing` + 360 i / `sides` degrees in its frame.
    int sides;
    double cut_radius, first_bearing;
    AZ_ARRAY(AzSector) sectors; ///< Of the disc round that polygon, on the uncut floor.

    /// The first of `sides` patches, or AZ_NONE. Patch i lies inside the polygon's side i, with its
    /// edge 2 on that side and its edge 0 on the rim.
    AzPatchId collar;
    AzPatchId lens;     ///< The patch that fills it, with corners at the same bearings, or AZ_NONE.
    double lens_radius; ///< To those corners.
    int partner;        ///< The first hole that its whole rim is sewn to, or AZ_NONE.
} AzHole;

/// What a patch was made from. Exactly one of these is not AZ_NONE.
typedef struct AzPatchOrigin {
    AzPatchId uncut; ///< The patch of the uncut floor that it is all or a piece of.
    int hole;        ///< That it is the lens of, or part of the collar of.
} AzPatchOrigin;

/// Patches that follow each other.
typedef struct AzPatchRange {
    AzPatchId first;
    int count;
} AzPatchRange;

typedef struct AzHoles {
    AZ_ARRAY(AzHole) list;               ///< Space by space: its holes, and then its lenses.
    AZ_ARRAY(AzPatchOrigin) origins;     ///< For each patch of the level.
    AzWorld uncut;                       ///< It lacks the walls of lines, pillars and objects.
    AZ_ARRAY(AzPatchRange) uncut_spaces; ///< For each space, its patches there.
    AZ_ARRAY(AzPatchRange) pieces;       ///< For each patch there, the level's. There may be none.
} AzHoles;

/// Accepts NULL.
void az_holes_destroy(AzHoles *holes);

/// The hole whose polygon holds a point of an uncut patch, or NULL. `*centre` gets that hole's
/// frame in the patch's coordinates.
const AzHole *az_hole_at(const AzHoles *holes, AzPatchId uncut, AzVec3 point, AzFrame *centre);

/// Where a lens has what the uncut floor has at `offset` from its centre: at the same bearing, and
/// the same share of the way to the rim. `k` is the uncut floor's curvature.
AzVec2 az_offset_in_lens(const AzHole *hole, double k, double lens_k, AzVec2 offset);

/// Takes a pose from the uncut floor to `world`, the level's. Returns NULL, or else the hole that
/// leaves no floor there. The pose is then in the coordinates of a patch beside that hole.
const AzHole *az_holes_cut_pose(const AzHoles *holes, const AzWorld *world, AzPose *pose);

/// The way back. A pose in a collar goes to the floor just outside it.
AzPose az_holes_uncut_pose(const AzHoles *holes, const AzWorld *world, AzPose pose);
