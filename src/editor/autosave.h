// The copy of unsaved work that outlives a crash.
//
// It lies in unsaved/ in the user's folder. Each editor that has a map open locks an autosave of
// its own, so work that is found there on opening has been left by an editor that is no longer
// running.
#pragma once

#include "base/lock.h"
#include "editor/map_file.h"

/// Starts zeroed, keeping nothing.
typedef struct AzAutosave {
    char *path; ///< NULL if there is nowhere to keep work.
    AzLock lock;
} AzAutosave;

/// Takes an autosave of that map which no other editor has: one with work in it, if there is one.
/// `user_folder` may be NULL.
void az_autosave_open(AzAutosave *autosave, const char *map_path, const char *user_folder);

/// Keeps the text, or clears the autosave if the text is what the file holds.
bool az_autosave_write(const AzAutosave *autosave, const AzMapFile *file, const char *text,
                       AzError *error);

void az_autosave_clear(const AzAutosave *autosave);

/// The text that was kept, for the caller to free. NULL if there is none, or it is the file's.
char *az_autosave_read(const AzAutosave *autosave, const AzMapFile *file);

/// Takes the file to be what it was when the kept work began, so that a change since is noticed.
void az_autosave_restore_base(const AzAutosave *autosave, AzMapFile *file);

/// Renames the kept work, so that later work does not take its place. Returns where it now is, for
/// the caller to free.
char *az_autosave_set_aside(const AzAutosave *autosave, const AzMapFile *file);

/// What was kept stays.
void az_autosave_close(AzAutosave *autosave);
