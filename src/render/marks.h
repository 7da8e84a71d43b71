// The strips that draw what lies on the floor: objects, glass, and what scripts sketch.
#pragma once

#include "render/strip.h"
#include "render/view.h"
#include "sight/sight.h"
#include "world/level.h"
#include "world/spread.h"

/// shaders/mark.frag has the same list.
typedef enum AzMarkKind {
    AZ_MARK_DISC,
    AZ_MARK_SQUARE,
    AZ_MARK_TRIANGLE,
    AZ_MARK_BAR,
    AZ_MARK_GLASS,
} AzMarkKind;

/// Something to draw round a frame. Lengths are in the sector's own units.
typedef struct AzMark {
    AzMarkKind kind;
    AzSector sector;    ///< Its frame, and what cuts it off.
    double half_width;  ///< A disc's radius, half a square's side, or half a bar's thickness.
    double half_length; ///< Of a bar or a pane, along v2.
    const AzTriangle *triangle;
    AzColor color;
    int texture;
    AzCrop crop;
} AzMark;

/// One instance for shaders/mark.vert. Its rows are three coordinates in which the mark has a unit
/// shape, and depth past the piece's entry. The lines below are in those coordinates too, and each
/// has a fourth number with it.
typedef struct AzMarkStrip {
    AzStrip strip;
    vec4 exit;         ///< The piece's exit, and the kind.
    vec4 sector_entry; ///< With the texture's layer, or −1.
    vec4 sector_exit;
    vec4 sector_from, sector_to; ///< With the texture's u, and its v, at the unit shape's origin.
    vec4 picture;                ///< How u and v change with each of its two axes.
    vec4 color;
} AzMarkStrip;

typedef AZ_ARRAY(AzMarkStrip) AzMarkStrips;

/// How far from its centre a square picture reaches.
double az_square_reach(double k, double half_side);

/// Adds nothing if the piece does not show the mark. `quads` is scratch.
void az_add_mark(AzMarkStrips *strips, AzQuads *quads, const AzWorld *world, const AzPiece *piece,
                 const AzMark *mark, const AzView *view);
