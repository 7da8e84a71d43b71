// What is drawn round and over a level while it is played.
#pragma once

#include "objects/gui.h"
#include "objects/level.h"
#include "profile/progress.h"
#include "ui/menus.h"

typedef enum AzHudMode {
    AZ_HUD_PLAYING,
    AZ_HUD_RECORDING,
    AZ_HUD_WATCHING,
    AZ_HUD_REPLAY_OVER,
    AZ_HUD_REWINDING,
    AZ_HUD_AWAY,
} AzHudMode;

typedef struct AzHud {
    const char *chapter;
    AzTexts texts;
    const AzGui *gui;
    AzHudMode mode;
    double seconds; ///< Since the start, or the last restart.
    bool hint_shown;
    bool won;
    AzLesson lesson; ///< The control to teach now, or AZ_LESSON_COUNT.
    unsigned legend; ///< The pieces to name, as AzLesson bits.
} AzHud;

/// Returns the action whose button is under the pointer, or AZ_ACTION_COUNT.
AzAction az_hud_draw(const AzUi *ui, const AzHud *hud, const AzView *view);

/// The card that follows a win. `offers` is as for az_menu_buttons.
AzChoice az_hud_win(AzUi *ui, AzFocus *focus, const AzView *view, const char *heading,
                    const char *remark, unsigned offers);

/// A panel along the bottom that says what went wrong.
void az_hud_draw_problem(const AzUi *ui, const char *text);
