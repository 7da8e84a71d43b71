#include "atlas/model/posed.h"

/// Where the two sides of a seam meet more sharply than this cosine, it is lit as a crease: 55°.
#define CREASE 0.57

/// A point is not hidden by what is nearer to it than this share of the model's radius.
#define OWN_SURFACE 0.02

static void find_normals(AzPosedModel *posed, const AzFloorMesh *mesh)
{
    const AzVec3 *at = posed->positions.items;
    AzVec3 *normals = posed->normals.items;
    for (int first = 0; first < mesh->corners.count; first += 3) {
        const int *corners = mesh->corners.items + first;
        AzVec3 normal = az_triangle_normal(at[corners[0]], at[corners[1]], at[corners[2]]);
        for (int i = 0; i < 3; i++) {
            normals[corners[i]] = az_add(normals[corners[i]], normal);
        }
    }
    AZ_EACH (AzVec3, normal, posed->normals) {
        *normal = az_unit(*normal);
    }
}

// Each patch has its own vertices, so without this the light would jump at every seam.
static void smooth_seams(AzPosedModel *posed, const AzFloorMesh *mesh)
{
    AZ_ASSIGN(posed->sums, posed->normals);
    const AzVec3 *at = posed->positions.items;
    const AzVec3 *normals = posed->normals.items;
    AZ_EACH (const AzStitch, stitch, mesh->stitches) {
        const int *ends = stitch->vertices;
        double agreement = az_dot(normals[ends[0]], normals[ends[1]]);
        bool closed = az_distance3(at[ends[0]], at[ends[1]]) < mesh->spacing / 2;
        for (int i = 0; i < 2 && closed && fabs(agreement) > CREASE; i++) {
            AzVec3 *sum = &posed->sums.items[ends[i]];
            *sum = az_combine(*sum, 1, normals[ends[1 - i]], copysign(1, agreement));
        }
    }
    for (int i = 0; i < posed->normals.count; i++) {
        posed->normals.items[i] = az_unit(posed->sums.items[i]);
    }
}

// Finds the ball round it. Index 0 is for every vertex and 1 for those in the model, and the ball
// goes from the first to the second as the others shrink away.
static void measure(AzPosedModel *posed, const AzModel *model, double fold)
{
    AzVec3 low[2] = {{AZ_FAR, AZ_FAR, AZ_FAR}, {AZ_FAR, AZ_FAR, AZ_FAR}};
    AzVec3 high[2] = {az_scale(low[0], -1), az_scale(low[0], -1)};
    for (int vertex = 0; vertex < posed->positions.count; vertex++) {
        AzVec3 at = posed->positions.items[vertex];
        for (int i = 0; i < (model->shown.items[vertex] ? 2 : 1); i++) {
            low[i] = az_least(low[i], at);
            high[i] = az_most(high[i], at);
        }
    }
    double gone = az_smooth_step(0.2, 0.8, fold);
    posed->centre = az_mix(az_mix(low[0], high[0], 0.5), az_mix(low[1], high[1], 0.5), gone);
    double radii[2] = {0, 0};
    for (int vertex = 0; vertex < posed->positions.count; vertex++) {
        double out = az_distance3(posed->positions.items[vertex], posed->centre);
        for (int i = 0; i < (model->shown.items[vertex] ? 2 : 1); i++) {
            radii[i] = az_max(radii[i], out);
        }
    }
    posed->radius = radii[0] + (radii[1] - radii[0]) * gone;
}

void az_model_pose(AzPosedModel *posed, const AzModel *model, const AzFloorMesh *mesh, double fold)
{
    posed->positions.count = posed->normals.count = 0;
    for (int vertex = 0; vertex < mesh->vertices.count; vertex++) {
        AZ_PUSH(posed->positions, az_model_position(model, vertex, fold));
        AZ_PUSH(posed->normals, (AzVec3){0, 0, 0});
    }
    find_normals(posed, mesh);
    smooth_seams(posed, mesh);
    measure(posed, model, fold);
}

AzModelSpot az_posed_spot(const AzPosedModel *posed, const AzFloorMesh *mesh, int first_corner,
                          AzVec3 point)
{
    const int *corners = mesh->corners.items + first_corner;
    AzVec3 weights = az_floor_mesh_weights(mesh, first_corner, point);
    const AzVec3 *at = posed->positions.items;
    AzFrame triangle = {at[corners[0]], at[corners[1]], at[corners[2]]};
    return (AzModelSpot){az_frame_apply(triangle, weights),
                         az_unit(az_triangle_normal(triangle.v1, triangle.v2, triangle.p))};
}

// A mean that is weighted by the square of each edge's length in the model, and so by what is seen.
double az_posed_stretch(const AzPosedModel *posed, const AzFloorMesh *mesh)
{
    double logarithms = 0;
    double weights = 1e-100;
    for (int corner = 0; corner < mesh->corners.count; corner++) {
        int from = mesh->corners.items[corner];
        int to = mesh->corners.items[az_next_corner(corner)];
        double length = az_distance3(posed->positions.items[from], posed->positions.items[to]);
        double flat = az_distance2(mesh->vertices.items[from].flat, mesh->vertices.items[to].flat);
        if (length > 0 && flat > 0) {
            logarithms += length * length * log(length / flat);
            weights += length * length;
        }
    }
    return exp(logarithms / weights);
}

// The test of Möller and Trumbore, against every triangle.
bool az_posed_hides(const AzPosedModel *posed, const AzFloorMesh *mesh, AzVec3 point, AzVec3 eye)
{
    const AzVec3 *at = posed->positions.items;
    AzVec3 ray = az_unit(az_subtract(eye, point));
    for (int first = 0; first < mesh->corners.count; first += 3) {
        const int *corners = mesh->corners.items + first;
        AzVec3 a = az_subtract(at[corners[1]], at[corners[0]]);
        AzVec3 b = az_subtract(at[corners[2]], at[corners[0]]);
        AzVec3 start = az_subtract(point, at[corners[0]]);
        AzVec3 across_b = az_cross(ray, b);
        double area = az_dot(a, across_b);
        double u = fabs(area) > 0 ? az_dot(start, across_b) / area : -1;
        if (u < 0 || u > 1) {
            continue;
        }
        AzVec3 across_a = az_cross(start, a);
        double v = az_dot(ray, across_a) / area;
        if (v >= 0 && u + v <= 1 && az_dot(b, across_a) / area > OWN_SURFACE * posed->radius) {
            return true;
        }
    }
    return false;
}

void az_posed_release(AzPosedModel *posed)
{
    AZ_RELEASE(posed->positions);
    AZ_RELEASE(posed->normals);
    AZ_RELEASE(posed->sums);
}
