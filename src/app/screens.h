// The game's two screens, the menu and a level: what keys do in each, and what each shows.
#pragma once

#include "app/session.h"
#include "app/table.h"
#include "ui/inspect.h"
#include "ui/menu.h"

typedef struct AzScreens {
    const AzData *data;
    AzScreen screen; ///< The main loop keeps it up to date.
    AzMenu menu;
    AzTable table; ///< In the menu, the chosen map.
    int shown;     ///< The menu's entry that is on the table, or AZ_NONE.
    AzSession session;
    AzInspector inspector;
    bool playing, hint_shown, quit;
} AzScreens;

/// Needs a current OpenGL context. Starts in the menu.
void az_screens_open(AzScreens *screens, const AzData *data);

void az_screens_close(AzScreens *screens);

/// Mouse positions must be in the framebuffer's pixels.
void az_screens_handle(AzScreens *screens, const SDL_Event *event);

/// Lets that many ticks of real time pass.
void az_screens_advance(AzScreens *screens, int ticks);

/// `lag` is how much of the last tick lies in the future, from 0 to 1.
void az_screens_draw(AzScreens *screens, AzRenderer *renderer, AzCanvas *canvas, double lag);

/// Writes the window's title.
void az_screens_title(const AzScreens *screens, char *title, size_t size);
