// The editor as a screen: it passes on events and frames, and plays the map when asked to.
#pragma once

#include "app/app.h"
#include "editor/editor.h"

/// Opens a map's file in place of the screens above `parent`. `game` is that map being played: the
/// editor starts where its player is, and leaving plays the map again. If it is NULL, leaving
/// quits. On failure all stays as it was.
bool az_edit_screen_open(AzApp *app, const void *parent, const char *path, const AzGame *game,
                         AzError *error);

/// The same, but leaving it only goes back to `parent`.
bool az_edit_screen_open_from_menu(AzApp *app, const void *parent, const char *path,
                                   AzError *error);

/// The editor that is open, or NULL.
AzEditor *az_edit_screen_editor(const AzApp *app);
