// Lines, as chains of straight strokes on the screen.
//
// A strip would shade a whole wedge to find a thin line in it, and would lose the line where it is
// finer than a pixel. So a line is cut to each piece and mapped forwards, to a quarter of a pixel.
#pragma once

#include "objects/gui.h"
#include "render/strip.h"
#include "sight/sight.h"

/// One instance for shaders/stroke.vert. Lengths are pixels, from the view's centre with y up.
typedef struct AzStroke {
    vec4 ends;
    vec4 form; ///< Half the width at each end, then how far along its dashes each end is.
    vec4 color;
    vec4 style; ///< An AzLineStyle.
} AzStroke;

typedef AZ_ARRAY(AzStroke) AzStrokes;

/// The piece that lines are being drawn in, and where their strokes go.
typedef struct AzStrokeContext {
    AzStrokes *strokes;
    const AzWorld *world;
    const AzPiece *piece;
    const AzView *view;
} AzStrokeContext;

/// How wide things look at the piece's exit, as a share of how wide they would on a flat floor.
double az_exit_magnification(const AzPiece *piece, const AzWorld *world);

/// False only if none of the fan's rays can meet the line. It is quick.
bool az_line_may_show(const AzFan *fan, const AzLine *line);

/// Adds the part of a line of the piece's patch that the piece shows.
void az_add_line(const AzStrokeContext *context, const AzLine *line);

/// If the piece shows a disc as narrower than three pixels, adds a speck that wide.
void az_add_speck(const AzStrokeContext *context, AzVec3 centre, double radius, AzColor color);

/// A stroke between two points of the screen, whose half-widths in pixels go from low to high.
void az_add_stroke(AzStrokes *strokes, AzVec2 from, AzVec2 to, AzRange half_widths, AzColor color,
                   AzLineStyle style);
