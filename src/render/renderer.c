#include "render/renderer.h"

#include "render/batch.h"
#include "render/gpu_values.h"

typedef enum Shader {
    FLOOR,
    STROKE,
    MARK,
    BACKDROP,
    ICON,
    SHADER_COUNT
} Shader;

/// Software renderers run both sides of every branch. So each shader is compiled with only what a
/// level needs. Each of these macros is one bit of a variant; the first are the AZ_FLOORS_ bits.
static const char *const SWITCHES[] = {"SQUARES", "TRIANGLES", "PENTAGONS", "TEXTURED", "CURVED",
                                       "WALLED",  "FOLDED",    "PROJECTED", "PLAIN"};
enum {
    PROJECTED = 128,
    PLAIN = 256,
    VARIANT_COUNT = 512
};

/// The bits of a stroke's variant: the groups of styles that shaders/stroke.frag can leave out.
enum {
    WIRES = 1,
    TAGGED_BEAMS = 2,
    RARE_STYLES = 4
};

struct AzRenderer {
    const char *folder;
    AzBatch batches[SHADER_COUNT][VARIANT_COUNT];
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
    for (int i = 0; renderer && i < SHADER_COUNT * VARIANT_COUNT; i++) {
        az_batch_destroy(&renderer->batches[i / VARIANT_COUNT][i % VARIANT_COUNT]);
    }
    free(renderer);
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

static unsigned variant_for(Shader shader, const AzScene *scene)
{
    const AzView *view = &scene->view;
    if (shader == BACKDROP || shader == ICON) {
        return 0;
    }
    unsigned wanted = AZ_FLOORS_CURVED;
    if (shader == FLOOR) {
        wanted = view->plain || view->bare_floors
                     ? AZ_FLOORS_CURVED | AZ_FLOORS_TEXTURED | AZ_FLOORS_WALLED
                     : ~0U;
    }
    return (scene->floor_kinds & wanted) | (view->projection_scale > 0 ? PROJECTED : 0) |
           (view->plain ? PLAIN : 0);
}

static unsigned variant_for_strokes(const AzStroke *strokes, int count)
{
    unsigned variant = 0;
    for (int i = 0; i < count; i++) {
        int style = (int)strokes[i].style[0];
        if (style >= AZ_LINE_TAGGED_BEAM) {
            variant |= TAGGED_BEAMS;
        } else if (style >= AZ_LINE_RAILS) {
            variant |= style == AZ_LINE_WIRE ? WIRES : RARE_STYLES;
        }
    }
    return variant;
}

static bool compile(AzBatch *batch, const char *folder, Shader shader, unsigned variant,
                    AzError *error)
{
    static const char *const names[] = {"floor", "stroke", "mark", "backdrop", "icon"};
    static const size_t strides[] = {sizeof(AzFloorStrip), sizeof(AzStroke), sizeof(AzMarkStrip),
                                     sizeof(AzBackdropWedge), sizeof(AzIcon)};
    AzText defines = {0};
    for (int bit = 0; bit < AZ_COUNT(SWITCHES); bit++) {
        az_text_append(&defines, "#define %s %u\n", SWITCHES[bit], variant >> bit & 1U);
    }
    if (shader == STROKE) {
        az_text_append(&defines, "#define STYLES %u\n", variant);
    }
    bool compiled = az_batch_create(batch,
                                    &(AzBatchDesc){.folder = folder,
                                                   .name = names[shader],
                                                   .defines = defines.items,
                                                   .stride = strides[shader]},
                                    error);
    AZ_RELEASE(defines);
    return compiled;
}

static void set_color(GLuint program, const char *name, AzColor color)
{
    vec4 value = {0};
    az_color_store(color, value);
    glUniform3fv(glGetUniformLocation(program, name), 1, value);
}

static void set_number(GLuint program, const char *name, double value)
{
    glUniform1f(glGetUniformLocation(program, name), (float)value);
}

static void set_uniforms(GLuint program, const AzScene *scene)
{
    const AzView *view = &scene->view;
    glUniform2f(glGetUniformLocation(program, "screen"), (float)view->width, (float)view->height);
    glUniform2f(glGetUniformLocation(program, "centre"), (float)view->centre.x,
                (float)(view->height - view->centre.y));
    double rim = az_scene_rim(scene);
    set_number(program, "pixel", az_view_pixel(view));
    set_number(program, "projection_scale", view->projection_scale);
    set_number(program, "rim", rim);
    set_number(program, "fade", 1 / (rim * (AZ_RIM_FADE + view->vignette) + 1e-6));
    set_number(program, "drain", view->drain);
    set_color(program, "ink", AZ_INK);
    set_color(program, "slate", AZ_SLATE);
    set_color(program, "cream", AZ_CREAM);
    set_color(program, "stone", AZ_STONE);
    set_color(program, "gold", AZ_GOLD);
    set_number(program, "outline", view->outline);
    set_color(program, "seam_color", view->outline > 0 ? AZ_GOLD : AZ_INK);
}

// Puts the shader in use, compiling it if need be. NULL on failure.
static const AzBatch *use_shader(AzRenderer *renderer, const AzScene *scene, Shader shader,
                                 unsigned variant, AzError *error)
{
    AzBatch *batch = &renderer->batches[shader][variant];
    if (!batch->program && !compile(batch, renderer->folder, shader, variant, error)) {
        return NULL;
    }
    glUseProgram(batch->program);
    set_uniforms(batch->program, scene);
    return batch;
}

static bool draw_floors(AzRenderer *renderer, const AzScene *scene, AzError *error)
{
    const AzFloors *floors = &scene->floors;
    const AzBatch *batch = use_shader(renderer, scene, FLOOR, variant_for(FLOOR, scene), error);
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
    return true;
}

static bool draw(AzRenderer *renderer, const AzScene *scene, Shader shader, const void *instances,
                 int count, AzError *error)
{
    if (count == 0) {
        return true;
    }
    unsigned variant =
        shader == STROKE ? variant_for_strokes(instances, count) : variant_for(shader, scene);
    const AzBatch *batch = use_shader(renderer, scene, shader, variant, error);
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
