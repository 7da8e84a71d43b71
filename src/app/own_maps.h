// Bringing maps and packs into the player's own folder, which the menus call Your Maps.
#pragma once

#include "app/app.h"

/// Fails if the player has no such folder.
bool az_own_maps_require_folder(const AzApp *app, AzError *error);

/// Copies a map there with its solution and pictures, unless the same is there already. Returns the
/// copy's path for the caller to free, or NULL.
char *az_own_maps_keep(const AzApp *app, const char *map, AzError *error);

/// Tells the player that what was at `path` is now at `copy`, and if its name was taken, the new
/// one.
void az_own_maps_tell_kept(AzApp *app, const char *path, const char *copy);

/// As az_own_maps_keep, and tells the player how it went.
char *az_own_maps_keep_and_tell(AzApp *app, const char *map);

/// Opens the editor in place of the screens above `parent`, or reports why not. A map of the game's
/// own, of a zip or of a link is first copied. With a `game` of that map, leaving the editor plays
/// it again.
bool az_own_maps_edit(AzApp *app, const void *parent, const char *map, const AzGame *game);

/// Lists a pack, and returns its index in the catalog or AZ_NONE. A zip is copied there first.
int az_own_maps_install_pack(AzApp *app, const char *path, AzError *error);
