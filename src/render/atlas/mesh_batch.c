#include "render/atlas/mesh_batch.h"

bool az_mesh_batch_use(AzMeshBatch *mesh, const AzBatchDesc *desc, AzError *error)
{
    if (!mesh->batch.program) {
        if (!az_batch_create(&mesh->batch, desc, error)) {
            return false;
        }
        glBindVertexArray(mesh->batch.vertex_array);
        for (GLuint i = 0; i < desc->stride / sizeof(vec4); i++) {
            glVertexAttribDivisor(i, 0);
        }
        glGenBuffers(1, &mesh->corners);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->corners);
    }
    glUseProgram(mesh->batch.program);
    return true;
}

void az_mesh_batch_destroy(AzMeshBatch *mesh)
{
    if (mesh->batch.program) {
        glDeleteBuffers(1, &mesh->corners);
        az_batch_destroy(&mesh->batch);
    }
    *mesh = (AzMeshBatch){0};
}

void az_mesh_batch_fill(AzMeshBatch *mesh, const void *vertices, int count, const AzInts *corners)
{
    glBindVertexArray(mesh->batch.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->batch.buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->batch.stride * (size_t)count), vertices,
                 GL_STREAM_DRAW);
    mesh->in_order = true;
    mesh->corner_count = count;
    if (corners) {
        az_mesh_batch_order(mesh, corners);
    }
}

void az_mesh_batch_order(AzMeshBatch *mesh, const AzInts *corners)
{
    glBindVertexArray(mesh->batch.vertex_array);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(sizeof(int) * (size_t)corners->count),
                 corners->items, GL_STREAM_DRAW);
    mesh->in_order = false;
    mesh->corner_count = corners->count;
}

void az_mesh_batch_draw(const AzMeshBatch *mesh)
{
    if (mesh->corner_count > 0) {
        az_batch_bind(&mesh->batch);
        if (mesh->in_order) {
            glDrawArrays(GL_TRIANGLES, 0, mesh->corner_count);
        } else {
            glDrawElements(GL_TRIANGLES, mesh->corner_count, GL_UNSIGNED_INT, NULL);
        }
    }
}
