// Loading a map file. docs/maps.md describes the format.
#pragma once

#include "base/file.h"
#include "document/report.h"
#include "map/limits.h"
#include "objects/level.h"

/// Returns NULL if the map has errors. Either way `report`, which starts zeroed, gets every fault.
/// Textures are looked for beside `path`, then in `assets_folder`.
AzLevel *az_map_load(const char *path, const char *assets_folder, AzReport *report);

/// The same for a file whose content is already in memory. An editor does this for every change, so
/// it reads only the headers of PNG and JPEG textures.
AzLevel *az_map_parse(const char *path, AzBytes bytes, const char *assets_folder, AzReport *report);

/// The text of the same world as plain patches and seams, for the caller to free; NULL after
/// errors. If `bytes` is zeroed, the file is read.
char *az_map_expand(const char *path, AzBytes bytes, const char *assets_folder, AzReport *report);
