// Flat drawing over the world: boxes, lines and text, in pixels from the top left.
#pragma once

#include "base/error.h"
#include "world/world.h"

typedef struct AzRect {
    double x, y, width, height;
} AzRect;

typedef enum AzAlign {
    AZ_ALIGN_LEFT,
    AZ_ALIGN_CENTRE,
    AZ_ALIGN_RIGHT
} AzAlign;

typedef struct AzTextStyle {
    double size; ///< In pixels.
    AzColor color;
    AzAlign align;
    int max_lines; ///< What does not fit ends in an ellipsis. 0 means one line.
} AzTextStyle;

/// A line of text is this many times its size high.
#define AZ_LINE_HEIGHT 1.35

typedef struct AzCanvas AzCanvas;

/// Needs a current OpenGL context. NULL on failure.
AzCanvas *az_canvas_create(const char *shader_folder, const char *font_path, AzError *error);

/// Accepts NULL.
void az_canvas_destroy(AzCanvas *canvas);

void az_canvas_box(AzCanvas *canvas, AzRect rect, double rounding, AzColor color);

void az_canvas_line(AzCanvas *canvas, AzVec2 from, AzVec2 to, double width, AzColor color);

/// Draws from the top of `rect`, wrapping at its width. Returns the height used.
double az_canvas_text(AzCanvas *canvas, AzRect rect, const char *text, AzTextStyle style);

/// The height that az_canvas_text would use.
double az_canvas_text_height(AzCanvas *canvas, double width, const char *text, AzTextStyle style);

/// The width of a text on one line.
double az_canvas_text_width(AzCanvas *canvas, const char *text, double size);

/// Draws all that was added, in order and in one call, and forgets it.
void az_canvas_flush(AzCanvas *canvas, int width, int height);
