// Reading "mesh", the shape of a picture.
#pragma once

#include "map/format.h"

/// Returns its index in the level's meshes. Its vertices are points of a surface of curvature `k`.
int az_read_explicit_mesh(AzDocument *document, const cJSON *value, double k, AzLevel *level);

/// An implicit mesh is a square.
static inline double az_implicit_mesh_side(const AzImplicitMeshKeys *mesh)
{
    return mesh->scale / 5;
}
