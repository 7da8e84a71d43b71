#include "render/canvas.h"

#include "render/batch.h"
#include "render/gpu_values.h"
#include "render/text/cache.h"
#include "render/text/texture.h"

#include <limits.h>

/// A text of fewer bytes than this is likely to fit on one line.
#define SHORT_TEXT 128

/// One instance for shaders/canvas.vert: a rounded box, or a run of text.
typedef struct Shape {
    vec4 box;   ///< The centre, then the half extents.
    vec4 form;  ///< The direction of its x axis, its corner radius, and 1 for text.
    vec4 texel; ///< The centre of a text in the texture.
    vec4 color;
} Shape;

/// A run goes into the texture only when the canvas is flushed. Then a full texture can be drawn
/// from and emptied, and no text is lost.
typedef struct PendingRun {
    int shape, run;
    AzVec2 at; ///< The top left of its line's box, in whole pixels.
} PendingRun;

struct AzCanvas {
    AzBatch batch;
    AzFonts *fonts;
    AzTextCache texts;
    AzTextTexture texture;
    AZ_ARRAY(Shape) shapes;
    AZ_ARRAY(PendingRun) pending;
};

AzCanvas *az_canvas_create(const char *shader_folder, const char *font_path, AzError *error)
{
    AzCanvas *canvas = az_allocate(1, sizeof *canvas);
    AzBatchDesc desc = {.folder = shader_folder, .name = "canvas", .stride = sizeof(Shape)};
    canvas->fonts = az_fonts_create(font_path, stderr, error);
    if (!canvas->fonts || !az_batch_create(&canvas->batch, &desc, error)) {
        az_canvas_destroy(canvas);
        return NULL;
    }
    az_text_cache_create(&canvas->texts, canvas->fonts);
    canvas->texture = az_text_texture_create();
    return canvas;
}

void az_canvas_destroy(AzCanvas *canvas)
{
    if (canvas) {
        az_batch_destroy(&canvas->batch);
        az_text_texture_destroy(&canvas->texture);
        az_text_cache_release(&canvas->texts);
        az_fonts_destroy(canvas->fonts);
        AZ_RELEASE(canvas->shapes);
        AZ_RELEASE(canvas->pending);
        free(canvas);
    }
}

static void place_shape(Shape *shape, AzRect rect)
{
    az_store4(shape->box, rect.x + rect.width / 2, rect.y + rect.height / 2, rect.width / 2,
              rect.height / 2);
}

static Shape *add_shape(AzCanvas *canvas, AzRect rect, double rounding, AzColor color)
{
    Shape *shape = AZ_APPEND(canvas->shapes);
    place_shape(shape, rect);
    az_store4(shape->form, 1, 0, rounding, 0);
    glm_vec4_zero(shape->texel);
    az_color_store(color, shape->color);
    return shape;
}

void az_canvas_box(AzCanvas *canvas, AzRect rect, double rounding, AzColor color)
{
    add_shape(canvas, rect, rounding, color);
}

void az_canvas_line(AzCanvas *canvas, AzVec2 from, AzVec2 to, double width, AzColor color)
{
    AzVec2 along = az_subtract2(to, from);
    AzVec2 axis = az_unit2(along);
    double length = az_length2(along) + width;
    AzRect rect = {(from.x + to.x - length) / 2, (from.y + to.y - width) / 2, length, width};
    az_store4(add_shape(canvas, rect, 0, color)->form, axis.x, axis.y, width / 2, 0);
}

static AzTextLayout lay_out_unwrapped(AzCanvas *canvas, const char *text, double size)
{
    AzTextRequest request = {.size = (int)lround(size), .width = INT_MAX, .max_lines = INT_MAX};
    return az_text_cache_layout(&canvas->texts, text, request);
}

static AzTextLayout lay_out(AzCanvas *canvas, double width, const char *text, AzTextStyle style)
{
    // The nudge keeps a width that was measured, added to and taken from again.
    const double rounding_error = 1e-6;
    AzTextRequest request = {
        .size = (int)lround(style.size),
        .width = (int)az_clamp(width + rounding_error, 0, AZ_TEXT_TEXTURE_WIDTH),
        .max_lines = style.max_lines > 1 ? style.max_lines : 1,
    };
    // One layout then serves for measuring, and for every width that it fits in.
    if (strlen(text) < SHORT_TEXT) {
        AzTextLayout unwrapped = lay_out_unwrapped(canvas, text, style.size);
        if (unwrapped.width <= request.width && unwrapped.line_count <= request.max_lines) {
            return unwrapped;
        }
    }
    return az_text_cache_layout(&canvas->texts, text, request);
}

static AzTextSize size_of(AzTextLayout layout, AzTextStyle style)
{
    return (AzTextSize){.width = layout.width,
                        .height = layout.line_count * AZ_LINE_HEIGHT * style.size,
                        .lines = layout.line_count,
                        .cut = layout.cut};
}

