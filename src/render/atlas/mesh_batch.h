// A shader program that draws triangles with shared vertices, where a plain batch draws quads.
#pragma once

#include "base/array.h"
#include "render/batch.h"
#include "render/gpu_values.h"

typedef struct AzMeshBatch {
    AzBatch batch; ///< Its stride is a vertex's.
    GLuint corners;
    int corner_count;
    bool in_order;
} AzMeshBatch;

/// Puts its program in use, and first compiles that if the batch is zeroed.
bool az_mesh_batch_use(AzMeshBatch *mesh, const AzBatchDesc *desc, AzError *error);

/// Accepts a zeroed one.
void az_mesh_batch_destroy(AzMeshBatch *mesh);

/// `corners` has three vertices for each triangle. With NULL they are taken in order.
void az_mesh_batch_fill(AzMeshBatch *mesh, const void *vertices, int count, const AzInts *corners);

/// Gives the vertices that it has other triangles.
void az_mesh_batch_order(AzMeshBatch *mesh, const AzInts *corners);

/// Draws what it was last filled with. Its program must be in use.
void az_mesh_batch_draw(const AzMeshBatch *mesh);
