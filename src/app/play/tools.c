#include "app/play/tools.h"

#include "app/level_view.h"
#include "render/sign_texts.h"

static void forget_game(AzPlayTools *tools)
{
    az_hints_release(&tools->hints);
    az_trails_release(&tools->trails);
    az_framing_reset(&tools->framing);
}

void az_play_tools_attach(AzPlayTools *tools, const AzApp *app)
{
    forget_game(tools);
    tools->is_pure_board = az_is_pure_board(&tools->level->game->stage);
    az_atlas_panel_attach(&tools->atlas, app->data->shaders);
}

static AzHintSource hint_source(const AzPlayTools *tools, const AzApp *app)
{
    return (AzHintSource){.texts = az_loaded_level_texts(tools->level, &app->words),
                          .has_solver = tools->is_pure_board};
}

// After a win it is only for show, and rewinding goes on under it.
static bool is_reading_atlas(const AzPlayTools *tools)
{
    return tools->atlas.large && !tools->atlas.celebrated;
}

bool az_play_tools_hold_time(const AzPlayTools *tools)
{
    return tools->scrubber.timeline.open || is_reading_atlas(tools);
}

static void close_timeline(AzPlayTools *tools, bool stay)
{
    if (tools->scrubber.timeline.open) {
        az_timeline_close(&tools->scrubber.timeline, tools->level->game, stay);
        az_session_note_jump(tools->session, tools->level->game);
        tools->scrubber = (AzScrubber){0};
    }
}

static void toggle_atlas(AzPlayTools *tools, const AzApp *app)
{
    az_atlas_panel_toggle(&tools->atlas, &app->settings);
    az_controls_halt(tools->session->controls);
}

void az_play_tools_put_away(AzPlayTools *tools, const AzApp *app)
{
    close_timeline(tools, false);
    if (is_reading_atlas(tools)) {
        toggle_atlas(tools, app);
    }
}

bool az_play_tools_offer(const AzPlayTools *tools, const AzApp *app, AzAction action)
{
    bool is_won = az_play_tools_see_win(tools);
    AzHintSource source = hint_source(tools, app);
    switch (action) {
    case AZ_ACTION_ATLAS:
        return app->input.inspecting || is_won || !tools->atlas.withheld;
    case AZ_ACTION_HINT:
        return !is_won && az_hint_count(&source) > 0;
    case AZ_ACTION_TIMELINE:
        return !is_won && !tools->session->replay;
    case AZ_ACTION_MARKER:
        return !is_won && az_game_player(tools->level->game);
    default:
        return action == AZ_ACTION_FARTHER && !tools->atlas.large;
    }
}

// For the atlas's key, which does one of several things.
static const char *atlas_label(const AzPlayTools *tools, const AzApp *app)
{
    if (app->input.inspecting) {
        return az_word(&app->words, "inspector", "layers");
    }
    return tools->atlas.large ? az_word(&app->words, "atlas", "view") : NULL;
}

void az_play_tools_add_buttons(const AzPlayTools *tools, const AzApp *app, AzHud *hud)
{
    static const AzAction actions[] = {AZ_ACTION_ATLAS, AZ_ACTION_TIMELINE, AZ_ACTION_MARKER,
                                       AZ_ACTION_FARTHER, AZ_ACTION_HINT};
    for (int i = 0; i < AZ_COUNT(actions); i++) {
        bool is_on_card = az_play_tools_hold_time(tools) && actions[i] != AZ_ACTION_FARTHER;
        if (!is_on_card && az_play_tools_offer(tools, app, actions[i])) {
            az_hud_add_button(hud, actions[i],
                              actions[i] == AZ_ACTION_ATLAS ? atlas_label(tools, app) : NULL);
        }
    }
}

