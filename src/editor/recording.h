// The solution that is recorded from the editor, which is saved only with a map that it solves.
//
// A win of the saved map goes straight to NAME.solution.json. A win of unsaved work is itself
// unsaved: it waits beside the autosave, and is saved or discarded with that work.
#pragma once

#include "editor/open_map.h"
#include "editor/status.h"

/// Where a win of the map as it stands is to be recorded, for the caller to free. NULL if
/// NAME.solution.json is some other kind of file, which a recording must not replace.
char *az_recording_path(const AzOpenMap *map, AzError *error);

/// Once the map has been saved at `map_path`: saves the unsaved solution beside it, if there is one
/// and it still wins. A copy of the map otherwise gets the original's. Returns false if that cannot
/// be written.
bool az_recording_save_unsaved(const AzOpenMap *map, const char *map_path, AzError *error);

void az_recording_discard_unsaved(const AzOpenMap *map);

/// Whether the saved solution, or without one the unsaved, fails to win the map as it stands.
bool az_recording_loses(const AzOpenMap *map);

/// Where the unsaved solution and the saved one would be, for the caller to release.
AzStrings az_recording_list_paths(const AzOpenMap *map);

/// Returns false, and says nothing, if there is no replay there.
bool az_recording_load(AzReplay *replay, const char *path);

/// Says that a win has been written to the path that az_recording_path gave.
void az_recording_announce(const AzOpenMap *map, const char *path, AzStatus *status);

/// Records a win that was not played, and says how that went.
void az_recording_keep(const AzOpenMap *map, const AzReplay *replay, AzStatus *status);
