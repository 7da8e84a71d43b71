// What is drawn round and over a level while it is played.
#pragma once

#include "objects/gui.h"
#include "objects/legend.h"
#include "ui/widgets.h"

typedef enum AzHudMode {
    AZ_HUD_PLAYING,
    AZ_HUD_RECORDING,
    AZ_HUD_WATCHING,
    AZ_HUD_REPLAY_OVER,
    AZ_HUD_REWINDING,
    AZ_HUD_AWAY,
} AzHudMode;

/// A prompt that teaches a control.
typedef struct AzHudLesson {
    const char *name;   ///< The language files have "lesson.NAME". NULL for no prompt.
    AzAction first_key; ///< It shows the keys of `key_count` actions, from this one on.
    int key_count;
} AzHudLesson;

typedef struct AzHud {
    const char *chapter;
    AzTexts texts;
    const AzGui *gui;
    AzHudMode mode;
    double seconds; ///< Since the start, or the last restart.
    bool hint_shown;
    bool won, dead;
    AzHudLesson lesson;
    const AzLegend *legend; ///< The pieces to explain, of which the first few show. May be NULL.
} AzHud;

/// Returns the action whose button is under the pointer, or AZ_NO_ACTION.
AzAction az_hud_draw(const AzUi *ui, const AzHud *hud, const AzView *view);

/// Draws the card that follows a win, and returns the room for its buttons.
AzRect az_hud_draw_win(const AzUi *ui, const AzView *view, const char *heading, const char *remark,
                       int button_count);

/// A panel along the bottom that says what went wrong.
void az_hud_draw_problem(const AzUi *ui, const char *text);
