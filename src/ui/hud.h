// What is drawn round a level while it is played.
#pragma once

#include "objects/gui.h"
#include "ui/cards.h"
#include "ui/play_layout.h"

typedef enum AzHudMode {
    AZ_HUD_PLAYING,
    AZ_HUD_RECORDING,
    AZ_HUD_WATCHING,
    AZ_HUD_REPLAY_OVER,
    AZ_HUD_REWINDING,
    AZ_HUD_AWAY,
} AzHudMode;

typedef struct AzHud {
    const char *chapter, *title;
    AzHudMode mode;
    double seconds;                           ///< Since the start, or the last restart.
    AzKeyButton buttons[AZ_MOST_KEY_BUTTONS]; ///< For the actions that would do something now.
    int button_count;
} AzHud;

/// With a `label` of NULL it goes by the action's name.
static inline void az_hud_add_button(AzHud *hud, AzAction action, const char *label)
{
    hud->buttons[hud->button_count++] = (AzKeyButton){action, label};
}

/// Draws the title, the clock and, except for fingers, the buttons. Returns the room that is left
/// for messages.
AzCards az_hud_draw(const AzUi *ui, const AzHud *hud, const AzPlayLayout *layout);

/// Draws the gauge and the timer round the bezel.
void az_hud_draw_dials(const AzUi *ui, const AzGui *gui, const AzView *view);

/// Says, just outside the disc, what "use" would do. Returns whether the pointer is on that.
bool az_hud_draw_offer(const AzUi *ui, AzOffer offer, const AzView *view);

/// What "use" would do, in a word.
const char *az_hud_offer_text(const AzUi *ui, AzOffer offer);

/// A panel along the bottom that says what went wrong. Returns its place, or one of no width if it
/// has more pages.
AzRect az_hud_draw_problem(const AzUi *ui, const char *text);
