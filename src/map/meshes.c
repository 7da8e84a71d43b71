#include "map/meshes.h"

#include "map/values.h"

#include <limits.h>

typedef AZ_ARRAY(AzVec2) Vectors;

static const char *const TYPES[] = {"implicit", "explicit"};

bool az_is_explicit_mesh(const cJSON *value)
{
    if (!cJSON_IsObject(value)) {
        return false;
    }
    const char *type = cJSON_GetStringValue(cJSON_GetObjectItem(value, "type"));
    return type ? az_text_matches(type, TYPES[1]) : cJSON_HasObjectItem(value, "vertices");
}

static bool open_mesh(AzFields *fields, AzDocument *document, const cJSON *value)
{
    if (!az_fields_open(fields, document, value, "a mesh")) {
        return false;
    }
    int type = 0;
    az_read_choice(document, az_field(fields, "type"), TYPES, AZ_COUNT(TYPES), &type);
    return true;
}

bool az_read_implicit_mesh(AzDocument *document, const cJSON *value, AzImplicitMesh *out)
{
    AzFields fields;
    if (!open_mesh(&fields, document, value)) {
        return false;
    }
    int points = 0;
    double scale = 0;
    az_read_integer(document, az_field(&fields, "points"), 0, INT_MAX, &points);
    az_read_positive(document, az_field_required(&fields, "scale"), AZ_MAX_COORDINATE, &scale);
    *out = (AzImplicitMesh){scale / 5, az_field(&fields, "curvature")};
    az_fields_close(&fields);
    return scale > 0;
}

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
        az_read_vec2(document, item, "[u, v]", 1000, &at);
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

bool az_read_explicit_mesh(AzLoader *loader, const cJSON *value, double k, int *out)
{
    AzDocument *document = loader->document;
    AzLevel *level = loader->level;
    AzFields fields;
    if (!open_mesh(&fields, document, value)) {
        return false;
    }
    Vectors vertices = read_vertices(document, az_field_required(&fields, "vertices"), k);
    Vectors uv = read_uv(document, az_field(&fields, "uv"), vertices.count);
    const cJSON *list = az_field_required(&fields, "triangles");
    az_fields_close(&fields);

    AzMesh mesh = {.first = level->triangles.count};
    for (const cJSON *item = az_read_items(document, list); item && vertices.count > 0;
         item = item->next) {
        AzTriangle triangle;
        if (read_triangle(document, item, &vertices, &uv, &triangle)) {
            AZ_PUSH(level->triangles, triangle);
            mesh.count++;
        }
    }
    if (mesh.count > AZ_MAX_TRIANGLES) {
        az_document_error(document, list, "a mesh has at most the limit of %d triangles",
                          AZ_MAX_TRIANGLES);
    }
    AZ_EACH (const AzVec2, vertex, vertices) {
        mesh.reach = az_max(mesh.reach, az_length2(*vertex));
    }
    AZ_RELEASE(vertices);
    AZ_RELEASE(uv);
    *out = level->meshes.count;
    AZ_PUSH(level->meshes, mesh);
    return true;
}

void az_read_crop(AzFields *fields, AzCrop *crop)
{
    az_read_vec2(fields->document, az_field(fields, "offset"), "[u, v]", 1000, &crop->offset);
    az_read_vec2(fields->document, az_field(fields, "size"), "[width, height]", 1000, &crop->size);
}
