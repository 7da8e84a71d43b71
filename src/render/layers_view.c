// The whole view is drawn once into a texture. Each layer's floors are then drawn alone, as a mask
// that cuts that layer's part out of it, with whatever stands there.
#include "render/layers_view.h"

#include "render/batch.h"
#include "render/gpu_values.h"
#include "render/offscreen.h"

#include <stdio.h>

/// As shares of the view's radius, when they are apart: a disc's half width and half height, and
/// the most between one and the next.
#define SHEET_WIDTH 0.9
#define SHEET_HEIGHT 0.33
#define WIDEST_GAP 0.62

/// They are turned this far unasked, so that a square floor does not hide the one below.
#define USUAL_DEGREES 30

/// A share of the view's radius.
#define NUMBER_SIZE 0.05

struct AzLayersView {
    const char *folder;
    AzBatch batch;
    AzOffscreen whole, mask;
    int side;   ///< Of both, in pixels.
    int sheets; ///< In this frame.
};

/// One instance for shaders/sheet.vert.
typedef struct Sheet {
    vec4 axes, place;
} Sheet;

AzLayersView *az_layers_view_create(const char *shader_folder)
{
    AzLayersView *view = az_allocate(1, sizeof *view);
    view->folder = shader_folder;
    return view;
}

void az_layers_view_destroy(AzLayersView *view)
{
    if (view) {
        az_batch_destroy(&view->batch);
        az_offscreen_destroy(&view->whole);
        az_offscreen_destroy(&view->mask);
        free(view);
    }
}

// `scene` is a copy that shares the lists of the frame's.
static bool draw_into(const AzLayersView *view, AzOffscreen *picture, const AzLayersFrame *frame,
                      AzScene *scene, AzError *error)
{
    scene->view.width = scene->view.height = view->side;
    scene->view.centre = (AzVec2){view->side / 2.0, view->side / 2.0};
    if (!az_offscreen_bind(picture, view->side, view->side, false, error)) {
        return false;
    }
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    return az_renderer_draw(frame->renderer, scene, frame->pictures, error);
}

// A layer that only begins deep in the rim's fade would have a disc with nothing to see.
static int count_layers(const AzScene *scene)
{
    int count = 1;
    AZ_EACH (const AzPiece, piece, scene->sight.pieces) {
        if (piece->extent.low < (1 - AZ_RIM_FADE) * scene->reach) {
            count = (int)az_max(count, piece->layer + 1);
        }
    }
    return (int)az_min(count, scene->floors.layer_count);
}

static bool draw_mask(AzLayersView *view, const AzLayersFrame *frame, int layer, AzError *error)
{
    const AzFloors *all = &frame->scene->floors;
    AzScene bare = *frame->scene;
    int end = layer + 1 < view->sheets ? layer + 1 : all->layer_count;
    bare.floors.layer_count = 1;
    bare.floors.layer_starts[0] = all->layer_starts[layer];
    bare.floors.layer_starts[1] = all->layer_starts[end];
    bare.lines.count = bare.marks.count = bare.overlay.count = 0;
    bare.backdrop.count = bare.icons.count = 0;
    bare.view.bare_floors = true;
    return draw_into(view, &view->mask, frame, &bare, error);
}

// In pixels from the top left.
static AzVec2 sheet_centre(const AzLayersView *view, const AzLayersFrame *frame, int layer)
{
    const AzView *screen = &frame->scene->view;
    int gaps = view->sheets - 1;
    double gap = az_min(WIDEST_GAP, 2 * (1 - SHEET_HEIGHT) / az_max(gaps, 1));
    return (AzVec2){screen->centre.x,
                    screen->centre.y + frame->spread * gap * screen->disc * (layer - gaps / 2.0)};
}

static void draw_sheet(const AzLayersView *view, const AzLayersFrame *frame, int layer)
{
    const AzView *screen = &frame->scene->view;
    double width = (1 + frame->spread * (SHEET_WIDTH - 1)) * view->side / 2;
    double height = (1 + frame->spread * (SHEET_HEIGHT - 1)) * view->side / 2;
    AzVec2 turn = az_bearing(frame->spread * (USUAL_DEGREES + frame->degrees));
    AzVec2 centre = sheet_centre(view, frame, layer);
    Sheet sheet = {
        .axes = {(float)(width * turn.x), (float)(height * turn.y), (float)(-width * turn.y),
                 (float)(height * turn.x)},
        .place = {(float)centre.x, (float)(screen->height - centre.y), (float)frame->spread},
    };
    vec4 glass = {0};
    az_color_store(AZ_MIST, glass);
    GLuint program = view->batch.program;
    glViewport(0, 0, screen->width, screen->height);
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "screen"), (float)screen->width,
                (float)screen->height);
    glUniform3fv(glGetUniformLocation(program, "glass_color"), 1, glass);
    glUniform1i(glGetUniformLocation(program, "mask"), 1);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, view->mask.texture);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, view->whole.texture);
    az_batch_draw(&view->batch, &sheet, 1);
}

static void draw_number(const AzLayersView *view, const AzLayersFrame *frame, int layer)
{
    const AzScene *scene = frame->scene;
    bool has_more = layer + 1 == AZ_MOST_SHEETS && count_layers(scene) > AZ_MOST_SHEETS;
    char text[16];
    snprintf(text, sizeof text, "%d%s", layer, has_more ? "+" : "");
    double size = round(az_max(12, NUMBER_SIZE * scene->view.disc));
    AzVec2 centre = sheet_centre(view, frame, layer);
    AzRect rect = {centre.x + SHEET_WIDTH * scene->view.disc + size / 2,
                   centre.y - AZ_LINE_HEIGHT * size / 2, 2 * size, 2 * size};
    az_canvas_text(frame->canvas, rect, text,
                   (AzTextStyle){.size = size, .color = az_color_faded(AZ_BONE, frame->spread)});
}

bool az_layers_view_draw(AzLayersView *view, const AzLayersFrame *frame, AzError *error)
{
    AzBatchDesc desc = {.folder = view->folder, .name = "sheet", .stride = sizeof(Sheet)};
    if (!view->batch.program && !az_batch_create(&view->batch, &desc, error)) {
        return false;
    }
    GLint target = 0;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &target);
    view->side = 2 * (int)ceil(frame->scene->view.disc);
    view->sheets = (int)az_min(count_layers(frame->scene), AZ_MOST_SHEETS);
    AzScene whole = *frame->scene;
    bool good = draw_into(view, &view->whole, frame, &whole, error);
    for (int layer = view->sheets - 1; layer >= 0 && good; layer--) {
        good = draw_mask(view, frame, layer, error);
        glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)target);
        draw_sheet(view, frame, layer);
        draw_number(view, frame, layer);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)target);
    glViewport(0, 0, frame->scene->view.width, frame->scene->view.height);
    return good;
}
