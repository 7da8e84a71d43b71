// A level as the player has it: entering and leaving, its keys, its pause menu and its win.
#pragma once

#include "app/app.h"

/// If the map has errors they are shown, and all else stays as it was.
void az_level_enter(AzApp *app, const char *path);

/// Does nothing outside a level.
void az_level_leave(AzApp *app);

void az_level_reload(AzApp *app);

void az_level_advance(AzApp *app, int ticks);

/// Returns false if the event is for a menu instead.
bool az_level_handle(AzApp *app, const SDL_Event *event, AzAction action);

/// For the choices that only make sense in a level.
void az_level_choose(AzApp *app, AzChoice choice);

/// Whether the solution is playing, in place of the player.
bool az_level_is_watching(const AzApp *app);

AzChoice az_level_page(AzApp *app);
AzChoice az_level_pause_page(AzApp *app);

/// In the player's language. The title is never NULL.
AzTexts az_level_own_texts(const AzApp *app);
