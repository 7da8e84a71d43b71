#include "atlas/model/formulas.h"

/// How far out on Enneper's surface a saddle may go. It meets itself at √3.
#define DEEPEST_SADDLE 0.62

/// A lens of radius r rises by this × √k × r². That is a little more than a true cap of a sphere,
/// so that it shows in the light.
#define DOME 0.7

/// A hyperbolic lens has waves as high as this share of the dome that the opposite curvature gives.
#define WAVE_HEIGHT 2.2

static const AzChart *only_chart(const AzPart *part)
{
    const AzPlacement *first = az_part_placement(part, part->vertices.items[0]);
    AZ_EACH (const int, vertex, part->vertices) {
        if (az_part_placement(part, *vertex)->chart != first->chart) {
            return NULL;
        }
    }
    return az_atlas_chart(part->atlas, first);
}

// On the unit sphere.
static AzVec3 globe_point(const AzPart *part, const AzChart *chart, int vertex)
{
    AzVec3 point = az_atlas_chart_point(part->atlas, az_part_placement(part, vertex),
                                        az_part_vertex(part, vertex)->point);
    return (AzVec3){sqrt(chart->k) * point.x, sqrt(chart->k) * point.y, point.z};
}

static AzVec3 on_page(const AzChart *chart, AzVec3 point, double scale)
{
    AzVec2 at = az_similarity_apply(chart->page_from_chart, az_scale2(az_xy(point), scale));
    return (AzVec3){at.x, at.y, az_length2(chart->page_from_chart.turn) * scale * point.z};
}

// Whether a link is sewn to somewhere else on the chart's surface.
static bool has_far_stitches(const AzPart *part, const AzChart *chart)
{
    AZ_EACH (const AzStitch, stitch, part->stitches) {
        if (az_stitch_is_flat(part->mesh, stitch)) {
            continue;
        }
        if (chart->k <= 0) {
            return true;
        }
        double near = az_dot(globe_point(part, chart, stitch->vertices[0]),
                             globe_point(part, chart, stitch->vertices[1]));
        if ((chart->kind == AZ_CHART_PROJECTIVE ? fabs(near) : near) <
            cos(sqrt(chart->k) * part->mesh->spacing)) {
            return true;
        }
    }
    return false;
}

bool az_shape_globe(const AzPart *part)
{
    const AzChart *chart = only_chart(part);
    if (!chart || chart->k <= 0 || chart->kind == AZ_CHART_PROJECTIVE ||
        has_far_stitches(part, chart)) {
        return false;
    }
    AZ_EACH (const int, vertex, part->vertices) {
        AzVec3 point = globe_point(part, chart, *vertex);
        if (chart->kind == AZ_CHART_HEMISPHERES) { // The two discs close like a book.
            point = (AzVec3){-point.z, point.y, point.x};
        }
        part->positions[*vertex] = on_page(chart, point, 1 / sqrt(chart->k));
    }
    return true;
}

// Bryant and Kusner's form, which keeps angles. `w` is a complex number in the unit disc, and
// opposite points of the rim give the same place.
static AzVec3 boy_point(AzVec2 w)
{
    AzVec2 cube = az_rotate2(w, az_rotate2(w, w));
    AzVec2 fifth = az_rotate2(cube, az_rotate2(w, w));
    AzVec2 sixth = az_rotate2(cube, cube);
    AzVec2 below = az_add2(az_add2(sixth, az_scale2(cube, sqrt(5))), (AzVec2){-1, 0});
    AzVec3 inverse = {-1.5 * az_complex_divide(az_subtract2(w, fifth), below).y,
                      -1.5 * az_complex_divide(az_add2(w, fifth), below).x,
                      az_complex_divide(az_add2(sixth, (AzVec2){1, 0}), below).y - 0.5};
    AzVec3 point = az_scale(inverse, 1 / az_max(az_dot(inverse, inverse), 1e-100));
    return (AzVec3){point.y, point.x,
                    -point.z}; // The disc's centre is on top, and the same way up.
}

// Takes a rectangle to the unit disc, smoothly but for its corners.
static AzVec2 round_off(AzBox box, AzVec2 at)
{
    AzVec2 offset = az_subtract2(at, az_box_middle(box));
    double x = 2 * offset.x / az_box_size(box).x;
    double y = 2 * offset.y / az_box_size(box).y;
    AzVec2 rounded = {x * sqrt(1 - y * y / 2), y * sqrt(1 - x * x / 2)};
    return rounded;
}

bool az_shape_projective(const AzPart *part, const AzWrapped *wrapped)
{
    const AzChart *chart = only_chart(part);
    if (wrapped) {
        AzVec2 middle = az_box_middle(wrapped->box);
        AZ_EACH (const int, vertex, part->vertices) {
            AzVec3 point = boy_point(round_off(wrapped->box, az_part_vertex(part, *vertex)->flat));
            part->positions[*vertex] = az_combine(point, az_length2(az_box_size(wrapped->box)) / 5,
                                                  (AzVec3){middle.x, middle.y, 0}, 1);
        }
        return true;
    }
    if (!chart || chart->kind != AZ_CHART_PROJECTIVE || has_far_stitches(part, chart)) {
        return false;
    }
    AZ_EACH (const int, vertex, part->vertices) {
        AzVec3 point = globe_point(part, chart, *vertex);
        AzVec2 w = az_scale2(az_xy(point), copysign(1, point.z) / (1 + fabs(point.z)));
        part->positions[*vertex] = on_page(chart, boy_point(w), 1 / sqrt(chart->k));
    }
    return true;
}

