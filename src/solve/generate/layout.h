// What is chosen at random in a puzzle, and small random changes to it. All of it is in integers.
#pragma once

#include "solve/generate/random.h"
#include "solve/generate/sketch.h"

#define AZ_MOST_LAYOUT_PIECES 3
#define AZ_MOST_LAYOUT_TILES 64

typedef struct AzLayoutPiece {
    int shape;            ///< Which of the shapes it has.
    bool demanded;        ///< Its plate asks for whatever the space can do to a block.
    AzCell start, target; ///< Of the shape's first cell. Plates go under it at the target.
} AzLayoutPiece;

typedef struct AzLayout {
    bool walls[AZ_MOST_LAYOUT_TILES];
    int player;
    int piece_count;
    AzLayoutPiece pieces[AZ_MOST_LAYOUT_PIECES];
} AzLayout;

AzLayout az_layout_random(const AzSketch *sketch, int piece_count, AzRandom *random);

/// Moves a wall, a piece, its plates or the player.
void az_layout_change(AzLayout *layout, const AzSketch *sketch, AzRandom *random);

/// Sets the sketch's board out. Returns false if things overlap, or do not fit.
bool az_layout_apply(const AzLayout *layout, AzSketch *sketch);
