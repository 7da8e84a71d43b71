// What a grid of pictures shows and says of the catalog's maps and packs.
#pragma once

#include "app/picture_grid.h"

/// A `describe` for the catalog's maps.
AzPictureCell az_describe_map(AzApp *app, int map);

/// The same, and the first of each chapter of a pack is marked with that chapter's title.
AzPictureCell az_describe_pack_map(AzApp *app, int map);

/// Its author, its description and any fault in it.
AzPhrase az_describe_pack(const AzApp *app, int pack);
