#include "atlas/mesh_index.h"

#include "base/sort.h"

/// A point on a triangle's edge is in its box whatever the rounding.
#define SLACK 1e-6

static void include(AzTriangleBox *box, AzVec3 point)
{
    box->low = az_least(box->low, point);
    box->high = az_most(box->high, point);
}

static int compare_boxes(const void *left, const void *right)
{
    const AzTriangleBox *a = left;
    const AzTriangleBox *b = right;
    return a->patch != b->patch ? a->patch - b->patch : az_compare_doubles(&a->low.x, &b->low.x);
}

// A point of a curved triangle is a multiple of one between its corners. The factor lies between 1
// and the reciprocal root of the inner product of the two that are farthest apart.
static AzTriangleBox box_round_triangle(const AzFloorMesh *mesh, const AzWorld *world, int first)
{
    const AzFloorVertex *vertices = mesh->vertices.items;
    const AzFloorVertex *start = &vertices[mesh->corners.items[first]];
    double k = az_world_curvature(world, start->patch);
    AzTriangleBox box = {start->point, start->point, first, start->patch};
    double extreme = 1;
    for (int corner = first; corner < first + 3; corner++) {
        AzVec3 point = vertices[mesh->corners.items[corner]].point;
        double inner =
            az_inner(k, point, vertices[mesh->corners.items[az_next_corner(corner)]].point);
        extreme = fabs(inner - 1) > fabs(extreme - 1) ? inner : extreme;
        include(&box, point);
    }
    AzVec3 low = box.low;
    AzVec3 high = box.high;
    double factor = 1 / sqrt(az_max(extreme, SLACK));
    include(&box, az_scale(low, factor));
    include(&box, az_scale(high, factor));
    box.low = az_subtract(box.low, (AzVec3){SLACK, SLACK, SLACK});
    box.high = az_add(box.high, (AzVec3){SLACK, SLACK, SLACK});
    return box;
}

void az_mesh_index_build(AzMeshIndex *index, const AzFloorMesh *mesh, const AzWorld *world)
{
    index->boxes.count = index->widest.count = 0;
    while (index->widest.count < world->patches.count) {
        AZ_PUSH(index->widest, 0);
    }
    for (int first = 0; first < mesh->corners.count; first += 3) {
        AzTriangleBox box = box_round_triangle(mesh, world, first);
        double *widest = &index->widest.items[box.patch];
        *widest = az_max(*widest, box.high.x - box.low.x);
        AZ_PUSH(index->boxes, box);
    }
    az_sort(index->boxes.items, index->boxes.count, sizeof(AzTriangleBox), compare_boxes);
}

// The disc lies in a cylinder, whose ends are at its rim and at its centre.
static AzTriangleBox box_round_disc(double k, AzVec3 centre, double radius)
{
    AzFrame frame = az_frame_at(k, centre);
    AzTrig rim = az_trig(k, az_min(radius, az_half_turn(k)));
    double widest = az_trig(k, az_min(radius, az_half_turn(k) / 2)).s;
    AzVec3 spread = {hypot(frame.v1.x, frame.v2.x), hypot(frame.v1.y, frame.v2.y),
                     hypot(frame.v1.z, frame.v2.z)};
    AzTriangleBox box = {centre, centre};
    include(&box, az_scale(centre, rim.c));
    box.low = az_combine(box.low, 1, spread, -widest);
    box.high = az_combine(box.high, 1, spread, widest);
    return box;
}

void az_mesh_index_find(const AzMeshIndex *index, const AzWorld *world, AzPatchId patch,
                        AzVec3 centre, double radius, AzInts *found)
{
    AzTriangleBox disc = box_round_disc(az_world_curvature(world, patch), centre, radius);
    AzTriangleBox earliest = {.low.x = disc.low.x - index->widest.items[patch], .patch = patch};
    int first = 0;
    for (int end = index->boxes.count; first < end;) {
        int middle = (first + end) / 2;
        if (compare_boxes(&index->boxes.items[middle], &earliest) < 0) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    found->count = 0;
    for (int i = first; i < index->boxes.count; i++) {
        const AzTriangleBox *box = &index->boxes.items[i];
        if (box->patch != patch || box->low.x > disc.high.x) {
            break;
        }
        if (box->high.x >= disc.low.x && box->high.y >= disc.low.y && box->low.y <= disc.high.y &&
            box->high.z >= disc.low.z && box->low.z <= disc.high.z) {
            AZ_PUSH(*found, box->first_corner);
        }
    }
}

int az_mesh_index_locate(const AzMeshIndex *index, const AzFloorMesh *mesh, const AzWorld *world,
                         AzPatchId patch, AzVec3 point, AzInts *scratch)
{
    az_mesh_index_find(index, world, patch, point, 0, scratch);
    int best = AZ_NONE;
    double deepest = -AZ_FAR;
    AZ_EACH (const int, first, *scratch) {
        AzVec3 weights = az_floor_mesh_weights(mesh, *first, point);
        double depth = az_min(weights.x, az_min(weights.y, weights.z));
        if (depth > deepest) {
            deepest = depth;
            best = *first;
        }
    }
    return best;
}

void az_mesh_index_release(AzMeshIndex *index)
{
    AZ_RELEASE(index->boxes);
    AZ_RELEASE(index->widest);
}