static double indent_of(double spare, AzAlign align)
{
    if (align == AZ_ALIGN_LEFT) {
        return 0;
    }
    return align == AZ_ALIGN_CENTRE ? spare / 2 : spare;
}

double az_canvas_text(AzCanvas *canvas, AzRect rect, const char *text, AzTextStyle style)
{
    AzTextLayout layout = lay_out(canvas, rect.width, text, style);
    for (int i = layout.first_run; i < layout.first_run + layout.run_count; i++) {
        const AzTextRun *run = &canvas->texts.layouter.runs.items[i];
        int row = run->line - style.first_line;
        if (row >= 0) {
            AzAlign align = style.align;
            if (align == AZ_ALIGN_LEFT && layout.line_count > 1 &&
                run->in_right_to_left_paragraph) {
                align = AZ_ALIGN_RIGHT;
            }
            double left = rect.x + indent_of(rect.width - run->line_width, align);
            AzVec2 at = {round(left) + run->x, round(rect.y + row * AZ_LINE_HEIGHT * style.size)};
            AZ_PUSH(canvas->pending, (PendingRun){canvas->shapes.count, i, at});
            add_shape(canvas, (AzRect){0}, 0, style.color);
        }
    }
    return az_max(0, layout.line_count - style.first_line) * AZ_LINE_HEIGHT * style.size;
}

AzTextSize az_canvas_measure_text(AzCanvas *canvas, double width, const char *text,
                                  AzTextStyle style)
{
    return size_of(lay_out(canvas, width, text, style), style);
}

double az_canvas_text_height(AzCanvas *canvas, double width, const char *text, AzTextStyle style)
{
    return az_canvas_measure_text(canvas, width, text, style).height;
}

double az_canvas_text_width(AzCanvas *canvas, const char *text, double size)
{
    return lay_out_unwrapped(canvas, text, size).width;
}

AzTextStyle az_canvas_fit_text(AzCanvas *canvas, AzRect rect, const char *text, AzTextStyle style,
                               double smallest)
{
    for (;; style.size = az_max(ceil(style.size) - 1, smallest)) {
        double lines = rect.height / (AZ_LINE_HEIGHT * style.size);
        style.max_lines = (int)az_clamp(lines, 1, AZ_ALL_LINES);
        if (style.size <= smallest ||
            (lines >= 1 && !lay_out(canvas, rect.width, text, style).cut)) {
            return style;
        }
    }
}

bool az_canvas_can_draw(AzCanvas *canvas, const char *text)
{
    return az_fonts_cover(canvas->fonts, text);
}

// Draws the shapes from `first` up to `end`.
static void draw_shapes(const AzCanvas *canvas, int first, int end)
{
    if (first < end) {
        az_batch_draw(&canvas->batch, canvas->shapes.items + first, end - first);
    }
}

static void complete_run(Shape *shape, AzVec2 at, const AzTextPlace *place)
{
    place_shape(shape, (AzRect){at.x, at.y + place->top, place->width, place->height});
    shape->form[3] = 1;
    az_store4(shape->texel, place->x + place->width / 2.0, place->y + place->height / 2.0, 0, 0);
}

void az_canvas_flush(AzCanvas *canvas, int width, int height)
{
    mat4 projection;
    glm_ortho(0, (float)width, (float)height, 0, -1, 1, projection);
    glUseProgram(canvas->batch.program);
    glUniformMatrix4fv(glGetUniformLocation(canvas->batch.program, "projection"), 1, GL_FALSE,
                       projection[0]);
    glBindTexture(GL_TEXTURE_2D, canvas->texture.name);
    const AzLayouter *layouter = &canvas->texts.layouter;
    int drawn = 0;
    AZ_EACH (const PendingRun, pending, canvas->pending) {
        AzTextRun *run = &layouter->runs.items[pending->run];
        if (!az_text_texture_add(&canvas->texture, layouter, run)) {
            draw_shapes(canvas, drawn, pending->shape);
            drawn = pending->shape;
            az_text_texture_make_room(&canvas->texture);
            az_text_texture_add(&canvas->texture, layouter, run);
        }
        complete_run(&canvas->shapes.items[pending->shape], pending->at, &run->place);
    }
    draw_shapes(canvas, drawn, canvas->shapes.count);
    canvas->shapes.count = canvas->pending.count = 0;
    if (az_text_cache_trim(&canvas->texts)) {
        az_text_texture_clear(&canvas->texture);
    }
}

void az_canvas_clip(AzCanvas *canvas, int width, int height, AzRect rect)
{
    az_canvas_flush(canvas, width, height);
    if (rect.width <= 0) {
        glDisable(GL_SCISSOR_TEST);
        return;
    }
    glEnable(GL_SCISSOR_TEST);
    glScissor((int)lround(rect.x), height - (int)lround(rect.y + rect.height),
              (int)lround(rect.width), (int)lround(az_max(0, rect.height)));
}
