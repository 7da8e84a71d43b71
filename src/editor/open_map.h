// A map that is being edited. Its text always loads: a change that would not is refused.
#pragma once

#include "editor/map_file.h"
#include "game/game.h"
#include "map/edit/edit.h"
#include "map/edit/undo.h"

/// One of `azimuth check`'s faults, and the thing that it is about.
typedef struct AzFinding {
    AzItem thing;
    AzSeverity severity;
    int line;
    char *message;
} AzFinding;

typedef AZ_ARRAY(AzFinding) AzFindings;

/// It must not move while it is open.
typedef struct AzOpenMap {
    AzMapFile source;
    const char *assets; ///< Borrowed.
    AzChanges changes;

    AzDocument document; ///< Its `text` is the map as it now stands.
    AzReport report;
    AzGame *game; ///< At its start, where it stays.
    AzPose eye;   ///< Keeps its place from each version of the world to the next.
    unsigned revision;
    AzFindings warnings;
    AzFindings errors; ///< Why the last change was refused. Empty if it was not.

    char *gesture; ///< The text before a run of edits that make one step, or NULL.
} AzOpenMap;

/// `user_folder` may be NULL. On failure `errors` says why. Close it either way.
bool az_open_map_open(AzOpenMap *work, const char *path, const char *assets,
                      const char *user_folder);
void az_open_map_close(AzOpenMap *work);

static inline const char *az_open_map_text(const AzOpenMap *work)
{
    return work->document.text.data;
}

static inline bool az_open_map_is_unsaved(const AzOpenMap *work)
{
    return strcmp(az_open_map_text(work), work->source.text) != 0;
}

/// Opens an edit. In a gesture it starts from the text that the gesture did.
void az_open_map_begin(const AzOpenMap *work, AzEdit *edit);

/// Closes the edit, and returns whether it was taken. Its `made` and `aside` can still be read.
bool az_open_map_finish(AzOpenMap *work, AzEdit *edit);

/// Takes a whole new text as one step.
bool az_open_map_replace(AzOpenMap *work, const char *text);

/// The edits between these two, such as those of a drag, are undone as one.
void az_open_map_begin_gesture(AzOpenMap *work);
void az_open_map_end_gesture(AzOpenMap *work);

/// Undoes (−1) or redoes (1). Returns false if there is no such step.
bool az_open_map_step(AzOpenMap *work, int way);

/// Takes what the file now holds, as one step.
bool az_open_map_reload(AzOpenMap *work);

/// Makes the game afresh from the same text.
void az_open_map_renew(AzOpenMap *work);

/// A level of the text as it stands, for the caller to own. NULL if a texture has gone.
AzLevel *az_open_map_level(const AzOpenMap *work);
