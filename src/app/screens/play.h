// A level being played or watched, with its pause menu and the card that follows a win.
#pragma once

#include "app/app.h"

/// How a level stood when its screen closed.
typedef struct AzPlayOutcome {
    bool recorded; ///< A recording was written.
} AzPlayOutcome;

/// All but `path` and `level` may be zero. `path` and `start` are copied, and the other pointers
/// must outlast the screen.
typedef struct AzPlayDesc {
    const char *path;
    AzLevel *level; ///< Read from `path`. The screen takes ownership, even if it fails to open.
    const AzPose *start;    ///< Where the player starts, in place of where the map says.
    const AzReplay *replay; ///< It plays in place of the player.
    void (*on_replay_end)(const AzGame *game);
    const char *record_path;
    /// The editor is trying the map out. It earns no progress, is not reloaded from its file, and
    /// is recorded only if it is won.
    bool is_trial;
    /// For a puzzle that Endless made: the line to show in place of a chapter's title.
    const char *endless;
    const char *progress_name; ///< For a map that is not in the catalog: what a win is saved as.
    AzPlayOutcome *outcome;    ///< Filled when the screen closes.
} AzPlayDesc;

/// These open a level in place of the screens above `parent`. On failure they report why, and all
/// stays as it was.
bool az_play_screen_open(AzApp *app, const void *parent, const AzPlayDesc *desc);
bool az_play_screen_open_file(AzApp *app, const void *parent, const char *path);
