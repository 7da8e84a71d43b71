#include "map/build/collar.h"

#include "map/build/chords.h"
#include "map/build/seam.h"

/// A collar is this wide at its corners, unless it must be wider to keep within the limit on
/// curvature or on sides.
#define USUAL_WIDTH 0.04
#define WIDEST 0.6
#define WIDENING 1.1

/// How much of that width a side may lose by being a chord. The less, the more evenly the curvature
/// is spread round the rim.
#define SAG_SHARE 0.22

#define FEWEST_SIDES 16
#define MOST_SIDES 128

/// A patch's width and half its length add up to at most this many radii of curvature.
#define REACH_IF_POSITIVE 1.3
#define REACH_IF_NEGATIVE 4.0

#define BISECTIONS 60

double az_radius_for_circumference(double k, double length)
{
    double s = length / (2 * AZ_PI);
    if (k * s * s > 1 + AZ_COINCIDENT) {
        return 0;
    }
    return k * s * s >= 1 ? az_half_turn(k) / 2 : az_arc_sine(k, s);
}

// A chord of a curve stands (its length) × (the angle that the curve turns by) / 8 away from it.
static double sag_of(double length, double turn, int sides)
{
    return length * turn / (8.0 * sides * sides);
}

// A multiple of four, so that a hole looks the same from each point of the compass.
static int sides_for(double length, double turn)
{
    double needed = sqrt(sag_of(length, turn, 1) / (SAG_SHARE * USUAL_WIDTH));
    return (int)az_clamp(4 * ceil(needed / 4), FEWEST_SIDES, MOST_SIDES);
}

static double width_for(double length, double turn, int sides)
{
    return az_max(USUAL_WIDTH, sag_of(length, turn, sides) / SAG_SHARE);
}

// In radians, once round a circle.
static double turn_round(double k, double radius)
{
    return 2 * AZ_PI * az_trig(k, radius).c;
}

int az_collar_sides(double k, double radius)
{
    return sides_for(az_circumference(k, radius), turn_round(k, radius));
}

double az_throat_length(double k, double radius)
{
    double length = az_circumference(k, radius);
    double turn = turn_round(k, radius);
    return length + turn * width_for(length, turn, sides_for(length, turn)) / 2;
}

// The turn at each corner of the regular polygon with that edge, in degrees.
static double polygon_turn(double k, int sides, double edge)
{
    return 360 / AZ_PI * acos(az_min(1, cos(AZ_PI / sides) / az_trig(k, edge / 2).c));
}

// Gives the collar the patch of curvature `own_k` that fits the rim. Its rim is on the x axis.
// Returns by how many degrees its outer corners are too wide for a floor of curvature k.
static double try_curvature(AzCollar *collar, double k, AzRimShape rim, double width, double own_k)
{
    AzFrame inner = az_frame_advance(own_k, AZ_FRAME_ORIGIN, rim.length / rim.sides / 2);
    AzVec2 side = az_scale2(az_bearing(90 - rim.turn / 2), width);
    AzFrame outer = az_frame_move(own_k, inner, side);
    AzVec3 *corners = collar->corners;
    corners[0] = (AzVec3){-inner.p.x, inner.p.y, inner.p.z};
    corners[1] = inner.p;
    corners[2] = outer.p;
    corners[3] = (AzVec3){-outer.p.x, outer.p.y, outer.p.z};
    double edge = az_distance(own_k, corners[2], corners[3]);
    collar->k = own_k;
    collar->cut_radius = az_polygon_radius_for_edge(k, rim.sides, edge);

    AzVec2 across = az_frame_offset_to(own_k, outer, corners[3]);
    AzVec2 back = az_scale2(side, -1);
    double angle = atan2(az_cross2(across, back), az_dot2(across, back)) * 180 / AZ_PI;
    return angle - (90 - polygon_turn(k, rim.sides, edge) / 2);
}

