#include "objects/types/push.h"

static AzSide side_of(const AzPushFloor *floor, int tile, int side)
{
    return floor->tiles ? floor->tiles[tile].sides[side] : az_tile_side(floor->world, tile, side);
}

// Returns false if there is no tile in that direction.
static bool step(const AzPushFloor *floor, AzCell cell, int direction, AzCell *next)
{
    AzSide way = side_of(floor, cell.tile, az_cell_side(cell, direction));
    if (way.beyond != AZ_BEYOND_TILE) {
        return false;
    }
    *next = az_cell_step(cell, direction, way);
    return true;
}

static int cell_on(const AzCell *cells, int count, int tile)
{
    for (int i = 0; i < count; i++) {
        if (cells[i].tile == tile) {
            return i;
        }
    }
    return AZ_NONE;
}

static bool is_taken(const AzPushFloor *floor, int tile)
{
    return (floor->tiles && floor->tiles[tile].wall) ||
           (floor->occupants && floor->occupants[tile] != AZ_NONE);
}

// A cell that was joined to that one and has not kept its place beside it, or AZ_NONE.
static int parted_from(const AzPushFloor *floor, const AzPieceShape *shape, const AzCell *moved,
                       int cell)
{
    for (int direction = 0; direction < AZ_SIDES; direction++) {
        int other = shape->joined[cell][direction];
        AzCell beside;
        if (other > cell && !(step(floor, moved[cell], direction, &beside) &&
                              az_cell_equal(beside, moved[other]))) {
            return other;
        }
    }
    return AZ_NONE;
}

static AzPushResult refuse(AzPushResult result, AzPushOutcome outcome)
{
    result.outcome = outcome;
    return result;
}

AzPushResult az_push(const AzPushFloor *floor, const AzPieceShape *shape, const AzCell *cells,
                     int cell, int side, AzCell *moved)
{
    AzPushResult result = {.outcome = AZ_PUSH_MOVES,
                           .direction = az_cell_direction(cells[cell], az_side_opposite(side)),
                           .other = AZ_NONE};
    int from = side_of(floor, cells[cell].tile, side).tile;
    for (result.cell = 0; result.cell < shape->count; result.cell++) {
        result.tile = AZ_NONE;
        if (!step(floor, cells[result.cell], result.direction, &moved[result.cell])) {
            return refuse(result, AZ_PUSH_NO_TILE);
        }
        result.tile = moved[result.cell].tile;
        if (result.tile == from) {
            return refuse(result, AZ_PUSH_ON_PUSHER);
        }
        if (is_taken(floor, result.tile) && cell_on(cells, shape->count, result.tile) == AZ_NONE) {
            return refuse(result, AZ_PUSH_OCCUPIED);
        }
    }
    for (result.cell = 0; result.cell < shape->count; result.cell++) {
        result.tile = moved[result.cell].tile;
        result.other = cell_on(moved, result.cell, result.tile);
        if (result.other == AZ_NONE) {
            result.other = parted_from(floor, shape, moved, result.cell);
        }
        if (result.other != AZ_NONE) {
            return refuse(result, AZ_PUSH_TORN_APART);
        }
    }
    result.cell = result.tile = AZ_NONE;
    return result;
}
