#include "app/play/reload.h"

void az_play_attach_game(const AzApp *app, AzPlay *play)
{
    bool was_solved =
        play->ever_won ||
        (play->map != AZ_NONE &&
         az_progress_is_solved(&app->progress, app->catalog.maps.items[play->map].name));
    az_play_tools_attach(&play->tools, app);
    play->tools.atlas.withheld = play->level.game->level->withhold_atlas && !was_solved;
    az_session_load_solution(&play->session, play->level.path);
}

// Why a reload would send the player back to the start, if it did.
static const char *restart_reason(const AzWords *words, const AzPlay *play)
{
    if (play->session.replay || play->session.recorder.path) {
        return az_word(words, "reload", "replay");
    }
    return az_play_is_won(play) || az_game_is_lost(play->level.game)
               ? az_word(words, "reload", "ended")
               : az_word(words, "reload", "noFloor");
}

// A broken map is tried again and again, and mostly fails just as it did before.
static bool reload(AzApp *app, AzPlay *play)
{
    AzSession *session = &play->session;
    bool had_tool_open = az_play_tools_hold_time(&play->tools);
    az_play_tools_put_away(&play->tools, app);
    az_session_stop_watching(session, play->level.game);
    az_recorder_save(&session->recorder, play->level.game);
    // A replay or a recording has to begin at the level's start.
    bool keep_place = !session->replay && !session->recorder.path;
    const AzGame *old = play->level.game;
    bool had_begun = old->level->player != AZ_NONE && old->stage.state.tick > 0;
    const char *reason = restart_reason(&app->words, play);
    if (!az_loaded_level_read(&play->level, play->level.path, app->data, keep_place)) {
        return had_tool_open || play->level.problem_is_new;
    }
    az_redraw_note_activity(
        &app->redraw); // Otherwise the new level's `ambient_seconds` might never start.
    az_play_attach_game(app, play);
    az_session_note_jump(session, play->level.game);
    if (had_begun && !play->level.kept_place) {
        az_app_show_error(app, reason);
    }
    return true;
}

bool az_play_reload_if_due(AzApp *app, AzPlay *play)
{
    bool is_due = !play->is_trial && (az_loaded_level_is_stale(&play->level) || play->wants_reload);
    play->wants_reload = false;
    return is_due && reload(app, play);
}
