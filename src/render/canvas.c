#include "render/canvas.h"

#include "render/batch.h"
#include "render/font.h"
#include "render/gpu_values.h"

#include <string.h>

#define ELLIPSIS 0x2026

/// One instance for shaders/canvas.vert: a rounded box, or a glyph.
typedef struct Shape {
    vec4 box;   ///< The centre, then the half extents.
    vec4 form;  ///< The direction of its x axis, its corner radius, and 1 for a glyph.
    vec4 glyph; ///< The centre in the font's texture.
    vec4 color;
} Shape;

struct AzCanvas {
    AzBatch batch;
    AzFont *font;
    AZ_ARRAY(Shape) shapes;
};

AzCanvas *az_canvas_create(const char *shader_folder, const char *font_path, AzError *error)
{
    AzCanvas *canvas = az_allocate(1, sizeof *canvas);
    canvas->font = az_font_create(font_path, error);
    if (!canvas->font ||
        !az_batch_create(&canvas->batch, &(AzBatchDesc){shader_folder, "canvas", "", sizeof(Shape)},
                         error)) {
        az_canvas_destroy(canvas);
        return NULL;
    }
    return canvas;
}

void az_canvas_destroy(AzCanvas *canvas)
{
    if (canvas) {
        az_batch_destroy(&canvas->batch);
        az_font_destroy(canvas->font);
        AZ_RELEASE(canvas->shapes);
        free(canvas);
    }
}

static Shape *add_shape(AzCanvas *canvas, AzRect rect, double rounding, AzColor color)
{
    Shape *shape = AZ_APPEND(canvas->shapes);
    az_store4(shape->box, rect.x + rect.width / 2, rect.y + rect.height / 2, rect.width / 2,
              rect.height / 2);
    az_store4(shape->form, 1, 0, rounding, 0);
    glm_vec4_zero(shape->glyph);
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

static void add_glyph(AzCanvas *canvas, AzGlyph glyph, AzVec2 *pen, AzColor color)
{
    AzRect rect = {round(pen->x) + glyph.left, round(pen->y), glyph.width, glyph.height};
    Shape *shape = add_shape(canvas, rect, 0, color);
    shape->form[3] = 1;
    az_store4(shape->glyph, glyph.x + glyph.width / 2.0, glyph.y + glyph.height / 2.0, 0, 0);
    pen->x += glyph.advance;
}

static AzGlyph next_glyph(AzCanvas *canvas, const char **cursor, int size)
{
    uint32_t character = az_utf8_next(cursor);
    return az_font_glyph(canvas->font, character < ' ' ? ' ' : character, size);
}

typedef struct Line {
    const char *end, *next;
    double width;
} Line;

// As much of the text as fits, and at least one character.
static Line fit_line(AzCanvas *canvas, const char *text, double room, int size, bool whole_words)
{
    Line line = {text, text, 0};
    Line at_space = {0};
    while (*line.end && *line.end != '\n') {
        at_space = *line.end == ' ' ? (Line){line.end, line.end + 1, line.width} : at_space;
        double width = line.width + next_glyph(canvas, &line.next, size).advance;
        if (width > room && line.end > text) {
            return whole_words && at_space.end ? at_space : (Line){line.end, line.end, line.width};
        }
        line = (Line){line.next, line.next, width};
    }
    line.next += *line.end == '\n';
    return line;
}

double az_canvas_text(AzCanvas *canvas, AzRect rect, const char *text, AzTextStyle style)
{
    int size = (int)lround(style.size);
    int count = 0;
    for (bool last = false; *text && !last; count++) {
        Line line = fit_line(canvas, text, rect.width, size, true);
        last = count + 1 >= style.max_lines;
        AzGlyph ellipsis = {0};
        if (last && *line.next) {
            ellipsis = az_font_glyph(canvas->font, ELLIPSIS, size);
            line = fit_line(canvas, text, rect.width - ellipsis.advance, size, false);
        }
        double spare = rect.width - line.width - ellipsis.advance;
        AzVec2 pen = {rect.x + spare * (int)style.align / 2,
                      rect.y + count * AZ_LINE_HEIGHT * style.size};
        while (text < line.end) {
            add_glyph(canvas, next_glyph(canvas, &text, size), &pen, style.color);
        }
        if (ellipsis.advance > 0) {
            add_glyph(canvas, ellipsis, &pen, style.color);
        }
        text = line.next;
    }
    return count * AZ_LINE_HEIGHT * style.size;
}

double az_canvas_text_height(AzCanvas *canvas, double width, const char *text, AzTextStyle style)
{
    int kept = canvas->shapes.count;
    double height = az_canvas_text(canvas, (AzRect){.width = width}, text, style);
    canvas->shapes.count = kept;
    return height;
}

double az_canvas_text_width(AzCanvas *canvas, const char *text, double size)
{
    return fit_line(canvas, text, AZ_FAR, (int)lround(size), false).width;
}

void az_canvas_flush(AzCanvas *canvas, int width, int height)
{
    mat4 projection;
    glm_ortho(0, (float)width, (float)height, 0, -1, 1, projection);
    glUseProgram(canvas->batch.program);
    glUniformMatrix4fv(glGetUniformLocation(canvas->batch.program, "projection"), 1, GL_FALSE,
                       projection[0]);
    az_font_bind(canvas->font);
    az_batch_draw(&canvas->batch, canvas->shapes.items, canvas->shapes.count);
    canvas->shapes.count = 0;
}
