// A map that is being edited. Once its text loads, a change that would not is refused. Until then
// it is broken: it takes any text, and has no game.
#pragma once

#include "editor/autosave.h"
#include "game/game.h"
#include "map/edit/edit.h"
#include "map/edit/undo.h"

/// One of `azimuth check`'s faults, and the item that it is about.
typedef struct AzFinding {
    AzItem item;
    AzSeverity severity;
    int line;
    size_t offset;
    char *message;
} AzFinding;

typedef AZ_ARRAY(AzFinding) AzFindings;

/// It must not move while it is open.
typedef struct AzOpenMap {
    AzMapFile file;
    AzAutosave autosave;
    const char *assets; ///< Borrowed.
    AzChanges changes;

    AzDocument document; ///< Its `text` is the map as it now stands.
    AzReport report;
    AzGame *game;        ///< At its start, where it stays. NULL while the map is broken.
    int broken_versions; ///< How many of the history's first versions do not load.
    AzPose eye; ///< The camera's pose. It is carried from each version of the world to the next.
    unsigned revision; ///< Goes up whenever there is a new game.
    AzFindings warnings;
    AzFindings errors; ///< Why it is broken, or why the last change was refused.

    char *before_group; ///< The text from before the group of edits that is open, or NULL.
} AzOpenMap;

/// `user_folder` may be NULL. It fails only if the file cannot be read, and then `errors` says why.
/// Close it either way.
bool az_open_map_open(AzOpenMap *map, const char *path, const char *assets,
                      const char *user_folder);
void az_open_map_close(AzOpenMap *map);

static inline const char *az_open_map_text(const AzOpenMap *map)
{
    return map->document.text.data;
}

static inline bool az_open_map_is_broken(const AzOpenMap *map)
{
    return !map->game;
}

static inline bool az_open_map_is_unsaved(const AzOpenMap *map)
{
    return strcmp(az_open_map_text(map), map->file.text) != 0;
}

/// Opens an edit. In a group it starts from the text before the group, and so takes the place of
/// the group's earlier edits, as each move of a drag does.
void az_open_map_begin_edit(const AzOpenMap *map, AzEdit *edit);

/// Opens an edit of the text as it stands, which adds to a group's earlier edits.
void az_open_map_begin_next_edit(const AzOpenMap *map, AzEdit *edit);

/// Closes the edit, and returns whether it was taken. Its `made` and `aside` can still be read.
bool az_open_map_apply_edit(AzOpenMap *map, AzEdit *edit);

/// Closes the edit, and returns whether it would be taken. Only `errors` changes.
bool az_open_map_try_edit(AzOpenMap *map, AzEdit *edit);

/// Takes a whole new text as one step.
bool az_open_map_replace(AzOpenMap *map, const char *text);

/// The edits between these two are a group, which is undone as one step.
void az_open_map_begin_group(AzOpenMap *map);
void az_open_map_end_group(AzOpenMap *map);

/// Undoes (−1) or redoes (1). Returns false if there is no such step.
bool az_open_map_step_history(AzOpenMap *map, int way);

/// Takes what the file now holds, as one step.
bool az_open_map_reload(AzOpenMap *map);

/// Goes on editing in another file, which holds the same text. It takes ownership of `file`, and
/// leaves it zeroed.
void az_open_map_switch_file(AzOpenMap *map, AzMapFile *file, const char *user_folder);

/// Makes the game afresh from the same text.
void az_open_map_rebuild_game(AzOpenMap *map);

/// A level of the text as it stands, for the caller to own. NULL if a texture has gone.
AzLevel *az_open_map_load_level(const AzOpenMap *map);
