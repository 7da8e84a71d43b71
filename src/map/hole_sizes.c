#include "map/hole_sizes.h"

#include "map/build/collar.h"
#include "map/build/seam.h"
#include "map/seams.h"

/// A rim that is made of chords may be this share shorter than the circle that it stands for.
#define CHORD_SHORTFALL 0.01

/// A rim with fewer corners than this is no circle, so its corners are left as cone points.
#define FEWEST_CORNERS 8

/// Lengths of edges, and turns in degrees, that differ by less than this are equal.
#define ALIKE 1e-6

static double curvature_round(const AzDraft *draft, const AzHoleDraft *hole)
{
    return az_space_curvature(draft, hole->space);
}

static double circle_length(const AzDraft *draft, const AzHoleDraft *hole)
{
    return az_circumference(curvature_round(draft, hole), hole->keys.radius);
}

// The hole whose whole rim is that side, or NULL.
static AzHoleDraft *whole_hole(const AzDraft *draft, const AzSeamSide *side)
{
    return side->hole != AZ_NONE && az_side_is_whole(side) ? &draft->holes.items[side->hole] : NULL;
}

// The length of a side, with a hole's rim taken as its circle. 0 if it is not known.
static double nominal_length(const AzDraft *draft, AzSeamSide *side)
{
    if (side->to == AZ_AUTO) {
        return 0;
    }
    if (side->hole == AZ_NONE || az_is_given(side->to)) {
        return az_side_length(draft, side);
    }
    const AzHoleDraft *hole = &draft->holes.items[side->hole];
    return hole->keys.radius == AZ_AUTO ? 0 : circle_length(draft, hole) - side->from;
}

static bool work_out_radius(AzDraft *draft, AzHoleDraft *hole, double length)
{
    hole->keys.radius = az_radius_for_circumference(curvature_round(draft, hole), length);
    return (hole->keys.radius >= AZ_SMALLEST_HOLE - AZ_COINCIDENT &&
            hole->keys.radius <= AZ_MAX_RADIUS) ||
           az_document_error(draft->document, az_member(hole->source, "radius"),
                             "no hole in this space has a rim of %.6g; change what it is sewn to",
                             length);
}

static bool work_out_radii(AzDraft *draft)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < 2 * draft->seams.count; i++) {
            AzSeamSide *sides = draft->seams.items[i / 2].sides;
            AzHoleDraft *hole = whole_hole(draft, &sides[i % 2]);
            if (!hole || hole->keys.radius != AZ_AUTO) {
                continue;
            }
            double length = nominal_length(draft, &sides[1 - i % 2]);
            if (length > 0 && !work_out_radius(draft, hole, length)) {
                return false;
            }
            changed |= length > 0;
        }
    }
    AZ_EACH (const AzHoleDraft, hole, draft->holes) {
        if (hole->keys.radius == AZ_AUTO) {
            return az_document_error(draft->document, az_member(hole->source, "radius"),
                                     "this \"auto\" radius cannot be worked out; sew all of the "
                                     "rim to an edge of known length, or give a number");
        }
    }
    return true;
}

// In degrees, at the corner where an edge of a generated patch starts.
static double turn_before(const AzPatchDraft *patch, int edge)
{
    const AzVec3 *corners = patch->corners.items;
    int count = patch->corners.count;
    AzFrame frame = az_frame_at(patch->k, corners[edge]);
    AzVec2 in =
        az_scale2(az_frame_offset_to(patch->k, frame, corners[(edge + count - 1) % count]), -1);
    AzVec2 out = az_frame_offset_to(patch->k, frame, corners[(edge + 1) % count]);
    return atan2(az_cross2(in, out), az_dot2(in, out)) * 180 / AZ_PI;
}

// A run that is a regular polygon, as the rim of a disc is, has its corners met by the collar's.
// Any other is taken to be straight. Only corners within a patch are looked at.
static AzRimShape shape_of(const AzDraft *draft, const AzEdges *run)
{
    AzRimShape straight = {.length = az_run_length(draft, run)};
    AzRimShape regular = {.length = straight.length, .sides = run->count};
    if (run->count < FEWEST_CORNERS || run->count > AZ_MAX_CORNERS) {
        return straight;
    }
    int corners = 0;
    for (int i = 1; i < run->count; i++) {
        AzEdge edge = run->items[i];
        AzEdge last = run->items[i - 1];
        if (fabs(2 * az_draft_edge(draft, edge).half - straight.length / run->count) > ALIKE) {
            return straight;
        }
        if (edge.patch != last.patch || abs(edge.index - last.index) != 1) {
            continue;
        }
        double turn =
            turn_before(&draft->patches.items[edge.patch], (int)az_max(edge.index, last.index));
        if (corners++ > 0 && fabs(turn - regular.turn) > ALIKE) {
            return straight;
        }
        regular.turn = turn;
    }
    // The rim of a tiling turns one way within a tile, and the other way between tiles.
    bool is_tiled =
        draft->spaces.items[draft->patches.items[run->items[0].patch].space].shows_tiles;
    return corners > 0 && !is_tiled ? regular : straight;
}

