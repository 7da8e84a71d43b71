// One of the player's packs: its texts, its levels in order, and exporting it.
#pragma once

#include "app/picture_grid.h"

/// `pack` is the catalog's.
void az_pack_page_open(AzApp *app, int pack);

/// Runs a grid of all of a pack's levels, and opens the page of one that is chosen.
void az_pack_levels_run(AzApp *app, AzPictureGrid *grid, int pack, AzRect area);
