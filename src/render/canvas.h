// Flat drawing over the world: boxes, lines and text, in pixels from the top left.
#pragma once

#include "base/error.h"
#include "world/world.h"

typedef struct AzRect {
    double x, y, width, height;
} AzRect;

typedef enum AzAlign {
    AZ_ALIGN_LEFT, ///< In a text of several lines, right-to-left paragraphs go to the right.
    AZ_ALIGN_CENTRE,
    AZ_ALIGN_RIGHT
} AzAlign;

typedef struct AzTextStyle {
    double size; ///< In pixels.
    AzColor color;
    AzAlign align;
    int max_lines;  ///< What does not fit ends in an ellipsis. 0 means one line.
    int first_line; ///< Earlier lines are not drawn, for scrolling. They count towards `max_lines`.
} AzTextStyle;

/// A value of `max_lines` that no text reaches.
#define AZ_ALL_LINES 100000

typedef struct AzTextSize {
    double width, height;
    int lines;
    bool cut; ///< It ends in an ellipsis.
} AzTextSize;

/// A line of text is this many times its size high.
#define AZ_LINE_HEIGHT 1.35

typedef struct AzCanvas AzCanvas;

/// Needs a current OpenGL context. NULL on failure.
AzCanvas *az_canvas_create(const char *shader_folder, const char *font_path, AzError *error);

/// Accepts NULL.
void az_canvas_destroy(AzCanvas *canvas);

void az_canvas_box(AzCanvas *canvas, AzRect rect, double rounding, AzColor color);

void az_canvas_line(AzCanvas *canvas, AzVec2 from, AzVec2 to, double width, AzColor color);

/// Draws from the top of `rect`, wrapping at its width, even within a word. Returns the height
/// used.
double az_canvas_text(AzCanvas *canvas, AzRect rect, const char *text, AzTextStyle style);

/// What az_canvas_text would draw, counting the lines before `first_line` too.
AzTextSize az_canvas_measure_text(AzCanvas *canvas, double width, const char *text,
                                  AzTextStyle style);

/// Only the height of that.
double az_canvas_text_height(AzCanvas *canvas, double width, const char *text, AzTextStyle style);

/// The width of a text that is not wrapped.
double az_canvas_text_width(AzCanvas *canvas, const char *text, double size);

/// Returns the style with as many lines as `rect` has room for, shrunk until the whole text fits.
/// At the size `smallest` it stops, and the text may end in an ellipsis.
AzTextStyle az_canvas_fit_text(AzCanvas *canvas, AzRect rect, const char *text, AzTextStyle style,
                               double smallest);

/// Whether the game's font or an installed one has every character. Drawing any other character
/// shows a box, and prints a warning once.
bool az_canvas_can_draw(AzCanvas *canvas, const char *text);

/// Draws all that was added, in order, and forgets it. That is one call, unless the text overflows
/// its texture.
void az_canvas_flush(AzCanvas *canvas, int width, int height);

/// Flushes, and then keeps all drawing, by any means, inside `rect`. One of no width lifts that.
void az_canvas_clip(AzCanvas *canvas, int width, int height, AzRect rect);
