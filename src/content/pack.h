// A pack of levels: a folder, or a zip of one.
//
// A zip is unpacked into a temporary folder, so the rest of the game sees only ordinary files.
#pragma once

#include "content/pack_list.h"

/// Starts zeroed.
typedef struct AzPack {
    char *path;   ///< Of the zip or the folder.
    char *folder; ///< Where its files are. NULL for a zip that has not been unpacked.
    bool is_zip;
    bool is_trusted; ///< Set this for the game's own, which may be installed as links.
    AzPackList list;
    char *prefix; ///< The folder within the zip that has pack.json: "" or "loops/".
} AzPack;

/// Whether the path is meant as a pack and not as a map: a folder, a .zip or a pack's pack.json.
bool az_is_pack(const char *path);

/// Reads the list of levels, and no more. Returns false if there is none to be had. Otherwise the
/// faults in `report` cost only the entries that have them. Close it even if this fails.
bool az_pack_open(AzPack *pack, const char *path, AzReport *report);

/// What progress calls it, for the caller to free: its id, or else its author and title. So
/// progress outlives a new version of the pack, or a new name for its file.
char *az_pack_id(const AzPack *pack);

/// Makes sure that the pack has its `folder`.
bool az_pack_unpack(AzPack *pack, AzError *error);

/// The path of a level's map, for the caller to free. NULL if that is not a file, or if it or its
/// solution is a link that leads out. The pack must have its `folder`.
char *az_pack_level_path(const AzPack *pack, int level, AzError *error);

/// Removes what was unpacked, and leaves it zeroed.
void az_pack_close(AzPack *pack);
