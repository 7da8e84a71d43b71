#include "app/play/advance.h"

#include "app/play/input.h"
#include "app/profile.h"

static void note_win(AzApp *app, AzPlay *play)
{
    play->won_at = app->clock.seconds;
    play->win_focus = (AzFocus){0};
    app->ui.page = 0;
    if (play->session.replay) {
        return;
    }
    play->ever_won = true;
    play->tools.atlas.withheld = false;
    const char *name = play->progress_name;
    if (play->map != AZ_NONE) {
        az_tutorial_note_win(&play->tutorial);
        name = app->catalog.maps.items[play->map].name;
    }
    if (name) {
        az_progress_solve(&app->progress, name);
        az_profile_save_progress(app);
    }
}

void az_play_advance(AzApp *app, AzPlay *play, double seconds)
{
    int ticks = az_clock_take_ticks(&app->clock, app->settings.half_speed ? seconds / 2 : seconds);
    az_play_follow_pointer(app, play);
    az_touch_controls_update(&play->touches, &app->input.fingers);
    az_tutorial_note_swipes(&play->tutorial, play->touches.swipes);
    play->session.steering.by_tiles = play->tools.is_pure_board && app->settings.tile_steps;
    if (!az_play_tools_hold_time(&play->tools)) {
        az_session_advance(&play->session, play->level.game, ticks);
        az_tutorial_note_walk(&play->tutorial, az_length2(app->input.controls.move) * ticks);
    }
    az_play_tools_advance(&play->tools, app, seconds);
    if (az_play_is_won(play) && !play->was_won) {
        note_win(app, play);
    }
    play->was_won = az_play_is_won(play);
}
