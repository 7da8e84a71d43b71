// Pictures that cover a tile exactly, in any curvature.
#pragma once

#include "physics/object.h"

/// A picture is this much wider than its tile, so that no floor shows between two that touch.
#define AZ_TILE_PICTURE_SCALE 1.02

/// Gives an object's picture the size and shape of a tile.
void az_fit_to_tile(AzObject *object, const AzTileGrid *grid);

/// The part to show of a sheet of 4 × 4 pictures, for an object that runs on into its neighbours.
/// `joins` has a bit for each direction of its frame in which it does. Each picture on the sheet
/// runs on in the same way: the first row and column stand alone, and the other three are one.
AzCrop az_joined_crop(unsigned joins);