// An action that the open tool has no use for closes it, and then does what it always does.
static bool act_while_time_is_held(AzPlayTools *tools, const AzApp *app, AzAction action)
{
    bool in_atlas = is_reading_atlas(tools);
    if (in_atlas && az_atlas_panel_act(&tools->atlas, tools->level->game, &app->settings, action)) {
        return true;
    }
    if (az_action_is_direction(action) || action == AZ_ACTION_FARTHER ||
        action == AZ_ACTION_SCREENSHOT || action == AZ_NO_ACTION) {
        return false;
    }
    close_timeline(tools, action == AZ_ACTION_USE);
    az_play_tools_put_away(tools, app);
    return action == AZ_ACTION_USE || action == AZ_ACTION_PAUSE ||
           action == (in_atlas ? AZ_ACTION_ATLAS : AZ_ACTION_TIMELINE);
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
    if (az_play_tools_hold_time(tools) && act_while_time_is_held(tools, app, action)) {
        return true;
    }
    if (tools->hints.shown && act_on_hint(tools, action)) {
        return true;
    }
    if (!az_play_tools_offer(tools, app, action)) {
        return false;
    }
    if (action == AZ_ACTION_ATLAS && app->input.inspecting) {
        tools->inspection.apart = !tools->inspection.apart;
    } else if (action == AZ_ACTION_ATLAS) {
        toggle_atlas(tools, app);
    } else if (action == AZ_ACTION_HINT) {
        AzHintSource source = hint_source(tools, app);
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

bool az_play_tools_follow_mouse(AzPlayTools *tools, const AzApp *app, const SDL_Event *event,
                                bool takes_click)
{
    if (tools->scrubber.timeline.open) {
        az_scrubber_handle(&tools->scrubber, event, &app->ui, &tools->level->scene.view,
                           takes_click);
        return false;
    }
    if (app->input.inspecting) {
        return takes_click && az_inspection_follow_mouse(&tools->inspection, event);
    }
    return az_atlas_panel_follow_mouse(&tools->atlas, app, event, takes_click);
}

void az_play_tools_follow_finger(AzPlayTools *tools, const AzGesture *gesture)
{
    if (tools->scrubber.timeline.open) {
        az_scrubber_point(&tools->scrubber, &tools->level->scene.view, gesture->at);
    } else if (tools->atlas.large && gesture->kind == AZ_GESTURE_DRAG) {
        az_atlas_view_drag(tools->atlas.view, gesture->shift);
        az_atlas_view_zoom(tools->atlas.view, gesture->zoom, gesture->middle);
    }
}

void az_play_tools_advance(AzPlayTools *tools, AzApp *app, double seconds)
{
    AzGame *game = tools->level->game;
    AzControls *controls = &app->input.controls;
    bool sees_farther = az_controls_holds(controls, AZ_ACTION_FARTHER) && !tools->atlas.large;
    if (app->settings.reduced_motion || app->input.inspecting) {
        az_framing_stop_fitting(&tools->framing);
    }
    az_framing_advance(&tools->framing, sees_farther, app->settings.reduced_motion, seconds);
    az_inspection_advance(&tools->inspection, app, seconds);
    az_atlas_panel_advance(&tools->atlas, app, game,
                           az_play_tools_see_win(tools) && !app->input.inspecting, seconds);
    if (tools->scrubber.timeline.open) {
        az_scrubber_advance(&tools->scrubber, game, controls, seconds);
    } else if (is_reading_atlas(tools)) {
        az_controls_halt(controls);
    } else {
        AzHintSource source = hint_source(tools, app);
        az_hints_update(&tools->hints, &source, game);
    }
    az_trails_update(&tools->trails, game, &app->settings, game->stage.input.move, seconds);
}

// Returns how many of the first are the trail.
static int gather_lines(AzPlayTools *tools, const AzApp *app)
{
    const AzGame *game = tools->level->game;
    const AzWorld *world = &game->level->world;
    AzHintSource source = hint_source(tools, app);
    az_gui_clear(&tools->lines);
    if (app->settings.trail) {
        az_trails_draw_past(&tools->trails, game, &tools->level->scene, &tools->lines);
    }
    int trail = tools->lines.lines.count;
    if (app->settings.paths) {
        az_trails_draw_coming(&tools->trails, game, &tools->level->scene, &tools->lines);
    }
    az_markers_draw(&game->markers, world, &tools->lines);
    if (!tools->scrubber.timeline.open) {
        az_hints_draw_push(&tools->hints, &source, world, &tools->lines);
    }
    return trail;
}

static void draw_disc(AzPlayTools *tools, AzApp *app, const AzView *view)
{
    AzLoadedLevel *level = tools->level;
    double radius = level->game->level->view_radius;
    if (view->inspect) {
        az_inspection_draw(&tools->inspection, app, level, view);
    } else {
        az_level_view_draw(app, level, view);
    }
    az_framing_measure(&tools->framing, &level->scene, level->game);
    if (tools->atlas.large || tools->inspection.spread > 0) {
        return;
    }
    if (view->closed == 0) {
        az_draw_sign_texts(app->ui.canvas, &level->scene, az_words_code(&app->words));
    }
    az_hud_draw_dials(&app->ui, &level->scene.contents.gui, view);

    // What changes only while it is unseen still goes by the level's own radius, so that is shown.
    double usual = az_view_pixels(view, radius);
    if (tools->framing.farther > 0 && usual < view->disc) {
        az_draw_ring(app->ui.canvas, view->centre, usual, (AzRange){0, 360}, app->ui.scale,
                     az_color_faded(AZ_STONE, tools->framing.farther));
    }
}

AzView az_play_tools_draw_level(AzPlayTools *tools, AzApp *app, const AzPlayLayout *layout,
                                AzView effects)
{
    bool swapped = tools->atlas.large;
    AzRect square = swapped ? layout->atlas : layout->disc;
    if (tools->scrubber.timeline.open) {
        double inset = square.width * (1 - AZ_SCRUBBER_DISC) / 2;
        square = az_rect_inset(square, inset, inset);
    }
    if (az_play_tools_hold_time(tools)) {
        effects.lag = 0;
    }
    int trail = gather_lines(tools, app);
    az_framing_prepare(&tools->framing, &tools->level->scene, tools->level->game);
    effects.extra = &tools->lines;
    effects.closed = az_max(effects.closed, az_atlas_panel_disc_closed(&tools->atlas));
    AzView view =
        az_level_view(app, tools->level, square, az_framing_factor(&tools->framing), effects);
    if (square.width > 0) {
        draw_disc(tools, app, &view);
    }

    // The atlas draws the whole route, in place of the trail.
    AzGui others = tools->lines;
    if (trail > 0) {
        others.lines.items += trail;
        others.lines.count -= trail;
    }
    view.extra = &others;
    az_atlas_panel_draw(&tools->atlas, app, tools->level, swapped ? layout->disc : layout->atlas,
                        &view);
    view.extra = NULL;
    return view;
}

bool az_play_tools_add_card(const AzPlayTools *tools, const AzApp *app, const AzView *view,
                            AzCards *cards)
{
    AzHintSource source = hint_source(tools, app);
    if (tools->scrubber.timeline.open) {
        az_scrubber_draw(&tools->scrubber, tools->level->game, view, cards);
    } else if (is_reading_atlas(tools)) {
        az_atlas_panel_add_card(&tools->atlas, cards);
    } else if (tools->hints.shown) {
        az_hints_add_card(&tools->hints, &source, cards);
    }
    return az_play_tools_hold_time(tools) || tools->hints.shown;
}

void az_play_tools_release(AzPlayTools *tools)
{
    forget_game(tools);
    az_framing_release(&tools->framing);
    az_atlas_panel_release(&tools->atlas);
    az_inspection_release(&tools->inspection);
    az_gui_release(&tools->lines);
}
