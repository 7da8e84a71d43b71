// The menu of a level that is paused. Its owner supplies the items that concern the level, and the
// menu adds "Settings", "Controls" and "Quit".
#pragma once

#include "app/app.h"
#include "ui/menu.h"

typedef struct AzPausePage {
    AzPhrase chapter;
    const char *title;
    AzMenu menu; ///< Its ids must not be negative.
} AzPausePage;

typedef struct AzPauseDesc {
    void *owner; ///< The screen below.
    /// Asked for each frame, since the map may be reloaded meanwhile.
    AzPausePage (*describe)(const AzApp *app, const void *owner);
    /// Does what one of the owner's items says. The menu stays open unless this ends it.
    void (*choose)(AzApp *app, void *owner, int id);
} AzPauseDesc;

void az_pause_screen_open(AzApp *app, const AzPauseDesc *desc);
