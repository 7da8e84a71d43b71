#include "objects/holes.h"

#include "world/walk.h"

/// A point on the border between two of a hole's sectors is in both.
#define SECTOR_SLACK 1e-7

/// How far outside a hole's polygon a pose in its collar is put.
#define OUTSIDE_COLLAR 0.002

void az_holes_destroy(AzHoles *holes)
{
    if (!holes) {
        return;
    }
    AZ_EACH (AzHole, hole, holes->list) {
        AZ_RELEASE(hole->sectors);
    }
    AZ_RELEASE(holes->list);
    AZ_RELEASE(holes->origins);
    AZ_RELEASE(holes->uncut_spaces);
    AZ_RELEASE(holes->pieces);
    az_world_release(&holes->uncut);
    free(holes);
}

// How far it is, towards `direction`, to the side of a polygon with corners at the hole's bearings.
static double distance_to_side(const AzHole *hole, double k, double radius, AzVec2 direction)
{
    // Dividing by z makes a plane polygon of it, in which a distance d becomes S(d) / C(d).
    double step = 360.0 / hole->sides;
    double off_middle = remainder(az_degrees(direction) - hole->first_bearing - step / 2, step);
    AzTrig corner = az_trig(k, radius);
    return az_arc_ratio(k, corner.s * az_bearing(step / 2).x, corner.c * az_bearing(off_middle).x);
}

const AzHole *az_hole_at(const AzHoles *holes, AzPatchId uncut, AzVec3 point, AzFrame *centre)
{
    double k = az_world_curvature(&holes->uncut, uncut);
    AZ_EACH (const AzHole, hole, holes->list) {
        AZ_EACH (const AzSector, sector, hole->sectors) {
            if (sector->patch != uncut ||
                az_inner(k, sector->frame.p, point) <= 0 || // A quarter turn or more away.
                !az_sector_admits(sector, &holes->uncut, point, SECTOR_SLACK)) {
                continue;
            }
            AzVec2 offset = az_frame_offset_to(k, sector->frame, point);
            if (az_length2(offset) < distance_to_side(hole, k, hole->cut_radius, offset)) {
                *centre = sector->frame;
                return hole;
            }
        }
    }
    return NULL;
}

static double lens_scale(const AzHole *hole, double k, double lens_k, AzVec2 direction)
{
    return distance_to_side(hole, lens_k, hole->lens_radius, direction) /
           distance_to_side(hole, k, hole->cut_radius, direction);
}

AzVec2 az_offset_in_lens(const AzHole *hole, double k, double lens_k, AzVec2 offset)
{
    return az_scale2(offset, lens_scale(hole, k, lens_k, offset));
}

static double distance_to_patch(const AzWorld *world, AzPatchId patch, AzVec3 point)
{
    AzPolygon polygon = az_world_polygon(world, patch);
    if (az_polygon_contains(polygon, point)) {
        return 0;
    }
    double k = az_world_curvature(world, patch);
    double least = AZ_FAR;
    for (int i = 0; i < polygon.count; i++) {
        AzSegment edge = az_polygon_edge(k, polygon, i, false);
        least = az_min(least, az_distance(k, az_segment_nearest(k, &edge, point), point));
    }
    return least;
}

static AzPatchId nearest_piece(const AzWorld *world, AzPatchRange pieces, AzVec3 point)
{
    AzPatchId nearest = pieces.first;
    double least = AZ_FAR;
    for (int i = 0; i < pieces.count && pieces.count > 1 && least > 0; i++) {
        double distance = distance_to_patch(world, pieces.first + i, point);
        if (distance < least) {
            nearest = pieces.first + i;
            least = distance;
        }
    }
    return nearest;
}

// Rewrites a pose in a hole for an uncut patch that the hole has not swallowed whole.
static void move_beside(const AzHoles *holes, const AzHole *hole, AzFrame centre, AzPose *pose)
{
    double k = az_world_curvature(&holes->uncut, pose->patch);
    for (int i = 0; i < hole->sectors.count && holes->pieces.items[pose->patch].count == 0; i++) {
        const AzSector *sector = &hole->sectors.items[i];
        if (holes->pieces.items[sector->patch].count > 0) {
            pose->patch = sector->patch;
            pose->frame = az_frame_compose(
                sector->frame, az_frame_compose(az_frame_invert(k, centre), pose->frame));
        }
    }
}

const AzHole *az_holes_cut_pose(const AzHoles *holes, const AzWorld *world, AzPose *pose)
{
    AzFrame centre;
    const AzHole *hole = az_hole_at(holes, pose->patch, pose->frame.p, &centre);
    pose->beside = AZ_NONE;
    if (hole && hole->lens != AZ_NONE) {
        double k = az_world_curvature(&holes->uncut, pose->patch);
        double lens_k = az_world_curvature(world, hole->lens);
        AzVec2 offset =
            az_offset_in_lens(hole, k, lens_k, az_frame_offset_to(k, centre, pose->frame.p));
        pose->patch = hole->lens;
        pose->frame = az_frame_orient(az_frame_move(lens_k, AZ_FRAME_ORIGIN, offset),
                                      az_frame_turn_to(k, centre, pose->frame));
        return NULL;
    }
    if (hole) {
        move_beside(holes, hole, centre, pose);
    }
    pose->patch = nearest_piece(world, holes->pieces.items[pose->patch], pose->frame.p);
    return hole;
}

AzPose az_holes_uncut_pose(const AzHoles *holes, const AzWorld *world, AzPose pose)
{
    AzPatchOrigin origin = holes->origins.items[pose.patch];
    if (origin.hole == AZ_NONE) {
        return (AzPose){origin.uncut, pose.frame, pose.size, .beside = AZ_NONE};
    }
    const AzHole *hole = &holes->list.items[origin.hole];
    double k = az_world_curvature(&holes->uncut, hole->centre.patch);
    double own_k = az_world_curvature(world, pose.patch);
    AzVec2 offset = az_point_to_offset(own_k, pose.frame.p);
    AzTurn turn = az_frame_turn_to(own_k, AZ_FRAME_ORIGIN, pose.frame);
    if (pose.patch == hole->lens) {
        offset = az_scale2(offset, 1 / lens_scale(hole, k, own_k, offset));
    } else {
        // In a patch of a collar, y points away from the hole's centre.
        double bearing =
            hole->first_bearing + 360.0 * (pose.patch - hole->collar + 0.5) / hole->sides;
        offset = az_scale2(az_bearing(bearing), hole->cut_radius + OUTSIDE_COLLAR);
        turn.direction = az_rotate2(turn.direction, az_bearing(bearing - 90));
    }
    AzPose uncut = hole->centre;
    az_walk_by(&holes->uncut, &uncut, offset, 0);
    uncut.frame = az_frame_orient(uncut.frame, turn);
    uncut.size = pose.size;
    return uncut;
}
