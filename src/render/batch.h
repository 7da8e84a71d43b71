// A shader program with a buffer of instances, each of which is one quad.
#pragma once

#include "base/error.h"
#include "geometry/frame.h"
#include "render/gl.h"

typedef struct AzBatchDesc {
    const char *folder; ///< Holds NAME.vert and NAME.frag, and what they #include.
    const char *name;
    unsigned features; ///< See render/features.h.
    size_t stride;     ///< An instance is vec4s, in attribute locations from 0.
    bool is_opaque;    ///< It replaces what is there, which is quicker than blending.
} AzBatchDesc;

typedef struct AzBatch {
    GLuint program, vertex_array, buffer;
    GLuint overflow; ///< For what lies past AZ_GL_LONGEST_STRIDE in each instance, or 0.
    size_t stride;
    bool is_opaque;
} AzBatch;

/// Leaves a zeroed batch on failure.
bool az_batch_create(AzBatch *batch, const AzBatchDesc *desc, AzError *error);

/// Accepts a zeroed batch.
void az_batch_destroy(AzBatch *batch);

/// Sets its blending and its vertex array, for a draw call of another kind.
void az_batch_bind(const AzBatch *batch);

/// One draw call, in the instances' order. The batch's program must be in use.
void az_batch_draw(const AzBatch *batch, const void *instances, int count);

// These set a uniform of the batch's program, which must be in use.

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
