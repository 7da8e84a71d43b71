// Directed geodesic segments, and what happens to things that pass from one to another.
#pragma once

#include "geometry/frame.h"

/// `left` and `right` are as seen from the front.
typedef struct AzSegment {
    AzVec3 left, right;
    AzVec3 normal; ///< Its dot product with a point is S(distance), positive in front.
    AzFrame frame; ///< At the midpoint: v1 points from front to back, v2 at the left end.
    double half;   ///< Half the length.
} AzSegment;

/// The ends must differ and not be antipodes.
AzSegment az_segment_make(double k, AzVec3 left, AzVec3 right);

/// The same segment seen from behind.
AzSegment az_segment_reverse(const AzSegment *segment);

/// How far to the left of the midpoint the foot of `point` lies, on the segment's whole line.
double az_segment_along(double k, const AzSegment *segment, AzVec3 point);

/// The segment's frame, slid `along` to the left.
AzFrame az_segment_frame_at(double k, const AzSegment *segment, double along);

/// The point of the segment that is nearest to `point`.
AzVec3 az_segment_nearest(double k, const AzSegment *segment, AzVec3 point);

/// Whether two segments meet, at an end or anywhere else.
bool az_segments_meet(const AzSegment *a, const AzSegment *b);

/// A way from the front of one segment out of the front of another. What crosses keeps its
/// fraction along the segment and its angle to it.
typedef struct AzCrossing {
    const AzSegment *from, *to;
    double from_k, to_k;
    bool mirror; ///< Left meets left. Otherwise left meets right, and handedness is kept.
} AzCrossing;

/// The frame that comes out for one that goes in at `along` with v1 at `heading` (a unit vector in
/// the segment's frame there) and v2 to its left, or to its right if `mirrored`.
AzFrame az_crossing_emerge(const AzCrossing *crossing, double along, AzVec2 heading, bool mirrored);

/// The link matrix: it takes points of one side to the other, scaled by the ratio of the lengths.
/// Every ray agrees with it when k × length² is the same on both sides; otherwise no matrix does.
AzFrame az_crossing_matrix(const AzCrossing *crossing);
