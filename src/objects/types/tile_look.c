#include "objects/types/tile_look.h"

#include "world/tiles.h"

#define SHEET_SIDE 4

void az_fit_to_tile(AzObject *object, const AzTileGrid *grid)
{
    object->radius = grid->half;
    object->look.mesh = grid->mesh;
    object->look.side = grid->mesh == AZ_NONE ? AZ_TILE_PICTURE_SCALE * grid->edge : 0;
}

static int place_in_sheet(unsigned joins, int before, int after)
{
    bool runs_on = (joins & 1U << after) != 0;
    if (joins & 1U << before) {
        return runs_on ? 2 : 3;
    }
    return runs_on ? 1 : 0;
}

AzCrop az_joined_crop(unsigned joins)
{
    double margin = (AZ_TILE_PICTURE_SCALE - 1) / 2;
    AzVec2 corner = {place_in_sheet(joins, AZ_SIDE_WEST, AZ_SIDE_EAST) - margin,
                     place_in_sheet(joins, AZ_SIDE_SOUTH, AZ_SIDE_NORTH) - margin};
    double side = AZ_TILE_PICTURE_SCALE / SHEET_SIDE;
    return (AzCrop){az_scale2(corner, 1.0 / SHEET_SIDE), {side, side}};
}
