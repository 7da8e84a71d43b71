// Spaces made from one polygon or a row of them: torus, klein, cylinder, mobius, disc, cone,
// genus2.
#include "map/generate.h"

/// Leaves room in a patch for the corners that are not on a curve.
#define MOST_CHORDS 120

#define LARGEST_CONE_DEGREES 3600

static int add_rect(AzGenerator *generator, AzVec2 size)
{
    AzVec3 corners[4];
    az_polygon_rect(0, size.x, size.y, corners);
    return az_add_tile(generator, 0, corners, 4);
}

bool az_generate_torus(AzGenerator *generator)
{
    AzVec2 size;
    int patch = az_read_size(generator, &size) ? add_rect(generator, size) : AZ_NONE;
    if (patch != AZ_NONE) {
        az_sew_pair(generator->loader, (AzEdge){patch, 1}, (AzEdge){patch, 3}, generator->twisted);
        az_sew_pair(generator->loader, (AzEdge){patch, 0}, (AzEdge){patch, 2}, false);
    }
    return patch != AZ_NONE;
}

// One stretch of a cylinder. Its waist is the x axis; `chords` edges follow each flaring side.
static int add_slab(AzGenerator *generator, double k, AzVec2 size, int chords)
{
    AzVec3 corners[2 * MOST_CHORDS + 2];
    for (int i = 0; i <= chords; i++) {
        AzFrame foot = az_frame_advance(k, AZ_FRAME_ORIGIN, size.x * i / chords - size.x / 2);
        corners[i] = az_frame_move(k, foot, (AzVec2){0, -size.y / 2}).p;
        corners[2 * chords + 1 - i] = az_frame_move(k, foot, (AzVec2){0, size.y / 2}).p;
    }
    return az_add_tile(generator, k, corners, 2 * chords + 2);
}

// Seen from inside, each side runs from right to left. A Möbius strip's rim is the south side and
// then the north, which it enters from the wrong end.
static void leave_sides_open(AzGenerator *generator, int first, int slabs, int chords)
{
    bool twisted = generator->twisted;
    for (int i = 0; i < slabs * chords; i++) {
        az_leave_open(generator, twisted ? "rim" : "south",
                      (AzEdge){first + i / chords, i % chords});
    }
    for (int i = 0; i < slabs * chords; i++) {
        int at = twisted ? i : slabs * chords - 1 - i;
        // The twist comes after the last slab, so the sides start where the first one does.
        az_leave_open(generator, twisted ? "rim" : "north",
                      (AzEdge){first + at / chords, 2 * chords - at % chords, twisted});
    }
}

bool az_generate_cylinder(AzGenerator *generator)
{
    AzVec2 size;
    double k = 0;
    bool sized = az_read_size(generator, &size);
    if (!az_read_space_curvature(generator, -AZ_MAX_CURVATURE, 0, &k) || !sized) {
        return false;
    }
    if (-k * size.y * size.y > 11 * 11) {
        return az_space_error(generator, "size", "at curvature %g the limit on the width is %g", k,
                              11 / sqrt(-k));
    }
    double base = az_chord_base(k, size.y / 2);
    double longest = k < 0 ? az_min(2 / sqrt(-k), MOST_CHORDS * base) : AZ_FAR;
    int slabs = (int)az_min(ceil(size.x / longest), AZ_MAX_PATCHES + 1);
    int chords = (int)az_min(ceil(size.x / slabs / base), MOST_CHORDS);
    if ((double)slabs * (2 * chords + 2) > AZ_MAX_EDGES || slabs > AZ_MAX_PATCHES) {
        return az_space_error(
            generator, "size",
            "this space passes the limit of 100,000 patches or 2,000,000 edges; make it smaller");
    }
    int first = generator->loader->patches.count;
    for (int i = 0; i < slabs; i++) {
        if (add_slab(generator, k, (AzVec2){size.x / slabs, size.y}, chords) == AZ_NONE) {
            return false;
        }
    }
    for (int i = 0; i < slabs; i++) {
        az_sew_pair(generator->loader, (AzEdge){first + i, chords},
                    (AzEdge){first + (i + 1) % slabs, 2 * chords + 1},
                    generator->twisted && i == slabs - 1);
    }
    leave_sides_open(generator, first, slabs, chords);
    return true;
}

