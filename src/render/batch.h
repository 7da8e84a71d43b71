// A shader program with a buffer of instances, each of which is one quad.
#pragma once

#include "base/error.h"
#include "render/gl.h"

typedef struct AzBatchDesc {
    const char *folder; ///< Holds NAME.vert and NAME.frag, and what they #include.
    const char *name;
    const char *defines; ///< GLSL to go after the #version line.
    size_t stride;       ///< An instance is vec4s, in attribute locations from 0.
} AzBatchDesc;

typedef struct AzBatch {
    GLuint program, vertex_array, buffer;
    GLuint overflow; ///< For what lies past AZ_GL_LONGEST_STRIDE in each instance, or 0.
    size_t stride;
} AzBatch;

/// Leaves a zeroed batch on failure.
bool az_batch_create(AzBatch *batch, const AzBatchDesc *desc, AzError *error);

/// Accepts a zeroed batch.
void az_batch_destroy(AzBatch *batch);

/// One draw call, in the instances' order. The batch's program must be in use.
void az_batch_draw(const AzBatch *batch, const void *instances, int count);
