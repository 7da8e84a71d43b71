// Blocks, and the rigid pieces that they make.
#pragma once

#include "objects/stage.h"
#include "objects/types/push.h"

/// How long a push takes.
#define AZ_GLIDE_TICKS 24

typedef struct AzBlock {
    int hand, piece;
    bool joined;
    AzObjectId carries;
    int refusal_texture;

    AzCell cell;                     ///< Where it is, or is gliding to.
    unsigned joins;                  ///< A bit for each direction in which it is joined to another,
    AzObjectId neighbours[AZ_SIDES]; ///< and that block.
    int direction;                   ///< Of the last push that it felt, in its own frame.
    int glide;                       ///< Ticks until it is there.
    double stride;                   ///< From the tile that it has left.

    // Only for drawing.
    AzColor color;
    bool seated; ///< It covers a plate, as that demands.
    int refusal; ///< Ticks for which it still shows that it stopped a push,
    int parted;  ///< and the direction of the neighbour that it would have lost, or AZ_NONE.
} AzBlock;

/// One rigid piece.
typedef struct AzBoardPiece {
    AzPieceShape shape;
    AzCell cells[AZ_MAX_CELLS];
    AzObjectId blocks[AZ_MAX_CELLS]; ///< The Block that each cell is.
} AzBoardPiece;

/// The object must be a Block.
AzBlock *az_block(AzObject *object);

/// The block that fills a tile, or NULL.
AzBlock *az_block_on(const AzStage *stage, int tile);

/// The piece that a block is part of, with that block as its first cell.
void az_board_piece_of(const AzStage *stage, AzObjectId block, AzBoardPiece *piece);

/// Sets a piece gliding to where az_push has moved it. Its tiles change at once.
void az_board_piece_glide(AzStage *stage, const AzBoardPiece *piece, const AzCell *moved,
                          int direction);

/// Shows and sounds why a piece did not move.
void az_board_piece_refuse(AzStage *stage, const AzBoardPiece *piece, const AzPushResult *result);

/// Turns the block that is on a tile gold, until it is next pushed.
void az_block_seat(AzStage *stage, int tile);

bool az_any_block_glides(const AzStage *stage);
