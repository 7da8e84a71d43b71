#include "app/play/tools.h"

#include "app/level_view.h"

/// Seeing farther multiplies the view's radius by this, over that long.
#define FARTHER 2.0
#define FARTHER_SECONDS 0.25

void az_play_tools_attach(AzPlayTools *tools)
{
    tools->is_pure_board = az_is_pure_board(&tools->level->game->stage);
}

void az_play_tools_detach(AzPlayTools *tools)
{
    az_play_tools_put_away(tools);
    az_hints_release(&tools->hints);
    az_trails_release(&tools->trails);
    az_gui_release(&tools->lines);
}

AzHintSource az_play_tools_hints(const AzPlayTools *tools, const AzApp *app)
{
    return (AzHintSource){.texts = az_loaded_level_texts(tools->level, &app->words),
                          .has_solver = tools->is_pure_board};
}

static void close_timeline(AzPlayTools *tools, bool stay)
{
    if (tools->scrubber.timeline.open) {
        az_timeline_close(&tools->scrubber.timeline, tools->level->game, stay);
        az_session_note_jump(tools->session, tools->level->game);
        tools->scrubber = (AzScrubber){0};
    }
}

void az_play_tools_put_away(AzPlayTools *tools)
{
    close_timeline(tools, false);
}

bool az_play_tools_offer(const AzPlayTools *tools, const AzApp *app, AzAction action)
{
    const AzGame *game = tools->level->game;
    bool is_won = game->stage.state.won && !tools->scrubber.timeline.open;
    AzHintSource source = az_play_tools_hints(tools, app);
    switch (action) {
    case AZ_ACTION_HINT:
        return !is_won && az_hint_count(&source) > 0;
    case AZ_ACTION_TIMELINE:
        return !is_won && !tools->session->replay;
    case AZ_ACTION_MARKER:
        return !is_won && az_game_player(game);
    default:
        return action == AZ_ACTION_FARTHER;
    }
}

// An action that the timeline has no use for closes it, and then does what it always does.
static bool act_on_timeline(AzPlayTools *tools, AzAction action)
{
    bool leaves_it_open = action < AZ_ACTION_USE || action == AZ_ACTION_FARTHER ||
                          action == AZ_ACTION_SCREENSHOT || action == AZ_NO_ACTION;
    if (leaves_it_open) {
        return false;
    }
    close_timeline(tools, action == AZ_ACTION_USE);
    return action != AZ_ACTION_RESTART && action != AZ_ACTION_HINT;
}

static bool act_on_hint(AzPlayTools *tools, AzAction action)
{
    AzGame *game = tools->level->game;
    if (action == AZ_ACTION_PAUSE && !game->stage.state.won) {
        tools->hints.shown = false;
        return true;
    }
    if (action == AZ_ACTION_USE && !tools->session->replay &&
        az_hints_rewind(&tools->hints, game)) {
        az_session_note_jump(tools->session, game);
        return true;
    }
    return false;
}

bool az_play_tools_act(AzPlayTools *tools, AzApp *app, AzAction action)
{
    AzGame *game = tools->level->game;
    if ((tools->scrubber.timeline.open && act_on_timeline(tools, action)) ||
        (tools->hints.shown && act_on_hint(tools, action))) {
        return true;
    }
    if (!az_play_tools_offer(tools, app, action)) {
        return false;
    }
    if (action == AZ_ACTION_HINT) {
        AzHintSource source = az_play_tools_hints(tools, app);
        az_hints_next(&tools->hints, &source);
        app->ui.page = 0;
    } else if (action == AZ_ACTION_TIMELINE) {
        az_timeline_open(&tools->scrubber.timeline, game);
        az_controls_halt(&app->input.controls);
    } else if (action == AZ_ACTION_MARKER) {
        az_markers_toggle(&game->markers, &game->level->world, &az_game_player(game)->pose);
    }
    return true;
}

void az_play_tools_follow_mouse(AzPlayTools *tools, const AzApp *app, const SDL_Event *event,
                                bool takes_click)
{
    if (tools->scrubber.timeline.open) {
        az_scrubber_handle(&tools->scrubber, event, &app->ui, &tools->level->scene.view,
                           takes_click);
    }
}

void az_play_tools_advance(AzPlayTools *tools, AzApp *app, double seconds)
{
    AzGame *game = tools->level->game;
    AzControls *controls = &app->input.controls;
    double change = app->settings.reduced_motion ? 1 : seconds / FARTHER_SECONDS;
    tools->farther = az_clamp(
        tools->farther + (az_controls_holds(controls, AZ_ACTION_FARTHER) ? change : -change), 0, 1);
    if (tools->scrubber.timeline.open) {
        az_scrubber_advance(&tools->scrubber, game, controls, seconds);
    } else {
        AzHintSource source = az_play_tools_hints(tools, app);
        az_hints_update(&tools->hints, &source, game);
    }
    az_trails_update(&tools->trails, game, &app->settings, game->stage.input.move, seconds);
}

static void gather_lines(AzPlayTools *tools, const AzApp *app)
{
    const AzGame *game = tools->level->game;
    const AzWorld *world = &game->level->world;
    AzHintSource source = az_play_tools_hints(tools, app);
    az_gui_clear(&tools->lines);
    az_trails_draw(&tools->trails, game, &app->settings, &tools->level->scene, &tools->lines);
    az_markers_draw(&game->markers, world, &tools->lines);
    if (!tools->scrubber.timeline.open) {
        az_hints_draw_push(&tools->hints, &source, world, &tools->lines);
    }
}

AzView az_play_tools_draw_level(AzPlayTools *tools, AzApp *app, AzRect square, AzView effects)
{
    if (tools->scrubber.timeline.open) {
        double inset = square.width * (1 - AZ_SCRUBBER_DISC) / 2;
        square = az_rect_inset(square, inset, inset);
        effects.lag = 0;
    }
    gather_lines(tools, app);
    effects.extra = &tools->lines;
    double farther = pow(FARTHER, az_ease(tools->farther));
    AzView view = az_level_view(app, tools->level, square, farther, effects);
    az_level_view_draw(app, tools->level, &view);

    // What changes only while it is unseen still goes by the level's own radius, so that is shown.
    double usual = az_view_pixels(&view, tools->level->game->level->view_radius);
    if (tools->farther > 0 && usual < view.disc) {
        az_draw_ring(app->ui.canvas, view.centre, usual, (AzRange){0, 360}, app->ui.scale,
                     az_color_faded(AZ_STONE, tools->farther));
    }
    return view;
}

bool az_play_tools_add_card(const AzPlayTools *tools, const AzApp *app, const AzView *view,
                            AzCards *cards)
{
    AzHintSource source = az_play_tools_hints(tools, app);
    if (tools->scrubber.timeline.open) {
        az_scrubber_draw(&tools->scrubber, tools->level->game, view, cards);
    } else if (tools->hints.shown) {
        az_hints_add_card(&tools->hints, &source, cards);
    }
    return tools->scrubber.timeline.open || tools->hints.shown;
}
