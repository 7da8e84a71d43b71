#include "render/atlas/model_renderer.h"

#include "atlas/model/wormholes.h"
#include "render/renderer.h"

enum {
    DEPTH_LAYERS = 12
};

/// One vertex for shaders/model.vert.
typedef struct AzModelVertex {
    vec4 position; ///< From the model's centre, in its radii. w is the texture's u.
    vec4 normal;   ///< w is its v.
} AzModelVertex;

bool az_model_renderer_load(AzModelRenderer *renderer, const char *shader_folder,
                            const AzPosedModel *posed, const AzPage *page, AzError *error)
{
    AzBatchDesc shader = {shader_folder, "model", 0, sizeof(AzModelVertex), .is_opaque = true};
    if (!az_mesh_batch_use(&renderer->batch, &shader, error)) {
        return false;
    }
    const AzFloorMesh *mesh = &page->cache->mesh;
    renderer->vertices.count = 0;
    for (int i = 0; i < mesh->vertices.count; i++) {
        AzVec3 at =
            az_scale(az_subtract(posed->positions.items[i], posed->centre), 1 / posed->radius);
        AzVec3 normal = posed->normals.items[i];
        const AzFloorVertex *floor = &mesh->vertices.items[i];
        AzVec2 pixel = az_is_wormhole_collar(page->stage->level, floor->patch)
                           ? AZ_TUBE_SWATCH
                           : az_page_pixel(&page->view, floor->flat);
        AzModelVertex *vertex = AZ_APPEND(renderer->vertices);
        az_store4(vertex->position, at.x, at.y, at.z, pixel.x / page->view.width);
        az_store4(vertex->normal, normal.x, normal.y, normal.z, pixel.y / page->view.height);
    }
    az_mesh_batch_fill(&renderer->batch, renderer->vertices.items, renderer->vertices.count, NULL);
    AZ_ASSIGN(renderer->corners, mesh->corners);
    return true;
}

static int layer_of(const AzModelRenderer *renderer, AzVec3 to_eye, int first_corner)
{
    const float *at = renderer->vertices.items[renderer->corners.items[first_corner]].position;
    double near = az_dot(to_eye, (AzVec3){(double)at[0], (double)at[1], (double)at[2]});
    return (int)az_clamp((1 - near) / 2 * DEPTH_LAYERS, 0, DEPTH_LAYERS - 1);
}

// Nearest first, roughly, so that what is hidden fails the depth test before it is shaded.
static void order_triangles(AzModelRenderer *renderer, AzFrame turn)
{
    AzVec3 to_eye = az_frame_pull_line(turn, (AzVec3){0, 0, 1});
    const AzInts *corners = &renderer->corners;
    int starts[DEPTH_LAYERS + 1] = {0};
    for (int first = 0; first < corners->count; first += 3) {
        starts[layer_of(renderer, to_eye, first) + 1] += 3;
    }
    for (int layer = 0; layer < DEPTH_LAYERS; layer++) {
        starts[layer + 1] += starts[layer];
    }
    AZ_RESERVE(renderer->ordered, corners->count);
    renderer->ordered.count = corners->count;
    for (int first = 0; first < corners->count; first += 3) {
        int *start = &starts[layer_of(renderer, to_eye, first)];
        memcpy(&renderer->ordered.items[*start], &corners->items[first], 3 * sizeof(int));
        *start += 3;
    }
    az_mesh_batch_order(&renderer->batch, &renderer->ordered);
}

bool az_model_renderer_draw(AzModelRenderer *renderer, const AzPosedModel *posed,
                            const AzOffscreen *page, const AzModelView *view, const AzBox *part,
                            AzError *error)
{
    if (!az_offscreen_bind(&renderer->picture, view->width, view->height, true, error)) {
        return false;
    }
    const AzBatch *batch = &renderer->batch.batch;
    double pixels = 2 * view->scale * posed->radius;
    glUseProgram(batch->program);
    az_set_uniform3(batch, "turn[0]", view->turn.v1);
    az_set_uniform3(batch, "turn[1]", view->turn.v2);
    az_set_uniform3(batch, "turn[2]", view->turn.p);
    az_set_uniform2(batch, "size", (AzVec2){pixels / view->width, pixels / view->height});
    az_set_uniform(batch, "eye_distance", AZ_MODEL_EYE_DISTANCE);
    az_set_uniform(batch, "light", view->light);
    glBindTexture(GL_TEXTURE_2D, page->texture);

    if (!part) {
        order_triangles(renderer, view->turn);
    }
    az_clip_to(part);
    az_renderer_clear(view->width, view->height, false);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    az_mesh_batch_draw(&renderer->batch);
    glDisable(GL_DEPTH_TEST);
    az_clip_to(NULL);
    return true;
}

static bool is_damaged(const AzPage *page, const AzDamage *damage, const int *corners)
{
    AzBox box = AZ_EMPTY_BOX;
    for (int i = 0; i < 3; i++) {
        box = az_box_include(
            box, az_page_pixel(&page->view, page->cache->mesh.vertices.items[corners[i]].flat));
    }
    for (int i = 0; i < damage->count; i++) {
        if (az_boxes_meet(box, damage->boxes[i])) {
            return true;
        }
    }
    return false;
}

AzBox az_model_damage(const AzPosedModel *posed, const AzPage *page, const AzDamage *damage,
                      const AzModelView *view)
{
    const AzInts *corners = &page->cache->mesh.corners;
    AzVec2 middle = {view->width / 2.0, view->height / 2.0};
    AzBox box = AZ_EMPTY_BOX;
    for (int first = 0; first < corners->count && damage->count > 0; first += 3) {
        if (!is_damaged(page, damage, &corners->items[first])) {
            continue;
        }
        for (int i = first; i < first + 3; i++) {
            AzVec2 at = az_model_view_point(view, posed, posed->positions.items[corners->items[i]]);
            box = az_box_include(box, az_add2(middle, at));
        }
    }
    return az_box_grown(box, 2);
}

AzVec2 az_model_view_point(const AzModelView *view, const AzPosedModel *posed, AzVec3 point)
{
    AzVec3 seen = az_frame_apply(view->turn, az_subtract(point, posed->centre));
    return az_scale2(az_xy(seen),
                     view->scale / (1 - seen.z / (AZ_MODEL_EYE_DISTANCE * posed->radius)));
}

void az_model_renderer_release(AzModelRenderer *renderer)
{
    az_mesh_batch_destroy(&renderer->batch);
    az_offscreen_destroy(&renderer->picture);
    AZ_RELEASE(renderer->vertices);
    AZ_RELEASE(renderer->corners);
    AZ_RELEASE(renderer->ordered);
}
