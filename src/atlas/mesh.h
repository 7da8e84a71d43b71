// An atlas's floor as triangles, which lie flat on the page and can be folded into its model.
//
// Each patch has vertices of its own. A link and its partner have as many as each other, at the
// same fractions along them, so that they can be stitched together.
#pragma once

#include "atlas/atlas.h"
#include "atlas/triangulation.h"

typedef struct AzFloorVertex {
    AzPatchId patch;
    AzVec3 point; ///< In its patch.
    AzVec2 flat;  ///< On the page.
} AzFloorVertex;

/// Two vertices that are one point of the world.
typedef struct AzStitch {
    int vertices[2];
    AzLinkId link; ///< The one that the first is on, or AZ_NONE within a patch.
} AzStitch;

/// Starts zeroed.
typedef struct AzFloorMesh {
    AZ_ARRAY(AzFloorVertex) vertices;
    AzInts corners; ///< Three for each triangle, counter-clockwise in its patch. Patch by patch.
    /// For the links that are on the outlines of atlas/outline.h, link by link.
    AZ_ARRAY(AzStitch) stitches;
    double spacing; ///< About how long an edge is, in its patch's units.
} AzFloorMesh;

/// It has about that many vertices, or as many as the patches' corners take.
void az_floor_mesh_build(AzFloorMesh *mesh, const AzAtlas *atlas, const AzLevel *level,
                         int vertex_count);

/// The shares of a triangle's three corners that give a point of its patch.
AzVec3 az_floor_mesh_weights(const AzFloorMesh *mesh, int first_corner, AzVec3 point);

void az_floor_mesh_release(AzFloorMesh *mesh);
