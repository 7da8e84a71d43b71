// One connected part of a floor, which is being given a shape in three dimensions.
#pragma once

#include "atlas/mesh.h"

typedef struct AzPart {
    const AzLevel *level;
    const AzAtlas *atlas;
    const AzFloorMesh *mesh;
    AzInts vertices; ///< Of the mesh, in order.
    AzInts corners;  ///< Of its triangles.
    AZ_ARRAY(AzStitch) stitches;
    /// For every vertex of the mesh, in the page's units. What is up on the page is outside.
    AzVec3 *positions;
} AzPart;

/// What a part has been cut into.
typedef struct AzParts {
    AZ_ARRAY(AzPart) list;
    int *owners; ///< For each vertex of the mesh that the whole had: the part that has it now.
} AzParts;

/// `is_cut` says which of its stitches to take out. The parts share its positions.
AzParts az_part_split(const AzPart *whole, const bool *is_cut);

/// Puts it where it is on the page.
void az_part_lay_flat(const AzPart *part);

/// Neither frees the positions.
void az_part_release(AzPart *part);
void az_parts_release(AzParts *parts);

static inline AzPart *az_part_with(const AzParts *parts, int vertex)
{
    return &parts->list.items[parts->owners[vertex]];
}

static inline const AzFloorVertex *az_part_vertex(const AzPart *part, int vertex)
{
    return &part->mesh->vertices.items[vertex];
}

static inline const AzPlacement *az_part_placement(const AzPart *part, int vertex)
{
    return az_atlas_placement(part->atlas, az_part_vertex(part, vertex)->patch);
}

static inline const AzChart *az_part_chart(const AzPart *part, int vertex)
{
    return az_atlas_chart(part->atlas, az_part_placement(part, vertex));
}

/// Where a vertex is on its chart's surface.
static inline AzVec3 az_part_chart_point(const AzPart *part, int vertex)
{
    return az_atlas_chart_point(part->atlas, az_part_placement(part, vertex),
                                az_part_vertex(part, vertex)->point);
}

/// Where a vertex is on the page.
static inline AzVec3 az_part_flat(const AzPart *part, int vertex)
{
    AzVec2 flat = az_part_vertex(part, vertex)->flat;
    return (AzVec3){flat.x, flat.y, 0};
}

/// Whether the two ends of a stitch lie together on the page.
static inline bool az_stitch_is_flat(const AzFloorMesh *mesh, const AzStitch *stitch)
{
    return az_distance2(mesh->vertices.items[stitch->vertices[0]].flat,
                        mesh->vertices.items[stitch->vertices[1]].flat) < 0.9 * mesh->spacing;
}

/// The box round it on the page.
static inline AzBox az_part_box(const AzPart *part)
{
    AzBox box = AZ_EMPTY_BOX;
    AZ_EACH (const int, vertex, part->vertices) {
        box = az_box_include(box, az_part_vertex(part, *vertex)->flat);
    }
    return box;
}

static inline AzVec3 az_part_centre(const AzPart *part)
{
    AzVec3 sum = {0, 0, 0};
    AZ_EACH (const int, vertex, part->vertices) {
        sum = az_add(sum, part->positions[*vertex]);
    }
    return az_scale(sum, 1.0 / part->vertices.count);
}

/// The normal of a triangle, on the side that is up on the page. `corners` are its three.
static inline AzVec3 az_part_normal(const AzPart *part, const int *corners)
{
    const AzVec3 *at = part->positions;
    AzVec3 flat = az_triangle_normal(az_part_flat(part, corners[0]), az_part_flat(part, corners[1]),
                                     az_part_flat(part, corners[2]));
    return az_scale(az_triangle_normal(at[corners[0]], at[corners[1]], at[corners[2]]),
                    flat.z < 0 ? -1 : 1);
}

/// A shape has a top if its mean normal is longer than this.
#define AZ_SHEET_SHARE 0.45

/// The mean of its normals, by area. It is a unit vector for a flat shape, and zero for a closed
/// one.
static inline AzVec3 az_part_mean_normal(const AzPart *part)
{
    AzVec3 sum = {0, 0, 0};
    double area = 1e-100;
    for (int i = 0; i < part->corners.count; i += 3) {
        AzVec3 normal = az_part_normal(part, part->corners.items + i);
        sum = az_add(sum, normal);
        area += az_length(normal);
    }
    return az_scale(sum, 1 / area);
}