// Wedges that all keep the apex as their origin, and bearings from it as their directions.
static bool add_wedges(AzGenerator *generator, double k, double radius, double degrees,
                       double chords_in_all)
{
    int wedges = (int)az_min(ceil(az_max(degrees / 120, chords_in_all / (2 * MOST_CHORDS))),
                             AZ_MAX_PATCHES + 1);
    int chords = (int)az_min(ceil(chords_in_all / wedges), 2 * MOST_CHORDS);
    int first = generator->loader->patches.count;
    for (int i = 0; i < wedges; i++) {
        AzVec3 corners[2 * MOST_CHORDS + 2] = {AZ_FRAME_ORIGIN.p};
        for (int j = 0; j <= chords; j++) {
            AzVec2 direction = az_bearing(degrees * (i * chords + j) / (wedges * chords));
            corners[j + 1] = az_point_from_offset(k, az_scale2(direction, radius));
        }
        if (az_add_tile(generator, k, corners, chords + 2) == AZ_NONE) {
            return false;
        }
        for (int j = 1; j <= chords; j++) {
            az_leave_open(generator, "rim", (AzEdge){first + i, j});
        }
    }
    for (int i = 0; i < wedges; i++) {
        az_sew_pair(generator->loader, (AzEdge){first + i, chords + 1},
                    (AzEdge){first + (i + 1) % wedges, 0}, false);
    }
    generator->space->apex_degrees = degrees;
    return true;
}

bool az_generate_disc(AzGenerator *generator)
{
    double radius = 0;
    double k = 0;
    double degrees = 360;
    bool good = az_read_length(generator, "radius", &radius);
    good &= az_read_space_curvature(generator, -AZ_MAX_CURVATURE, AZ_MAX_CURVATURE, &k);
    if (generator->twisted) {
        good &= az_read_positive(generator->loader->document,
                                 az_field_required(generator->fields, "angle"),
                                 LARGEST_CONE_DEGREES, &degrees);
    }
    double reach = k < 0 ? 6 / sqrt(-k) : az_half_turn(k) / 2 - AZ_SNAP;
    if (!good || radius > reach) {
        return good &&
               az_space_error(generator, "radius",
                              "at curvature %g the limit on the radius is %g; for more, use a %s",
                              k, reach, k > 0 ? "hemisphere or a sphere" : "tiling");
    }
    double chords = ceil(degrees * AZ_PI / 180 / az_chord_angle(k, radius));
    if (degrees != 360 || chords > AZ_MAX_CORNERS) {
        return add_wedges(generator, k, radius, degrees, chords);
    }
    int patch = az_add_regular_tile(generator, k, (int)chords, radius);
    for (int i = 0; i < chords && patch != AZ_NONE; i++) {
        az_leave_open(generator, "rim", (AzEdge){patch, i});
    }
    return patch != AZ_NONE;
}

bool az_generate_genus2(AzGenerator *generator)
{
    // Eight corners of 45° make one smooth point. That fixes either of the edge and the curvature
    // by the other; with both given, the point is a cone.
    double unit_edge =
        2 * az_arc_sine(-1, az_trig(-1, az_polygon_radius_for_angle(-1, 8, 45)).s * sin(AZ_PI / 8));
    double edge = unit_edge / sqrt(0.5);
    bool has_edge = az_field(generator->fields, "edge") != NULL;
    bool good = !has_edge || az_read_length(generator, "edge", &edge);
    double k = -(unit_edge / edge) * (unit_edge / edge);
    if (!az_read_space_curvature(generator, -AZ_MAX_CURVATURE, 0, &k) || !good) {
        return false;
    }
    if (!has_edge && k == 0) {
        return az_space_error(generator, "curvature", "a flat genus2 needs an \"edge\"; add one");
    }
    edge = has_edge ? edge : unit_edge / sqrt(-k);
    int patch = az_add_regular_tile(generator, k, 8, az_polygon_radius_for_edge(k, 8, edge));
    for (int i = 0; i < 4 && patch != AZ_NONE; i++) {
        az_sew_pair(generator->loader, (AzEdge){patch, i}, (AzEdge){patch, i + 4}, false);
    }
    generator->space->corners_may_be_cones = true;
    return patch != AZ_NONE;
}
