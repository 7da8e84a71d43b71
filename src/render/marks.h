// The strips that draw what lies on the floor: objects, dots, and the tops of pillars.
#pragma once

#include "objects/level.h"
#include "render/strip.h"
#include "render/view.h"
#include "sight/sight.h"
#include "world/spread.h"

/// shaders/mark_kinds.glsl has the same list.
typedef enum AzMarkKind {
    AZ_MARK_DISC,
    AZ_MARK_SQUARE,
    AZ_MARK_PILLAR,
    AZ_MARK_TRIANGLE, ///< This and the next are parts of a mesh, and have a `triangle`.
    AZ_MARK_QUAD,
} AzMarkKind;

/// Something to draw round a frame. Lengths are in the sector's own units.
typedef struct AzMark {
    AzMarkKind kind;
    AzSector sector;   ///< Its frame, and what cuts it off.
    double half_width; ///< A disc's radius, or half a square's side.
    const AzTriangle *triangle;
    AzColor color;
    int texture;
    AzCrop crop;
    AzColor tone; ///< Of the speck that stands for it far off. Zero for none.
    bool is_eye;  ///< Its far images are fainter than the real one.
    double turns; ///< The angle round a pillar.

    /// A disc that contains the mark, in the patch's coordinates. az_mark_measure sets it.
    AzVec3 bound_centre;
    double bound_radius, bound_sine;
} AzMark;

/// One instance for shaders/mark.vert. The strip's rows are three coordinates in which the mark has
/// a unit shape, and the depth beyond the piece's entry. The first five vectors below are lines in
/// those coordinates. OpenGL has no attributes to spare, so each carries another value in its w.
typedef struct AzMarkStrip {
    AzStrip strip;
    vec4 exit;                   ///< The piece's exit. w is the AzMarkKind.
    vec4 sector_entry;           ///< w is the texture's layer, or −1.
    vec4 sector_exit;            ///< w is a pillar's turns.
    vec4 sector_from, sector_to; ///< w is the texture's u, or its v, at the shape's origin.
    vec4 picture;                ///< How u and v change with each of its two axes.
    vec4 color;
} AzMarkStrip;

typedef AZ_ARRAY(AzMarkStrip) AzMarkStrips;

/// How far from its centre a square picture reaches.
double az_square_reach(double k, double half_side);

void az_mark_measure(AzMark *mark, double k);

/// Whether it is a quad that only touches the face by which its sector entered the patch. A curved
/// tile's picture has such a sector in each neighbour, since it is spread as a disc.
bool az_mark_misses_sector(const AzMark *mark, const AzWorld *world);

/// The piece shows none of a measured mark beyond this distance. 0 if it shows none at all.
double az_mark_farthest(const AzPiece *piece, const AzMark *mark);

/// The mark must have been measured. Adds nothing if the piece does not show the mark. `quads` is
/// scratch.
void az_add_mark(AzMarkStrips *strips, AzQuads *quads, const AzWorld *world, const AzPiece *piece,
                 const AzMark *mark, const AzView *view);

/// The top of the pillar that the piece ends on, which is drawn though it is behind a wall.
void az_add_pillar(AzMarkStrips *strips, AzQuads *quads, const AzWorld *world, const AzPiece *piece,
                   const AzPillar *pillar, const AzView *view);
