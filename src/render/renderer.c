#include "render/renderer.h"

#include "render/batch.h"
#include "render/palette.h"

struct AzRenderer {
    bool plain;
    /// Software renderers run both sides of a branch, so bare floors get a shader with no sampler.
    AzBatch bare_floors, textured_floors, marks;
};

static bool create_batch(AzBatch *batch, AzBatchDesc desc, bool plain, bool textured,
                         AzError *error)
{
    char *defines = az_text_format("#define PLAIN %d\n#define TEXTURED %d\n", plain, textured);
    desc.defines = defines;
    bool created = az_batch_create(batch, &desc, error);
    free(defines);
    return created;
}

AzRenderer *az_renderer_create(const char *shader_folder, bool plain, AzError *error)
{
    AzRenderer *renderer = az_allocate(1, sizeof *renderer);
    renderer->plain = plain;
    AzBatchDesc floor = {shader_folder, "floor", .stride = sizeof(AzFloorStrip)};
    AzBatchDesc mark = {shader_folder, "mark", .stride = sizeof(AzMarkStrip)};
    if (!create_batch(&renderer->bare_floors, floor, plain, false, error) ||
        !create_batch(&renderer->textured_floors, floor, plain, true, error) ||
        !create_batch(&renderer->marks, mark, plain, true, error)) {
        az_renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void az_renderer_destroy(AzRenderer *renderer)
{
    if (renderer) {
        az_batch_destroy(&renderer->bare_floors);
        az_batch_destroy(&renderer->textured_floors);
        az_batch_destroy(&renderer->marks);
        free(renderer);
    }
}

void az_renderer_clear(const AzRenderer *renderer, int width, int height)
{
    vec4 color = {0};
    if (!renderer->plain) {
        az_color_store(AZ_INK, color);
    }
    glViewport(0, 0, width, height);
    glClearColor(color[0], color[1], color[2], 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

static void set_color(GLuint program, const char *name, AzColor color)
{
    vec4 value = {0};
    az_color_store(color, value);
    glUniform3fv(glGetUniformLocation(program, name), 1, value);
}

static void use(const AzBatch *batch, const AzScene *scene)
{
    const AzView *view = &scene->view;
    GLuint program = batch->program;
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "screen"), (float)view->width, (float)view->height);
    glUniform2f(glGetUniformLocation(program, "centre"), (float)view->centre.x,
                (float)(view->height - view->centre.y));
    glUniform1f(glGetUniformLocation(program, "pixel"), (float)az_view_pixel(view));
    glUniform1f(glGetUniformLocation(program, "rim"), (float)scene->reach);
    set_color(program, "ink", AZ_INK);
    set_color(program, "stone", AZ_STONE);
    set_color(program, "bronze", AZ_BRONZE);
}

void az_renderer_draw(const AzRenderer *renderer, const AzScene *scene, const AzPictures *pictures)
{
    glBindTexture(GL_TEXTURE_2D_ARRAY, pictures->texture);
    const AzBatch *floors =
        pictures->on_floors ? &renderer->textured_floors : &renderer->bare_floors;
    use(floors, scene);
    az_batch_draw(floors, scene->floors.items, scene->floors.count);
    use(&renderer->marks, scene);
    az_batch_draw(&renderer->marks, scene->marks.items, scene->marks.count);
}
