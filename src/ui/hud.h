// What is drawn round and over a level while it is played.
#pragma once

#include "ui/layout.h"

typedef struct AzHud {
    const char *title;
    const char *hint; ///< NULL if there is none.
    bool hint_shown;
    bool won;
    bool has_next; ///< Another map follows this one.
} AzHud;

void az_hud_draw(const AzHud *hud, AzCanvas *canvas, const AzView *view);

/// A panel along the bottom that says what went wrong.
void az_hud_draw_problem(AzCanvas *canvas, AzScreen screen, const char *text);
