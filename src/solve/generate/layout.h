// What is chosen at random in a puzzle, and small random changes to it. All of it is in integers.
#pragma once

#include "solve/generate/sketch.h"

#define AZ_MOST_LAYOUT_PIECES 3
#define AZ_MOST_LAYOUT_TILES 64

/// A stream of random numbers. Any state will do as a seed.
typedef struct AzDice {
    uint64_t state;
} AzDice;

/// From 0 to `count` − 1. C leaves the order within an expression open, so roll once a statement.
int az_dice_roll(AzDice *dice, int count);

typedef struct AzLayoutPiece {
    int outline;          ///< Which of the shapes it has.
    bool demanded;        ///< Its plate asks for whatever the space can do to a block.
    AzCell start, target; ///< Of the outline's first cell. Plates go under it at the target.
} AzLayoutPiece;

typedef struct AzLayout {
    bool walls[AZ_MOST_LAYOUT_TILES];
    int player;
    int piece_count;
    AzLayoutPiece pieces[AZ_MOST_LAYOUT_PIECES];
} AzLayout;

AzLayout az_layout_random(const AzSketch *sketch, int piece_count, AzDice *dice);

/// Moves a wall, a piece, its plates or the player.
void az_layout_change(AzLayout *layout, const AzSketch *sketch, AzDice *dice);

/// Sets the sketch's board out. Returns false if things overlap, or do not fit.
bool az_layout_apply(const AzLayout *layout, AzSketch *sketch);
