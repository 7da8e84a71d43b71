// Showing a loaded level: its picture, as the settings have it, and its sound.
#pragma once

#include "app/app.h"

/// Fills the window. `effects` is a view with its size, radius and projection left out. Returns the
/// whole view.
AzView az_level_view_draw(AzApp *app, AzLoadedLevel *loaded, AzView effects);

/// Fills the room beside a menu. `lag` is as in AzView.
void az_level_view_draw_beside_menu(AzApp *app, AzLoadedLevel *loaded, double lag);

/// Sets the app's mood to all that the level sounds like.
void az_level_view_listen(AzApp *app, AzLoadedLevel *loaded);

/// Sets only the drone, for a level that is seen beside a menu.
void az_level_view_listen_beside_menu(AzApp *app, AzLoadedLevel *loaded);
