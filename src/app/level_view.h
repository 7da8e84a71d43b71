// Showing a loaded level: its picture, as the settings have it, and its sound.
#pragma once

#include "app/app.h"

/// Completes a view whose size, radius and projection are left out, so that it fills `area`. It
/// sees `farther` times as far as usual.
AzView az_level_view(const AzApp *app, const AzLoadedLevel *loaded, AzRect area, double farther,
                     AzView view);

void az_level_view_draw(AzApp *app, AzLoadedLevel *loaded, const AzView *view);

/// Fills the room beside a menu. `lag` is as in AzView.
void az_level_view_draw_beside_menu(AzApp *app, AzLoadedLevel *loaded, double lag);

/// Sets the app's `audio` to all that the level sounds like.
void az_level_view_listen(AzApp *app, AzLoadedLevel *loaded);

/// Sets only the drone, for a level that is seen beside a menu.
void az_level_view_listen_beside_menu(AzApp *app, AzLoadedLevel *loaded);
