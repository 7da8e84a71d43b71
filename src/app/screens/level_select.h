// The list of levels: the chapters, and a picture of each map in the chosen one. The campaign's
// page also lists the examples, the player's own maps and the other packs, which have a page each.
#pragma once

#include "app/app.h"

/// Opens it in place of the screens above `parent`, at the map at `path`. If that is NULL or is not
/// listed, it opens at the level to continue with.
void az_level_select_screen_open(AzApp *app, const void *parent, const char *path);

/// Likewise, at the level to continue with in one of the catalog's packs.
void az_level_select_screen_open_pack(AzApp *app, const void *parent, int pack);
