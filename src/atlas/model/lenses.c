#include "atlas/model/lenses.h"

/// A lens of radius r rises by this × √k × r². That is a little more than a true cap of a sphere,
/// so that it shows in the light.
#define DOME 0.7

/// A hyperbolic lens has waves as high as this share of the dome that the opposite curvature gives.
#define WAVE_HEIGHT 2.2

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
        bool lies_flat =
            kind == AZ_MODEL_SHEET ||
            (chart->kind == AZ_CHART_STRAIGHT && kind != AZ_MODEL_GLOBE && kind != AZ_MODEL_SADDLE);
        if (!az_placement_is_collar(placement) &&
            (placement->inset_scale > 0 || (chart->k != 0 && lies_flat))) {
            double height = lens_height(part, placement, az_part_vertex(part, *vertex)->point);
            part->positions[*vertex] =
                az_combine(part->positions[*vertex], 1, az_unit(normals[*vertex]), height);
        }
    }
    free(normals);
}
