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
void az_mesh_batch_draw(const AzMeshBatch *mesh, bool blended);

static inline void az_set_uniform(const AzBatch *batch, const char *name, double value)
{
    glUniform1f(glGetUniformLocation(batch->program, name), (float)value);
}

static inline void az_set_uniform2(const AzBatch *batch, const char *name, AzVec2 value)
{
    glUniform2f(glGetUniformLocation(batch->program, name), (float)value.x, (float)value.y);
}

static inline void az_set_uniform3(const AzBatch *batch, const char *name, AzVec3 value)
{
    glUniform3f(glGetUniformLocation(batch->program, name), (float)value.x, (float)value.y,
                (float)value.z);
}

static inline void az_set_uniform_color(const AzBatch *batch, const char *name, AzColor color)
{
    az_set_uniform3(batch, name, az_scale((AzVec3){color.red, color.green, color.blue}, 1.0 / 255));
}
