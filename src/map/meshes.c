#include "map/meshes.h"

#include "map/values.h"

typedef AZ_ARRAY(AzVec2) Vectors;

static Vectors read_vertices(AzDocument *document, const cJSON *list, double k)
{
    Vectors vertices = {0};
    for (const cJSON *item = az_read_items(document, list); item; item = item->next) {
        AzVec3 point = AZ_FRAME_ORIGIN.p;
        az_read_point(document, item, k, &point);
        AZ_PUSH(vertices, az_point_to_offset(k, point));
    }
    return vertices;
}

static Vectors read_uv(AzDocument *document, const cJSON *list, int count)
{
    Vectors uv = {0};
    for (const cJSON *item = az_read_items(document, list); item; item = item->next) {
        AzVec2 at = {0, 0};
        az_read_vec2(document, item, "[u, v]", AZ_MAX_UV, &at);
        AZ_PUSH(uv, at);
    }
    if (cJSON_IsArray(list) && uv.count != count) {
        az_document_error(document, list,
                          "\"uv\" has %d pairs, but needs one for each of the %d vertices",
                          uv.count, count);
    }
    return uv;
}

static bool read_triangle(AzDocument *document, const cJSON *value, const Vectors *vertices,
                          const Vectors *uv, AzTriangle *triangle)
{
    if (!cJSON_IsArray(value) || cJSON_GetArraySize(value) != 3) {
        return az_document_error(document, value,
                                 "a triangle is the indices of three vertices, as in [0, 1, 2]");
    }
    const cJSON *item = value->child;
    for (int i = 0; i < 3; i++, item = item->next) {
        int index = 0;
        if (!az_read_integer(document, item, 0, vertices->count - 1, &index) || !vertices->items) {
            return false;
        }
        triangle->corners[i] = vertices->items[index];
        triangle->uv[i] = uv->items && index < uv->count ? uv->items[index] : (AzVec2){0.5, 0.5};
    }
    return true;
}

int az_read_explicit_mesh(AzDocument *document, const cJSON *value, double k, AzLevel *level)
{
    AzExplicitMeshKeys keys = {0};
    az_read_record(document, value, &az_explicit_mesh_keys, &keys);
    Vectors vertices = read_vertices(document, keys.vertices, k);
    Vectors uv = read_uv(document, cJSON_IsArray(keys.vertices) ? keys.uv : NULL, vertices.count);

    AzMesh mesh = {.first = level->triangles.count};
    for (const cJSON *item = az_read_items(document, keys.triangles); item && vertices.count > 0;
         item = item->next) {
        AzTriangle triangle = {0};
        if (read_triangle(document, item, &vertices, &uv, &triangle)) {
            AZ_PUSH(level->triangles, triangle);
            mesh.count++;
        }
    }
    if (mesh.count > AZ_MAX_TRIANGLES) {
        az_document_error(document, keys.triangles, "a mesh has at most the limit of %d triangles",
                          AZ_MAX_TRIANGLES);
    }
    AZ_EACH (const AzVec2, vertex, vertices) {
        mesh.reach = az_max(mesh.reach, az_length2(*vertex));
    }
    AZ_RELEASE(vertices);
    AZ_RELEASE(uv);
    AZ_PUSH(level->meshes, mesh);
    return level->meshes.count - 1;
}
