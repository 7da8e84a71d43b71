// Between the points of a world and the page of its atlas.
#pragma once

#include "atlas/atlas.h"

/// Where a point of a patch is drawn. The patch must not be left out.
AzVec2 az_page_point(const AzAtlas *atlas, AzPatchId patch, AzVec3 point);

/// The same for the point at a fraction of the way from a face's right end to its left. Where that
/// is on an equator, it is the one on the face's side.
AzVec2 az_page_face_point(const AzAtlas *atlas, const AzWorld *world, AzFaceId face,
                          double fraction);

/// How long one of a patch's units is on the page, at a pose.
double az_page_scale(const AzAtlas *atlas, const AzPose *pose);

/// The line of a patch along which its chart is cut in two. It is zero if there is none.
AzVec3 az_placement_equator(const AzAtlas *atlas, const AzPlacement *placement);

/// Whether the link and its partner lie together on the page. Both must be on it.
bool az_page_joins(const AzAtlas *atlas, const AzWorld *world, const AzLink *link);

/// Whether a place on the page shows that patch, and if so which point of it.
bool az_page_shows(const AzAtlas *atlas, const AzWorld *world, const AzPlacement *placement,
                   AzVec2 at, AzVec3 *point);

/// The floor at a place on the page. The pose's v1 points along the page's x, and its v2 to the
/// side of its y. False if there is none.
bool az_page_pick(const AzAtlas *atlas, const AzWorld *world, AzVec2 at, AzPose *pose);

/// The nearest edge, link or wall within `reach` on the page, or AZ_NONE. Of two that lie together
/// it is the one whose front `at` is on. `pose` gets its nearest point.
AzFaceId az_page_pick_face(const AzAtlas *atlas, const AzWorld *world, AzVec2 at, double reach,
                           AzPose *pose);

/// The point at a fraction of the way from a segment's right end to its left.
static inline AzVec3 az_segment_point(double k, const AzSegment *segment, double fraction)
{
    return az_segment_frame_at(k, segment, (2 * fraction - 1) * segment->half).p;
}
