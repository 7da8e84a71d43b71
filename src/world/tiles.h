// Tiles: square pieces of floor, and which lies beyond each side of which.
//
// A flat patch may be a grid of tiles, and a curved one a single tile. They are numbered through
// the whole world by patch, and within a patch row by row from the north-west. A tile's frame is
// its patch's, carried to its centre.
#pragma once

#include "world/world.h"

/// A tile's sides, by their bearing in quarter turns.
enum {
    AZ_SIDE_EAST,
    AZ_SIDE_NORTH,
    AZ_SIDE_WEST,
    AZ_SIDE_SOUTH,
    AZ_SIDES
};

typedef enum AzBeyond {
    AZ_BEYOND_NOTHING, ///< The floor ends, or a wall runs across the middle of the side.
    /// Floor that a small body may reach but a tile cannot slide onto: it has no tiles, or they are
    /// out of line, or a wall takes up part of the way.
    AZ_BEYOND_FLOOR,
    AZ_BEYOND_TILE,
} AzBeyond;

/// What lies beyond one side of a tile.
typedef struct AzSide {
    AzBeyond beyond;
    AzLinkId link; ///< The one that is crossed on the way out, or AZ_NONE.
    int tile;      ///< AZ_NONE unless a tile is beyond. Only then do the next two mean anything.
    int side;      ///< Of that tile: the way back.
    bool mirror;   ///< What crosses has the other hand in that tile's frame.
} AzSide;

/// A frame at the centre of a tile, and square to it.
typedef struct AzCell {
    int tile;
    int turns; ///< The side that its v1 points at.
    int hand;  ///< 1, or −1 if it is mirrored.
} AzCell;

int az_tile_count(const AzWorld *world);

AzPatchId az_tile_patch(const AzWorld *world, int tile);

/// The tile that a pose is on, or AZ_NONE. On a border it is either.
int az_tile_at(const AzWorld *world, const AzPose *pose);

/// With the world's walls and links as they are now. It takes a short walk to find out.
AzSide az_tile_side(const AzWorld *world, int tile, int side);

/// How far a point of the tile's patch is from the tile, and 0 on it. `nearest` gets the tile's
/// nearest point.
double az_tile_distance(const AzWorld *world, int tile, AzVec3 point, AzVec3 *nearest);

/// Counter-clockwise from the south-west, in the tile's patch.
void az_tile_corners(const AzWorld *world, int tile, AzVec3 corners[AZ_SIDES]);

AzPose az_cell_pose(const AzWorld *world, AzCell cell);

/// The cell that is nearest to a pose. Its tile is AZ_NONE if the pose is on none.
AzCell az_cell_at(const AzWorld *world, const AzPose *pose);

static inline AzPose az_tile_pose(const AzWorld *world, int tile)
{
    return az_cell_pose(world, (AzCell){.tile = tile, .hand = 1});
}

static inline const AzTileGrid *az_tile_grid(const AzWorld *world, int tile)
{
    return &az_world_patch(world, az_tile_patch(world, tile))->tiles;
}

/// The object that fills a tile, or AZ_NONE.
static inline AzObjectId az_tile_occupant(const AzWorld *world, int tile)
{
    return tile != AZ_NONE && tile < world->occupants.count ? world->occupants.items[tile]
                                                            : AZ_NONE;
}

/// Any number of quarter turns, as from 0 to 3.
static inline int az_quarters(int turns)
{
    return (turns % AZ_SIDES + AZ_SIDES) % AZ_SIDES;
}

static inline int az_side_opposite(int side)
{
    return az_quarters(side + 2);
}

/// The side of its tile that lies in a direction, given in quarter turns in the cell's own frame.
static inline int az_cell_side(AzCell cell, int direction)
{
    return az_quarters(cell.turns + cell.hand * direction);
}

/// The inverse of az_cell_side.
static inline int az_cell_direction(AzCell cell, int side)
{
    return az_quarters(cell.hand * (side - cell.turns));
}

/// Carries a cell one tile in a direction of its own frame. `way` is the side of its tile that lies
/// in that direction, and has a tile beyond it.
static inline AzCell az_cell_step(AzCell cell, int direction, AzSide way)
{
    int hand = way.mirror ? -cell.hand : cell.hand;
    return (AzCell){way.tile, az_quarters(az_side_opposite(way.side) - hand * direction), hand};
}

static inline bool az_cell_equal(AzCell a, AzCell b)
{
    return a.tile == b.tile && a.turns == b.turns && a.hand == b.hand;
}