// The outer corners widen as the curvature rises, so the one that fits is found by bisection.
static bool try_width(AzCollar *collar, double k, AzRimShape rim, double width)
{
    double reach = width + rim.length / rim.sides / 2;
    double low = -az_min(AZ_MAX_CURVATURE, pow(REACH_IF_NEGATIVE / reach, 2));
    double high = az_min(AZ_MAX_CURVATURE, pow(REACH_IF_POSITIVE / reach, 2));
    if (!(try_curvature(collar, k, rim, width, low) < 0 &&
          try_curvature(collar, k, rim, width, high) > 0)) {
        return false;
    }
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = (low + high) / 2;
        if (try_curvature(collar, k, rim, width, middle) < 0) {
            low = middle;
        } else {
            high = middle;
        }
    }
    collar->rim = rim;
    collar->width = width;
    AzSegment outer = az_segment_make(collar->k, collar->corners[3], collar->corners[2]);
    return collar->cut_radius > 0 && az_dot(outer.normal, AZ_FRAME_ORIGIN.p) > width / 2;
}

bool az_shape_collar(AzCollar *collar, double k, double radius, AzRimShape rim)
{
    if (rim.sides == 0) {
        rim.sides = az_collar_sides(k, radius);
    }
    double turn = az_max(turn_round(k, radius), rim.sides * rim.turn * AZ_PI / 180);
    double width = az_max(collar->width, width_for(rim.length, turn, rim.sides));
    while (width < WIDEST && !try_width(collar, k, rim, width)) {
        width *= WIDENING;
    }
    return width < WIDEST;
}

bool az_shape_lens_collar(AzCollar *collar, double k, double radius, double lens_k)
{
    double length = az_circumference(k, radius);
    double lens_radius = az_radius_for_circumference(lens_k, length);
    double turn = az_max(turn_round(k, radius), turn_round(lens_k, lens_radius));
    int sides = sides_for(length, turn);
    double width = az_max(collar->width, width_for(length, turn, sides));
    while (width < az_min(WIDEST, lens_radius)) {
        // Half of the collar takes the place of the lens, and half that of the floor round it.
        collar->lens_radius = lens_radius - width / 2;
        double edge = az_regular_edge(lens_k, sides, collar->lens_radius);
        AzRimShape rim = {edge * sides, sides, polygon_turn(lens_k, sides, edge)};
        if (try_width(collar, k, rim, width)) {
            return true;
        }
        width *= WIDENING;
    }
    return false;
}

AzPatchId az_add_collar(AzDraft *draft, const AzHoleDraft *hole)
{
    const AzCollar *collar = &hole->collar;
    AzPatchDraft patch = {
        .source = hole->source, .k = collar->k, .floor = AZ_BARE_FLOOR, .space = hole->space};
    patch.floor.blank = true;
    AzPatchId first = draft->patches.count;
    for (int i = 0; i < collar->rim.sides; i++) {
        az_draft_add_patch(draft, patch, (AzPolygon){collar->corners, AZ_COUNT(collar->corners)});
    }
    for (int i = 0; i < collar->rim.sides; i++) {
        az_join_edges(draft, (AzEdge){first + i, AZ_COLLAR_LAST_SIDE},
                      (AzEdge){first + (i + 1) % collar->rim.sides, AZ_COLLAR_FIRST_SIDE},
                      (AzLinkDraft){.quiet = true});
    }
    return first;
}

AzPatchId az_add_lens(AzDraft *draft, const AzHoleDraft *hole, AzPatchId collar, double bearing)
{
    int sides = hole->collar.rim.sides;
    double k = hole->keys.curvature;
    AzVec3 corners[MOST_SIDES];
    for (int i = 0; i < sides; i++) {
        corners[i] = az_point_from_offset(
            k, az_scale2(az_bearing(bearing + 360.0 * i / sides), hole->collar.lens_radius));
    }
    AzPatchDraft patch = {
        .source = hole->source, .k = k, .floor = hole->keys.look.floor, .space = hole->space};
    AzPatchId lens = az_draft_add_patch(draft, patch, (AzPolygon){corners, sides});
    for (int i = 0; i < sides; i++) {
        az_join_edges(draft, (AzEdge){collar + i, AZ_COLLAR_RIM}, (AzEdge){lens, i},
                      (AzLinkDraft){.quiet = true});
    }
    return lens;
}
