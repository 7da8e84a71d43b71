// The strips that draw what lies on the floor: objects and glass.
#pragma once

#include "render/strip.h"
#include "render/view.h"
#include "sight/sight.h"
#include "world/spread.h"

/// shaders/mark.frag has the same list.
typedef enum AzMarkKind {
    AZ_MARK_DISC,
    AZ_MARK_SQUARE,
    AZ_MARK_GLASS
} AzMarkKind;

/// Something to draw round a frame. Lengths are in the patch's units.
typedef struct AzMark {
    AzMarkKind kind;
    const AzSector *sector; ///< Its frame, and what cuts it off.
    double half_width;      ///< A disc's radius, half a square's side, or half a pane's thickness.
    double half_length;     ///< Of a pane, along v2.
    AzColor color;
    int texture;
} AzMark;

/// One instance for shaders/mark.vert. Its rows are x, y, z in the mark's frame, and depth past the
/// piece's entry. Lines are in the mark's frame too.
typedef struct AzMarkStrip {
    AzStrip strip;
    vec4 exit;         ///< The piece's exit line, then the kind.
    vec4 sides;        ///< The sector's `from` and `to`.
    vec4 sector_entry; ///< A line, then the texture's layer or −1.
    vec4 sector_exit;  ///< A line.
    vec4 color;
    vec4 shape; ///< Its half extents, in the coordinates that the shader uses for its kind.
} AzMarkStrip;

typedef AZ_ARRAY(AzMarkStrip) AzMarkStrips;

/// How far from its centre a square picture reaches.
double az_square_reach(double k, double half_side);

/// Adds nothing if the piece does not show the mark. `quads` is scratch.
void az_add_mark(AzMarkStrips *strips, AzQuads *quads, const AzWorld *world, const AzPiece *piece,
                 const AzMark *mark, const AzView *view);