// Where the page would have a vertex, if its chart were a disc.
static AzVec2 in_disc(const AzPart *part, const AzChart *disc, int vertex)
{
    AzVec3 point = az_atlas_chart_point(part->atlas, az_part_placement(part, vertex),
                                        az_part_vertex(part, vertex)->point);
    return az_chart_project(disc, point, false);
}

bool az_shape_saddle(const AzPart *part)
{
    const AzChart *own = only_chart(part);
    if (!own || own->k >= 0 || own->kind == AZ_CHART_BAND || has_far_stitches(part, own)) {
        return false;
    }
    AzChart disc = *own;
    disc.kind = AZ_CHART_DISC;
    AzVec2 centre = disc.page_from_chart.shift;
    double radius = 0;
    AZ_EACH (const int, vertex, part->vertices) {
        radius = az_max(radius, az_distance2(in_disc(part, &disc, *vertex), centre));
    }
    // Enneper's surface out to c has a total curvature of 4π c² / (1 + c²), and a hyperbolic disc
    // has 4π p² / (1 − p²), where p is its radius in Poincaré's.
    double p = radius / (az_length2(disc.page_from_chart.turn) * disc.rim);
    double reach = az_min(p / sqrt(az_max(1 - 2 * p * p, 1e-9)), DEEPEST_SADDLE);
    AZ_EACH (const int, vertex, part->vertices) {
        AzVec2 w = az_scale2(az_subtract2(in_disc(part, &disc, *vertex), centre), reach / radius);
        AzVec2 square = az_rotate2(w, w);
        AzVec2 level = az_subtract2(w, az_scale2(az_conjugate2(az_rotate2(w, square)), 1.0 / 3));
        part->positions[*vertex] = az_combine((AzVec3){level.x, level.y, square.x}, radius / reach,
                                              (AzVec3){centre.x, centre.y, 0}, 1);
    }
    return true;
}

// How high a point of a curved patch stands. It is 0 all round the patch's edge.
static double lens_height(const AzPart *part, const AzPlacement *placement, AzVec3 point)
{
    const AzWorld *world = &part->level->world;
    double k = placement->k;
    if (placement->inset_scale > 0) {
        k -= az_atlas_chart(part->atlas, placement)->k;
    }
    // The product of these shares is a smooth hump on a polygon, and near 1 − r² on a round one.
    double hump = 1;
    double inradius = AZ_FAR;
    AzPolygon polygon = az_world_polygon(world, placement->patch);
    bool clockwise = az_polygon_is_clockwise(polygon);
    AzVec3 middle = {0, 0, 0};
    for (int i = 0; i < polygon.count; i++) {
        middle = az_add(middle, polygon.corners[i]);
    }
    middle = az_point_normalize(placement->k, middle);
    for (int i = 0; i < polygon.count; i++) {
        AzVec3 line = az_polygon_edge(placement->k, polygon, i, clockwise).normal;
        double depth = az_max(az_dot(line, middle), 1e-9);
        hump *= az_max(0, az_dot(line, point) / depth / az_inner(placement->k, point, middle));
        inradius = az_min(inradius, az_arc_sine(placement->k, depth));
    }
    AzVec2 offset = az_scale2(
        az_frame_offset_to(placement->k, az_frame_at(placement->k, middle), point), 1 / inradius);
    if (polygon.count > 8) {
        hump = az_max(0, 1 - az_dot2(offset, offset));
    }
    double dome = inradius * az_min(0.9, sqrt(fabs(k)) * inradius * DOME) * az_min(hump, 1);
    return k > 0 ? dome : WAVE_HEIGHT * dome * 2 * offset.x * offset.y;
}

void az_raise_lenses(const AzPart *part, AzModelKind kind)
{
    AzVec3 *normals = az_allocate((size_t)part->mesh->vertices.count, sizeof *normals);
    for (int i = 0; i < part->corners.count; i++) {
        int vertex = part->corners.items[i];
        normals[vertex] =
            az_add(normals[vertex], az_part_normal(part, part->corners.items + (i - i % 3)));
    }
    AZ_EACH (const int, vertex, part->vertices) {
        const AzPlacement *placement = az_part_placement(part, *vertex);
        const AzChart *chart = az_atlas_chart(part->atlas, placement);
        bool is_collar = placement->inset_scale == 1;
        bool lies_flat =
            kind == AZ_MODEL_SHEET ||
            (chart->kind == AZ_CHART_STRAIGHT && kind != AZ_MODEL_GLOBE && kind != AZ_MODEL_SADDLE);
        if (!is_collar && (placement->inset_scale > 0 || (chart->k != 0 && lies_flat))) {
            double height = lens_height(part, placement, az_part_vertex(part, *vertex)->point);
            part->positions[*vertex] =
                az_combine(part->positions[*vertex], 1, az_unit(normals[*vertex]), height);
        }
    }
    free(normals);
}
