#include "render/renderer.h"

#include "render/batch.h"
#include "render/features.h"
#include "render/gpu_values.h"

typedef enum Shader {
    FLOOR,
    STROKE,
    MARK,
    BACKDROP,
    ICON
} Shader;

/// A shader, as compiled for some features.
typedef struct Variant {
    Shader shader;
    unsigned features;
    AzBatch batch;
} Variant;

struct AzRenderer {
    const char *folder;
    AZ_ARRAY(Variant) variants;
    int draw_calls;
};

AzRenderer *az_renderer_create(const char *shader_folder)
{
    AzRenderer *renderer = az_allocate(1, sizeof *renderer);
    renderer->folder = shader_folder;
    return renderer;
}

void az_renderer_destroy(AzRenderer *renderer)
{
    if (renderer) {
        AZ_EACH (Variant, variant, renderer->variants) {
            az_batch_destroy(&variant->batch);
        }
        AZ_RELEASE(renderer->variants);
        free(renderer);
    }
}

void az_renderer_clear(int width, int height, bool plain)
{
    vec4 color = {0};
    if (!plain) {
        az_color_store(AZ_INK, color);
    }
    glViewport(0, 0, width, height);
    glClearColor(color[0], color[1], color[2], 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

static unsigned features_of_strips(Shader shader, const AzScene *scene)
{
    const AzView *view = &scene->view;
    unsigned features = scene->features | (view->projection_scale > 0 ? AZ_FEATURE_PROJECTED : 0);
    if (view->plain) {
        features |= AZ_FEATURE_PLAIN;
    }
    if (view->plain || view->inspect) { // These paint a floor that has a picture in one colour.
        features |= AZ_FEATURE_UNTEXTURED;
    }
    if (view->plain || view->projection_scale > 0) {
        features &= ~(unsigned)AZ_FEATURE_FLAT;
    }
    unsigned patterns =
        AZ_FEATURE_SQUARES | AZ_FEATURE_TRIANGLES | AZ_FEATURE_PENTAGONS | AZ_FEATURE_FOLDED;
    if (shader == MARK) {
        return features & ~(patterns | AZ_FEATURE_TEXTURED | AZ_FEATURE_UNTEXTURED |
                            AZ_FEATURE_WALLED | AZ_FEATURE_ROUND_WALLS);
    }
    return features & ~(AZ_FEATURE_PILLARS | AZ_FEATURE_MESHES |
                        (view->plain || view->bare_floors ? patterns : 0));
}

static unsigned features_of_strokes(const AzStroke *strokes, int count)
{
    unsigned features = 0;
    for (int i = 0; i < count; i++) {
        int style = (int)strokes[i].style[0];
        if (style >= AZ_LINE_TAGGED_BEAM) {
            features |= AZ_FEATURE_TAGGED_BEAMS;
        } else if (style >= AZ_LINE_RAILS) {
            features |= style == AZ_LINE_WIRE ? AZ_FEATURE_WIRES : AZ_FEATURE_RARE_STYLES;
        }
    }
    return features;
}

// Compiles it if need be. NULL on failure.
static const AzBatch *find_batch(AzRenderer *renderer, Shader shader, unsigned features,
                                 AzError *error)
{
    static const char *const names[] = {"floor", "stroke", "mark", "backdrop", "icon"};
    static const size_t strides[] = {sizeof(AzFloorStrip), sizeof(AzStroke), sizeof(AzMarkStrip),
                                     sizeof(AzBackdropWedge), sizeof(AzIcon)};
    AZ_EACH (const Variant, variant, renderer->variants) {
        if (variant->shader == shader && variant->features == features) {
            return &variant->batch;
        }
    }
    Variant variant = {shader, features};
    AzBatchDesc desc = {renderer->folder, names[shader], features, strides[shader],
                        .is_opaque = shader == BACKDROP};
    if (!az_batch_create(&variant.batch, &desc, error)) {
        return NULL;
    }
    AZ_PUSH(renderer->variants, variant);
    return &renderer->variants.items[renderer->variants.count - 1].batch;
}

// Puts the shader in use. NULL on failure.
static const AzBatch *use_shader(AzRenderer *renderer, const AzScene *scene, Shader shader,
                                 unsigned features, AzError *error)
{
    const AzBatch *batch = find_batch(renderer, shader, features, error);
    if (!batch) {
        return NULL;
    }
    const AzView *view = &scene->view;
    double rim = az_scene_rim(scene);
    double fade = 1 / (rim * (AZ_RIM_FADE + view->vignette) + 1e-6);
    glUseProgram(batch->program);
    az_set_uniform2(batch, "screen", (AzVec2){view->width, view->height});
    az_set_uniform2(batch, "view_centre", (AzVec2){view->centre.x, view->height - view->centre.y});
    az_set_uniform3(batch, "view_fading", (AzVec3){rim, fade, view->drain});
    az_set_uniform(batch, "pixel", az_view_pixel(view));
    az_set_uniform(batch, "projection_scale", view->projection_scale / az_view_pixel(view));
    az_set_uniform(batch, "outline", view->outline);
    return batch;
}

static bool draw_floors(AzRenderer *renderer, const AzScene *scene, AzError *error)
{
    const AzFloors *floors = &scene->floors;
    const AzBatch *batch =
        use_shader(renderer, scene, FLOOR, features_of_strips(FLOOR, scene), error);
    if (!batch) {
        return false;
    }
    for (int layer = 0; layer < floors->layer_count; layer++) {
        int first = floors->layer_starts[layer];
        int count = floors->layer_starts[layer + 1] - first;
        if (count > 0) {
            az_batch_draw(batch, floors->strips.items + first, count);
            renderer->draw_calls++;
        }
    }
    glFlush(); // The driver shades them while the rest of the frame is being prepared.
    return true;
}

static bool draw(AzRenderer *renderer, const AzScene *scene, Shader shader, const void *instances,
                 int count, AzError *error)
{
    if (count == 0) {
        return true;
    }
    unsigned features = shader == MARK ? features_of_strips(shader, scene) : 0;
    if (shader == STROKE) {
        features = features_of_strokes(instances, count);
    }
    const AzBatch *batch = use_shader(renderer, scene, shader, features, error);
    if (!batch) {
        return false;
    }
    az_batch_draw(batch, instances, count);
    renderer->draw_calls++;
    return true;
}

bool az_renderer_draw(AzRenderer *renderer, const AzScene *scene, const AzPictures *pictures,
                      AzError *error)
{
    renderer->draw_calls = 0;
    glBindTexture(GL_TEXTURE_2D_ARRAY, pictures->texture);
    return draw(renderer, scene, BACKDROP, scene->backdrop.items, scene->backdrop.count, error) &&
           draw_floors(renderer, scene, error) &&
           draw(renderer, scene, STROKE, scene->lines.items, scene->lines.count, error) &&
           draw(renderer, scene, MARK, scene->marks.items, scene->marks.count, error) &&
           draw(renderer, scene, STROKE, scene->overlay.items, scene->overlay.count, error) &&
           draw(renderer, scene, ICON, scene->icons.items, scene->icons.count, error);
}

int az_renderer_draw_calls(const AzRenderer *renderer)
{
    return renderer->draw_calls;
}
