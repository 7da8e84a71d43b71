// When the map is saved, reloaded, autosaved and recovered, and the questions that go with that.
#pragma once

#include "base/watch.h"
#include "editor/recording.h"
#include "editor/workspace.h"

typedef struct AzSaving {
    const char *user_folder, *own_maps; ///< As in AzEditorDesc.
    AzWatch watch;                      ///< Of the map's file.
    bool file_is_broken;                ///< Someone else has left it so that it does not load.
    unsigned autosaved_revision;
    char *recovered;              ///< Work from before a crash, until it has been asked about.
    AzEditorRequest after_saving; ///< What to ask of the host once the work is saved or discarded.
} AzSaving;

/// Call it before the map is read, so that no change to the file is missed.
void az_saving_open(AzSaving *saving, const AzEditorDesc *desc);

/// Autosaves for the last time.
void az_saving_close(AzSaving *saving, AzWorkspace *workspace);

/// Asks about work that an earlier editor of this map left unsaved, if there is any.
void az_saving_offer_recovery(AzSaving *saving, AzWorkspace *workspace);

/// Asks first if someone else has changed the file.
void az_saving_save(AzSaving *saving, AzWorkspace *workspace);

/// Asks for a name, and goes on editing in a new file of that name.
void az_saving_save_as(AzSaving *saving, AzWorkspace *workspace);

/// Passes on a request to leave or to quit, once unsaved work has been asked about.
void az_saving_ask_before(AzSaving *saving, AzWorkspace *workspace, AzEditorRequest request);

/// Acts on the answer to any of these questions.
void az_saving_answer(AzSaving *saving, AzWorkspace *workspace, AzAnswer answer);

/// Reloads a file that has changed, unless there is unsaved work. Returns whether it had changed.
bool az_saving_follow_file(AzSaving *saving, AzWorkspace *workspace, double now);

/// Keeps unsaved work safe from a crash, if it has changed since the last call.
void az_saving_autosave(AzSaving *saving, AzWorkspace *workspace);
