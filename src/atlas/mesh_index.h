// Finding the triangles of a floor's mesh that lie under a disc.
#pragma once

#include "atlas/mesh.h"

/// The box round a triangle, in its patch's coordinates.
typedef struct AzTriangleBox {
    AzVec3 low, high;
    int first_corner;
    AzPatchId patch;
} AzTriangleBox;

/// Starts zeroed.
typedef struct AzMeshIndex {
    AZ_ARRAY(AzTriangleBox) boxes; ///< By patch, and then by their least x.
    AZ_ARRAY(double) widest;       ///< For each patch, the most that one of its boxes spans in x.
} AzMeshIndex;

void az_mesh_index_build(AzMeshIndex *index, const AzFloorMesh *mesh, const AzWorld *world);

/// Sets `found` to the first corner of each triangle that the disc touches, and of a few near it.
void az_mesh_index_find(const AzMeshIndex *index, const AzWorld *world, AzPatchId patch,
                        AzVec3 centre, double radius, AzInts *found);

/// The first corner of the triangle that holds a point, or AZ_NONE if none is near it.
int az_mesh_index_locate(const AzMeshIndex *index, const AzFloorMesh *mesh, const AzWorld *world,
                         AzPatchId patch, AzVec3 point, AzInts *scratch);

void az_mesh_index_release(AzMeshIndex *index);
