// Saving, and following the file while someone else changes it.
#pragma once

#include "editor/editor.h"

/// Asks first if the file has changed, unless `overwrite`. Once it is saved, `wish` is `then`.
void az_editor_save(AzEditor *editor, AzWish then, bool overwrite);

/// Saves a new file among the player's own maps, and goes on editing that.
void az_editor_save_copy(AzEditor *editor);

/// Takes what the file now holds, as a step that can be undone.
void az_editor_reload(AzEditor *editor);

/// Reloads a file that has changed, unless there is unsaved work. Returns whether it had changed.
bool az_editor_watch_file(AzEditor *editor);

/// Keeps unsaved work safe from a crash, if it has changed.
void az_editor_shelter(AzEditor *editor);

/// Answers the question about work from before a crash.
void az_editor_recover(AzEditor *editor, bool restore);

/// Lets unsaved work go, on the way out.
void az_editor_discard(AzEditor *editor);
