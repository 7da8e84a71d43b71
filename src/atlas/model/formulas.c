#include "atlas/model/formulas.h"

/// How far out on Enneper's surface a saddle may go. It meets itself at √3.
#define DEEPEST_SADDLE 0.62

// NULL if the part lies in several.
static const AzChart *only_chart(const AzPart *part)
{
    const AzChart *first = az_part_chart(part, part->vertices.items[0]);
    AZ_EACH (const int, vertex, part->vertices) {
        if (az_part_chart(part, *vertex) != first) {
            return NULL;
        }
    }
    return first;
}

// Where a vertex of a spherical chart is on the unit sphere.
static AzVec3 globe_point(const AzPart *part, const AzChart *chart, int vertex)
{
    AzVec3 point = az_part_chart_point(part, vertex);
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
    // The disc's centre goes on top, and the same way up.
    return (AzVec3){point.y, point.x, -point.z};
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
    return az_chart_project(disc, az_part_chart_point(part, vertex), false);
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
