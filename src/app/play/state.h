// What the parts of the playing screen share. Only they include this.
#pragma once

#include "app/play/changes.h"
#include "app/play/tools.h"
#include "app/play/touch_controls.h"
#include "app/play/tutorial.h"
#include "app/screens/play.h"
#include "ui/list.h"

/// The disc closes over this many seconds when a won level is left.
#define AZ_CLOSING_SECONDS 0.2

#define AZ_NOTE_SECONDS 4

/// Times are on the app's clock.
typedef struct AzPlay {
    AzLoadedLevel level;
    AzSession session;
    AzPlayTools tools;
    AzTutorial tutorial;
    AzPlayChanges changes;

    int map; ///< In the catalog, or AZ_NONE if winning it earns no progress.
    bool is_trial;
    const char *endless, *progress_name; ///< As in AzPlayDesc.
    AzPlayOutcome *outcome;

    bool was_won;  ///< In the last frame.
    bool ever_won; ///< By the player.
    double won_at;
    AzFocus win_focus;

    double opened_at;
    int leaving_by; ///< The AzLevelItem that is chosen once the disc has closed, or AZ_NONE.
    double left_at;

    AzAction pointed; ///< The button that the pointer is on, or AZ_NO_ACTION.
    bool on_card;     ///< The pointer is on a card.

    AzTouchControls touches;
    AzPlayLayout layout;                  ///< As it was last drawn,
    AzActionPlaces buttons, card_buttons; ///< and the buttons for fingers that it had.

    bool wants_reload, wants_screenshot;
    AzPhrase note;
    double noted_at;
} AzPlay;

static inline bool az_play_is_won(const AzPlay *play)
{
    return az_play_tools_see_win(&play->tools);
}

static inline bool az_play_shows_note(const AzApp *app, const AzPlay *play)
{
    return *play->note.text && app->clock.seconds - play->noted_at < AZ_NOTE_SECONDS;
}

/// Says something beside the disc for a few seconds.
static inline void az_play_show_note(const AzApp *app, AzPlay *play, AzPhrase note)
{
    play->note = note;
    play->noted_at = app->clock.seconds;
}
