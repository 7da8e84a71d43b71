// A map's files as one thing: the map, its solution, and the pictures that lie with it.
//
// Nothing here replaces a file. Each path or name that is returned is the caller's to free, and a
// function that returns NULL has failed and has changed nothing.
#pragma once

#include "base/file.h"
#include "objects/level.h"

/// Whether the name is one that a map has: it ends in ".json", and is not a solution's.
bool az_is_map_name(const char *path);

/// As az_map_load, but only the first error is told, and no warning.
AzLevel *az_map_file_load(const char *path, const char *assets_folder, AzError *error);

/// A name for a file that any system accepts: "My Room?" gives "my-room".
char *az_file_stem_for(const char *title);

/// The first of STEM, STEM-2 and so on, with the extension, that nothing in the folder has or would
/// be taken to belong to.
char *az_unused_path(const char *folder, const char *stem, const char *extension);

/// Copies any file into the folder, unless a copy that this made is there already.
char *az_file_copy_once(const char *path, const char *folder, const char *extension,
                        AzError *error);

/// The texture's file, from the folder of the map at `map`. NULL for one of the game's own. It is
/// borrowed from the texture.
const char *az_texture_beside_map(const AzTexture *texture, const char *map);

typedef struct AzMapCopyDesc {
    const char *map;
    const char *folder;
    const char *stem; ///< For the new file's name. NULL keeps the map's own.
    const char *assets_folder;
    bool reuses_copy; ///< A copy with the same text that is there already will do.
} AzMapCopyDesc;

/// A map with errors is copied without its pictures, since they cannot be known.
char *az_map_files_copy(const AzMapCopyDesc *desc, AzError *error);

/// For one that has been copied. Its pictures stay, since other maps may use them.
void az_map_files_remove(const char *map);

/// Copies it, and then removes it.
char *az_map_files_move(const AzMapCopyDesc *desc, AzError *error);

/// Changes the title that is shown in that language, and leaves the rest of the text as it is.
bool az_map_file_set_title(const char *map, const char *language, const char *title,
                           AzError *error);
