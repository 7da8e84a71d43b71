#include "atlas/page.h"

/// Two sides of a link lie together if they are this near, as a share of its length. Patches of
/// different curvature never agree exactly.
#define JOIN_TOLERANCE 0.08

/// A lens or a collar may lie this much farther from its neighbours: about a collar's width.
#define INSET_TOLERANCE 0.06

/// A step in a patch's units, for finding which way the page runs or which side a face is on.
#define NUDGE 1e-5

enum {
    CHORDS_OF_CURVED_FACE = 12
};

// Whether a point is beyond its chart's equator. What is in a hole lies all on its centre's side.
static bool is_far(const AzPlacement *placement, AzVec3 on_chart)
{
    return (placement->inset_scale > 0 ? placement->centre : on_chart).z < 0;
}

AzVec2 az_page_point(const AzAtlas *atlas, AzPatchId patch, AzVec3 point)
{
    const AzPlacement *placement = az_atlas_placement(atlas, patch);
    point = az_atlas_chart_point(atlas, placement, point);
    return az_chart_project(az_atlas_chart(atlas, placement), point, is_far(placement, point));
}

AzVec2 az_page_face_point(const AzAtlas *atlas, const AzWorld *world, AzFaceId face,
                          double fraction)
{
    AzPatchId patch = az_world_face(world, face)->patch;
    const AzSegment *segment = &az_world_face(world, face)->segment;
    const AzPlacement *placement = az_atlas_placement(atlas, patch);
    const AzChart *chart = az_atlas_chart(atlas, placement);
    AzVec3 point = az_segment_point(placement->k, segment, fraction);
    AzVec3 inside = az_add(az_combine(point, 1, segment->frame.p, NUDGE),
                           az_scale(segment->frame.v1, -NUDGE * NUDGE));
    return az_chart_project(chart, az_atlas_chart_point(atlas, placement, point),
                            is_far(placement, az_atlas_chart_point(atlas, placement, inside)));
}

double az_page_scale(const AzAtlas *atlas, const AzPose *pose)
{
    AzVec2 at = az_page_point(atlas, pose->patch, pose->frame.p);
    double least = AZ_FAR; // A step may cross an equator, and so be far too long.
    for (int side = -1; side <= 1; side += 2) {
        AzVec3 moved = az_combine(pose->frame.p, 1, pose->frame.v1, side * NUDGE);
        least = az_min(least, az_distance2(at, az_page_point(atlas, pose->patch, moved)));
    }
    return least / NUDGE;
}

AzVec3 az_placement_equator(const AzAtlas *atlas, const AzPlacement *placement)
{
    bool cut =
        az_chart_has_equator(az_atlas_chart(atlas, placement)) && placement->inset_scale == 0;
    return az_frame_pull_line(placement->chart_from_patch, (AzVec3){0, 0, cut ? 1 : 0});
}

bool az_page_joins(const AzAtlas *atlas, const AzWorld *world, const AzLink *link)
{
    const AzLink *partner = az_world_link(world, link->partner);
    const AzPlacement *here = az_atlas_placement(atlas, link->patch);
    const AzPlacement *there = az_atlas_placement(atlas, partner->patch);
    if (link == partner) {
        return false;
    }
    // An equator cuts through whatever it meets, links or floor, and is a seam of its own.
    const AzChart *chart = az_atlas_chart(atlas, here);
    bool on_globe = here->chart == there->chart && az_chart_has_equator(chart);
    double gap = 0;
    for (int i = 0; i <= 2; i++) {
        double mine = i / 2.0;
        double theirs = link->mirror ? mine : 1 - mine;
        if (on_globe) {
            const AzSegment *from = &az_world_face(world, link->face)->segment;
            const AzSegment *to = &az_world_face(world, partner->face)->segment;
            AzVec3 a = az_atlas_chart_point(atlas, here, az_segment_point(here->k, from, mine));
            AzVec3 b = az_atlas_chart_point(atlas, there, az_segment_point(there->k, to, theirs));
            if (chart->kind == AZ_CHART_PROJECTIVE && az_inner(chart->k, a, b) < 0) {
                b = az_scale(b, -1);
            }
            gap = az_max(gap, az_distance(chart->k, a, b));
        } else {
            gap =
                az_max(gap, az_distance2(az_page_face_point(atlas, world, link->face, mine),
                                         az_page_face_point(atlas, world, partner->face, theirs)));
        }
    }
    double length = on_globe ? 2 * az_world_face(world, link->face)->segment.half
                             : az_distance2(az_page_face_point(atlas, world, link->face, 0),
                                            az_page_face_point(atlas, world, link->face, 1));
    if (here->inset_scale > 0 || there->inset_scale > 0) {
        return gap < JOIN_TOLERANCE * length + INSET_TOLERANCE;
    }
    return gap < (here->chart == there->chart ? NUDGE : JOIN_TOLERANCE) * length;
}