static bool report_no_collar(const AzDraft *draft, const AzHoleDraft *hole)
{
    return az_document_error(draft->document, hole->source,
                             "the rim of this %s bends past the limit of what can be built; "
                             "change its radius%s",
                             hole->is_lens ? "lens" : "hole",
                             hole->is_lens ? ", or bring its curvature nearer to its space's" : "");
}

static bool shape_collar(const AzDraft *draft, AzHoleDraft *hole, AzRimShape rim)
{
    return hole->collar.rim.sides > 0 ||
           az_shape_collar(&hole->collar, curvature_round(draft, hole), hole->keys.radius, rim) ||
           report_no_collar(draft, hole);
}

static bool fit_to_hole(const AzDraft *draft, AzHoleDraft *holes[2])
{
    AzRimShape rim = {0};
    for (int i = 0; i < 2; i++) {
        double k = curvature_round(draft, holes[i]);
        rim.length += az_throat_length(k, holes[i]->keys.radius) / 2;
        rim.sides = (int)az_max(rim.sides, az_collar_sides(k, holes[i]->keys.radius));
    }
    for (int i = 0; i < 2; i++) { // With a shunt, one may have been fitted to another already.
        if (holes[i]->collar.rim.sides > 0) {
            rim = holes[i]->collar.rim;
        }
    }
    return shape_collar(draft, holes[0], rim) && shape_collar(draft, holes[1], rim);
}

static bool fit_to_edge(const AzDraft *draft, AzHoleDraft *hole, AzSeamSide *side)
{
    AzEdges run = az_side_edges(draft, side);
    AzRimShape rim = az_side_is_whole(side) ? shape_of(draft, &run)
                                            : (AzRimShape){.length = az_side_length(draft, side)};
    double own = circle_length(draft, hole);
    bool stands_for_circle =
        rim.sides > 0 && rim.length < own && rim.length > (1 - CHORD_SHORTFALL) * own;
    return !(stands_for_circle || az_lengths_agree(rim.length, own)) ||
           shape_collar(draft, hole, rim);
}

// A hole that agrees with the other side is given exactly the length of that.
static bool fit_seam(AzDraft *draft, AzSeamDraft *seam)
{
    AzSeamSide *sides = seam->sides;
    AzHoleDraft *holes[] = {whole_hole(draft, &sides[0]), whole_hole(draft, &sides[1])};
    if (holes[0] && holes[1]) {
        for (int i = 0; i < 2; i++) {
            if (holes[i]->partner == AZ_NONE) {
                holes[i]->partner = sides[1 - i].hole;
            }
        }
        return !az_lengths_agree(circle_length(draft, holes[0]), circle_length(draft, holes[1])) ||
               fit_to_hole(draft, holes);
    }
    for (int i = 0; i < 2; i++) {
        if (holes[i] && sides[1 - i].hole == AZ_NONE && sides[1 - i].to != AZ_AUTO) {
            return fit_to_edge(draft, holes[i], &sides[1 - i]);
        }
    }
    return true;
}

static bool check_hole(const AzDraft *draft, AzHoleDraft *hole)
{
    double k = curvature_round(draft, hole);
    double largest = k < 0 ? AZ_HYPERBOLIC_REACH / sqrt(-k) : az_half_turn(k) / 2;
    if (hole->keys.radius >= largest) {
        return az_document_error(draft->document, az_member(hole->source, "radius"),
                                 "at curvature %g the limit on the radius is below %g", k, largest);
    }
    if (!hole->is_lens) {
        return true;
    }
    double length = circle_length(draft, hole);
    if (az_radius_for_circumference(hole->keys.curvature, length) == 0) {
        return az_document_error(draft->document, az_member(hole->source, "curvature"),
                                 "no disc of this curvature has so long a rim; at this radius the "
                                 "limit is %.4g, which is a hemisphere",
                                 pow(2 * AZ_PI / length, 2));
    }
    return az_shape_lens_collar(&hole->collar, k, hole->keys.radius, hole->keys.curvature) ||
           report_no_collar(draft, hole);
}

bool az_size_holes(AzDraft *draft)
{
    if (!work_out_radii(draft)) {
        return false;
    }
    bool good = true;
    AZ_EACH (AzHoleDraft, hole, draft->holes) {
        good &= check_hole(draft, hole);
    }
    AZ_EACH (AzSeamDraft, seam, draft->seams) {
        good = good && fit_seam(draft, seam);
    }
    // Any other that is sewn gets a straight rim as long as its circle.
    for (int i = 0; i < 2 * draft->seams.count && good; i++) {
        int index = draft->seams.items[i / 2].sides[i % 2].hole;
        if (index != AZ_NONE) {
            AzHoleDraft *hole = &draft->holes.items[index];
            good = shape_collar(draft, hole, (AzRimShape){.length = circle_length(draft, hole)});
        }
    }
    return good;
}
