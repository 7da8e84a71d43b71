#include "map/build/hole_walls.h"

#include "map/build/collar.h"
#include "map/build/walls.h"

/// An end that is nearer than this to the hole's polygon is on it.
#define ON_SIDE 1e-6

/// A straight wall is bent in a lens. It is laid there in chords of at most this share of the
/// radius.
#define CHORD_SHARE 0.125

// `leftward` is 1 at the edge's left end, and −1 at its right.
static AzVec3 point_on(const AzDraft *draft, AzEdge edge, double leftward)
{
    AzSegment segment = az_draft_edge(draft, edge);
    return az_segment_frame_at(draft->patches.items[edge.patch].k, &segment,
                               leftward * segment.half)
        .p;
}

static AzVec3 point_in_lens(const AzDraft *draft, const AzHole *hole, double k, AzVec3 local)
{
    double lens_k = draft->patches.items[hole->lens].k;
    return az_point_from_offset(lens_k,
                                az_offset_in_lens(hole, k, lens_k, az_point_to_offset(k, local)));
}

// If an end of the wall is on the hole's polygon, runs the wall across the collar from there.
// Returns where that end is in the lens, if there is one. `local` is in the hole's frame.
static AzVec3 cross_collar(AzDraft *draft, const AzHole *hole, double k, AzVec3 local, AzWall wall)
{
    double step = 360.0 / hole->sides;
    int side = (int)((az_degrees(az_xy(local)) + 360 - hole->first_bearing) / step) % hole->sides;
    AzVec3 ends[2];
    for (int i = 0; i < 2; i++) {
        AzVec2 outward = az_bearing(hole->first_bearing + (side + i) * step);
        ends[i] = az_point_from_offset(k, az_scale2(outward, hole->cut_radius));
    }
    AzSegment edge = az_segment_make(k, ends[1], ends[0]);
    if (fabs(az_dot(edge.normal, local)) > ON_SIDE) {
        return hole->lens != AZ_NONE ? point_in_lens(draft, hole, k, local) : local;
    }
    double leftward = az_segment_along(k, &edge, local) / edge.half;
    AzPatchId collar = hole->collar + side;
    az_add_wall_part(draft, collar, point_on(draft, (AzEdge){collar, AZ_COLLAR_OUTER}, leftward),
                     point_on(draft, (AzEdge){collar, AZ_COLLAR_RIM}, -leftward), wall);
    return hole->lens != AZ_NONE ? point_on(draft, (AzEdge){hole->lens, side}, leftward) : local;
}

void az_add_wall_in_hole(AzDraft *draft, const AzHole *hole, double k, AzFrame centre, AzWall wall)
{
    if (hole->collar == AZ_NONE) {
        return;
    }
    AzFrame into_hole = az_frame_invert(k, centre);
    AzSegment local = az_segment_make(k, az_frame_apply(into_hole, wall.segment.left),
                                      az_frame_apply(into_hole, wall.segment.right));
    AzVec3 right = cross_collar(draft, hole, k, local.right, wall);
    AzVec3 last = cross_collar(draft, hole, k, local.left, wall);
    if (hole->lens == AZ_NONE) {
        return;
    }
    int chords = (int)ceil(2 * local.half / (CHORD_SHARE * hole->cut_radius));
    for (int i = 1; i <= chords; i++) {
        AzVec3 on_wall = az_segment_frame_at(k, &local, local.half * (2.0 * i / chords - 1)).p;
        AzVec3 left = i == chords ? last : point_in_lens(draft, hole, k, on_wall);
        az_add_wall_part(draft, hole->lens, left, right, wall);
        right = left;
    }
}