bool az_page_shows(const AzAtlas *atlas, const AzWorld *world, const AzPlacement *placement,
                   AzVec2 at, AzVec3 *point)
{
    const AzChart *chart = az_atlas_chart(atlas, placement);
    if (!az_boxes_meet(placement->box, (AzBox){at, at}) || !az_chart_unproject(chart, at, point)) {
        return false;
    }
    *point = az_frame_apply(az_frame_invert(chart->k, placement->chart_from_patch), *point);
    if (chart->kind == AZ_CHART_PROJECTIVE && point->z < 0) {
        *point = az_scale(*point, -1);
    }
    if (placement->inset_scale > 0) {
        AzVec2 offset = az_scale2(az_point_to_offset(chart->k, *point), 1 / placement->inset_scale);
        if (az_length2(offset) > az_min(2 * placement->radius, az_half_turn(placement->k))) {
            return false;
        }
        *point = az_point_from_offset(placement->k, offset);
    }
    return az_polygon_contains(az_world_polygon(world, placement->patch), *point);
}

// The pose at a point whose axes are the page's, as nearly as a frame's can be.
static AzPose upright_pose(const AzAtlas *atlas, const AzPlacement *placement, AzVec3 point)
{
    const AzChart *chart = az_atlas_chart(atlas, placement);
    AzFrame frame = az_frame_at(placement->k, point);
    bool far_side = az_atlas_chart_point(atlas, placement, point).z < 0;
    AzVec2 ends[3];
    const AzVec2 steps[] = {{0, 0}, {NUDGE, 0}, {0, NUDGE}};
    for (int i = 0; i < 3; i++) {
        AzVec3 moved = az_combine(frame.v1, steps[i].x, frame.v2, steps[i].y);
        ends[i] = az_chart_project(
            chart, az_atlas_chart_point(atlas, placement, az_add(point, moved)), far_side);
    }
    AzVec2 first = az_subtract2(ends[1], ends[0]);
    AzVec2 second = az_subtract2(ends[2], ends[0]);
    double area = az_cross2(first, second);
    AzTurn turn = {az_unit2(az_scale2((AzVec2){second.y, -first.y}, area)), area < 0};
    return az_pose_make(placement->patch, az_frame_orient(frame, turn));
}

bool az_page_pick(const AzAtlas *atlas, const AzWorld *world, AzVec2 at, AzPose *pose)
{
    AZ_EACH (const AzPlacement, placement, atlas->placements) {
        AzVec3 point;
        if (az_page_shows(atlas, world, placement, at, &point)) {
            *pose = upright_pose(atlas, placement, point);
            return true;
        }
    }
    return false;
}

// Returns how far a face is on the page, and sets the fraction along it of its nearest point.
static double distance_to_face(const AzAtlas *atlas, const AzWorld *world, AzFaceId id, AzVec2 at,
                               double *fraction)
{
    const AzFace *face = az_world_face(world, id);
    const AzChart *chart = az_atlas_chart(atlas, az_atlas_placement(atlas, face->patch));
    int chords = chart->k == 0 ? 1 : CHORDS_OF_CURVED_FACE;
    double nearest = AZ_FAR;
    AzVec2 from = az_page_face_point(atlas, world, id, 0);
    for (int i = 1; i <= chords; i++) {
        AzVec2 to = az_page_face_point(atlas, world, id, (double)i / chords);
        AzVec2 chord = az_subtract2(to, from);
        double share = az_clamp(
            az_dot2(az_subtract2(at, from), chord) / az_max(az_dot2(chord, chord), 1e-300), 0, 1);
        if (az_chart_has_equator(chart) && az_length2(chord) > 4 * face->segment.half / chords) {
            share = round(share); // The chord jumps the equator, so only its ends are the face's.
        }
        double distance = az_distance2(at, az_add2(from, az_scale2(chord, share)));
        if (distance < nearest) {
            nearest = distance;
            *fraction = (i - 1 + share) / chords;
        }
        from = to;
    }
    return nearest;
}

AzFaceId az_page_pick_face(const AzAtlas *atlas, const AzWorld *world, AzVec2 at, double reach,
                           AzPose *pose)
{
    AzPose under = {.patch = AZ_NONE};
    az_page_pick(atlas, world, at, &under);
    AzFaceId best = AZ_NONE;
    double least = reach;
    AZ_EACH (const AzPlacement, placement, atlas->placements) {
        const AzPatch *patch = az_world_patch(world, placement->patch);
        if (!az_boxes_meet(placement->box, az_box_grown((AzBox){at, at}, reach))) {
            continue;
        }
        AZ_EACH_FACE (id, patch) {
            const AzFace *face = az_world_face(world, id);
            if (!az_face_matters(face, ~0U) && !face->wall && !face->fronts_link) {
                continue;
            }
            double fraction = 0;
            double distance = distance_to_face(atlas, world, id, at, &fraction);
            if (under.patch != face->patch || az_dot(face->segment.normal, under.frame.p) < 0) {
                distance += JOIN_TOLERANCE * reach;
            }
            if (distance < least) {
                least = distance;
                best = id;
                *pose = upright_pose(atlas, placement,
                                     az_segment_point(patch->k, &face->segment, fraction));
                pose->beside = id;
            }
        }
    }
    return best;
}
