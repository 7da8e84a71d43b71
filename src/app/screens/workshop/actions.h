// What the workshop's pages do to the player's files. `map` and `pack` are the catalog's.
//
// Each function reports its own failure and refreshes the catalog, which renumbers everything. One
// that returns a path returns it for the caller to free, or else NULL. None replaces a file.
#pragma once

#include "app/app.h"

/// Whether it is a folder of the player's, whose list could be read.
bool az_workshop_can_change(const AzCatalog *catalog, int pack);

char *az_workshop_new_map(AzApp *app, const char *starter, const char *title);
char *az_workshop_new_pack(AzApp *app, const char *title);

/// A copy among the player's own maps.
char *az_workshop_save_as(AzApp *app, int map, const char *title);

/// The file is renamed too, unless it is in a pack, whose players' progress goes by its name.
char *az_workshop_rename(AzApp *app, int map, const char *title);

/// Moves one of the player's own maps into the pack in that folder, or a pack's level back out.
char *az_workshop_put_in_pack(AzApp *app, const char *map_path, const char *pack_folder);
char *az_workshop_take_out(AzApp *app, int map);

/// These move it to removed/ in the player's folder.
bool az_workshop_remove_map(AzApp *app, int map);
bool az_workshop_remove_pack(AzApp *app, int pack);

/// A browser gives the player no way into that folder, so there the workshop brings it all back.
bool az_workshop_can_restore(const AzApp *app);
void az_workshop_restore(AzApp *app);

/// For a change that has been made by other means.
void az_workshop_finish(AzApp *app, bool done, const AzError *error);
