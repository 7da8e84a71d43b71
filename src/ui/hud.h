// What is drawn round and over a level while it is played.
#pragma once

#include "ui/layout.h"

typedef enum AzHudMode {
    AZ_HUD_PLAYING,
    AZ_HUD_RECORDING,
    AZ_HUD_WATCHING,
    AZ_HUD_REPLAY_OVER,
    AZ_HUD_REWINDING,
} AzHudMode;

typedef struct AzHud {
    const char *title;
    const char *hint; ///< NULL if there is none.
    bool hint_shown;
    bool won;
    bool has_next; ///< Another map follows this one.
    bool can_use;
    AzHudMode mode;
    double seconds; ///< Since the start, or the last restart.
} AzHud;

void az_hud_draw(const AzHud *hud, AzCanvas *canvas, const AzView *view);

/// A panel along the bottom that says what went wrong.
void az_hud_draw_problem(AzCanvas *canvas, AzScreen screen, const char *text);
