// Reading pictures' shapes: "mesh" in its two forms, and "offset" and "size".
#pragma once

#include "map/loader.h"

#define AZ_MAX_TRIANGLES 4096

/// Whether a "mesh" lists its own triangles.
bool az_is_explicit_mesh(const cJSON *value);

/// Stores the index in the level's meshes. On a surface of curvature `k`, vertices may be any
/// points.
bool az_read_explicit_mesh(AzLoader *loader, const cJSON *value, double k, int *out);

/// The thesis's implicit mesh: a square.
typedef struct AzImplicitMesh {
    double side;
    const cJSON *curvature;
} AzImplicitMesh;

bool az_read_implicit_mesh(AzDocument *document, const cJSON *value, AzImplicitMesh *out);

void az_read_crop(AzFields *fields, AzCrop *crop);
