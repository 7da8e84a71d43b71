// The editor as a page of the game: going into it, trying the map out, and coming back.
#pragma once

#include "app/app.h"

/// Opens the map's file. On failure `error` says why, and all else stays as it was.
bool az_editing_open(AzApp *app, const char *path, AzError *error);

/// From a level: back to the editor if that is where it came from, and otherwise into a new one.
void az_editing_enter(AzApp *app);

/// Closes the editor, unless it has unsaved work, which it then points out.
bool az_editing_close(AzApp *app);

/// Quits, once unsaved work has been asked about.
void az_editing_quit(AzApp *app);

void az_editing_page(AzApp *app);
