#include "app/play/changes.h"

#include "app/play/state.h"

// It leaves out the count of ticks, and the lists that scripts keep: a record of the player's
// inputs grows even while nothing happens.
static uint64_t hash_world(const AzGame *game)
{
    AzState visible = game->stage.state;
    visible.tick = visible.lists.count = 0;
    AzHash hash = {az_state_hash(&visible)};
    az_hash_bits(&hash, game->stage.sounds.count);
    return hash.value;
}

static uint64_t hash_cards(const AzApp *app, const AzPlay *play)
{
    AzHash hash = {0};
    AZ_HASH(&hash, play->tools.hints.adviser.state, play->session.ended,
            az_play_shows_note(app, play), az_tutorial_period(&play->level.game->stage),
            az_min(play->tools.trails.loop_seconds, 1));

    // The timeline goes on looking ahead, and a mouse that is left alone stops aiming.
    const AzTimeline *timeline = &play->tools.scrubber.timeline;
    AZ_HASH(&hash, timeline->last, timeline->coming.count,
            az_length2(app->input.controls.pointer_aim) > 0);
    return hash.value;
}

static void run_ambient_clock(const AzApp *app, AzPlay *play)
{
    bool is_held = az_play_tools_hold_time(&play->tools);
    double lag = is_held ? 0 : az_session_lag(&play->session, app->clock.ahead);
    double shown = (play->level.game->stage.state.tick - lag) * AZ_TICK_SECONDS;
    play->level.ambient_seconds +=
        app->redraw.ambient_speed * (shown - play->changes.shown_seconds);
    play->changes.shown_seconds = shown;
}

void az_play_note_changes(AzApp *app, AzPlay *play)
{
    AzPlayChanges *last = &play->changes;
    const AzGame *game = play->level.game;
    run_ambient_clock(app, play);

    // A large world is slow to hash, and a frame in which the view has moved has no time to spare.
    const AzObject *eye = az_stage_object(&game->stage, game->stage.state.eye);
    bool has_walked = az_length2(eye->moved) > 0 && play->changes.moment != game->moment;
    if (has_walked || az_has_changed(&last->world, hash_world(game))) {
        az_redraw_note_activity(&app->redraw);
    }
    last->moment = game->moment;
    if (az_has_changed(&last->cards, hash_cards(app, play))) {
        az_redraw_until_still(&app->redraw);
    }
    // This changes twice: one frame turns the captions' page, and the next shows the new one.
    bool page_is_over = az_tutorial_page_is_over(&play->tutorial, game->stage.state.tick);
    if (az_has_changed(&last->page_is_over, page_is_over ? 1 : 0)) {
        az_redraw_once(&app->redraw);
    }
    bool shows_clock = play->session.replay || play->session.recorder.path;
    uint64_t second = (uint64_t)(game->stage.state.tick / AZ_TICKS_PER_SECOND);
    if (shows_clock && az_has_changed(&last->clock, second)) {
        az_redraw_once(&app->redraw);
    }
}
