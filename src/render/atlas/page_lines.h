// Lines on an atlas's page, as strokes.
#pragma once

#include "game/body_trail.h"
#include "render/atlas/page_view.h"
#include "render/strokes.h"

/// Of the way that the player has come, wherever that is shown.
#define AZ_TRAIL_COLOR ((AzColor){0xB0, 0x2E, 0x7C, 0xFF})

/// How a line is drawn on the page, where it may be much smaller than in the game.
typedef struct AzPageNib {
    AzNib nib;
    double extra; ///< Added to its half-width, in thin lines.
    bool inside;  ///< It lies all on the front of its face, and not half on each side.
    bool capped;  ///< It runs on past its ends by its half-width, which fills the joints of walls.
} AzPageNib;

/// Adds nothing if the line's patch is left out.
void az_page_add_line(AzStrokes *strokes, const AzPage *page, const AzLine *line);

/// A line along a face. On an equator it is on the side of the face's front.
void az_page_add_face(AzStrokes *strokes, const AzPage *page, const AzFace *face, AzPageNib nib);

/// The first `share` of a route's length.
void az_page_add_route(AzStrokes *strokes, const AzPage *page, AzLegs legs, double share);

/// A circle. All lengths are in pixels.
void az_page_add_ring(AzStrokes *strokes, AzVec2 centre, double radius, double half_width,
                      AzColor color, AzLineStyle style);
