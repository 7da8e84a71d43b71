#include "app/play/atlas_panel.h"

/// After a win the disc stays for the first time, and then closes over the second.
#define WIN_SECONDS 0.9
#define CLOSING_SECONDS 0.25

#define FADING_IN_SECONDS 0.25

/// In the interface's units: how fast a key moves it, and how far a click may slip.
#define KEY_SPEED 400
#define LONGEST_CLICK 5

#define ZOOM_STEP 2.2
#define MOST_ZOOM_STEPS 2
#define WHEEL_ZOOM 1.2

/// A factor that undoes any zoom.
#define WHOLE 1e-6

void az_atlas_panel_attach(AzAtlasPanel *panel, const char *shader_folder)
{
    AzAtlasView *view = panel->view ? panel->view : az_atlas_view_create(shader_folder);
    az_atlas_view_forget(view);
    az_atlas_view_show(view, AZ_ATLAS_FLAT, true);
    *panel = (AzAtlasPanel){.view = view};
}

static void show(AzAtlasPanel *panel, AzAtlasMode mode, bool at_once)
{
    az_atlas_view_show(panel->view, mode, at_once);
    panel->mode = mode;
}

static AzAtlasMode mode_beside(const AzSettings *settings)
{
    return settings->beside == AZ_BESIDE_MODEL ? AZ_ATLAS_MODEL : AZ_ATLAS_FLAT;
}

static void show_whole(AzAtlasPanel *panel)
{
    az_atlas_view_zoom(panel->view, WHOLE, az_rect_middle(panel->area));
    panel->zoom_steps = 0;
}

void az_atlas_panel_toggle(AzAtlasPanel *panel, const AzSettings *settings)
{
    panel->large = !panel->large;
    panel->large_seconds = settings->reduced_motion ? FADING_IN_SECONDS : 0;
    show_whole(panel);
    if (!panel->large) {
        show(panel, mode_beside(settings), true);
    } else if (panel->won_seconds > 0) {
        az_atlas_view_celebrate(panel->view, settings->reduced_motion);
        panel->mode = AZ_ATLAS_MODEL;
        panel->celebrated = true;
    }
}

// It closes in on the player, where the atlas shows them.
static void step_zoom(AzAtlasPanel *panel, const AzGame *game)
{
    if (panel->zoom_steps++ == MOST_ZOOM_STEPS) {
        show_whole(panel);
        return;
    }
    const AzPose *eye = &az_stage_object(&game->stage, game->stage.state.eye)->pose;
    AzVec2 about;
    if (panel->mode != AZ_ATLAS_FLAT ||
        !az_atlas_view_locate(panel->view, eye->patch, eye->frame.p, &about)) {
        about = az_rect_middle(panel->area);
    }
    az_atlas_view_zoom(panel->view, ZOOM_STEP, about);
}

bool az_atlas_panel_act(AzAtlasPanel *panel, const AzGame *game, const AzSettings *settings,
                        AzAction action)
{
    if (action == AZ_ACTION_USE && az_atlas_view_has_model(panel->view)) {
        show_whole(panel);
        show(panel, panel->mode == AZ_ATLAS_FLAT ? AZ_ATLAS_MODEL : AZ_ATLAS_FLAT,
             settings->reduced_motion);
    } else if (action == AZ_ACTION_FARTHER) {
        step_zoom(panel, game);
    }
    return action == AZ_ACTION_USE || action == AZ_ACTION_FARTHER;
}

static bool is_hidden(const AzAtlasPanel *panel)
{
    return panel->withheld && !panel->celebrated;
}

bool az_atlas_panel_follow_mouse(AzAtlasPanel *panel, const AzApp *app, const SDL_Event *event,
                                 bool takes_click)
{
    bool is_over = takes_click && az_rect_contains(panel->area, app->ui.pointer);
    if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT && is_over) {
        panel->dragging = !is_hidden(panel);
        panel->dragged = 0;
        panel->held_at = app->ui.pointer;
        return true;
    }
    if (event->type == SDL_MOUSEWHEEL && is_over) {
        az_atlas_view_zoom(panel->view, pow(WHEEL_ZOOM, event->wheel.y), app->ui.pointer);
        return true;
    }
    if (event->type == SDL_MOUSEMOTION && panel->dragging) {
        AzVec2 moved = az_subtract2(app->ui.pointer, panel->held_at);
        az_atlas_view_drag(panel->view, moved);
        panel->dragged += az_length2(moved);
        panel->held_at = app->ui.pointer;
    } else if (event->type == SDL_MOUSEBUTTONUP && panel->dragging) {
        panel->dragging = false;
        if (!panel->large && panel->dragged < LONGEST_CLICK * app->ui.scale) {
            az_atlas_panel_toggle(panel, &app->settings);
        }
    }
    return false;
}

// A key looks along a flat atlas, but pushes a model round.
static void follow_controls(AzAtlasPanel *panel, const AzApp *app, double seconds)
{
    AzVec2 held = az_controls_direction(&app->input.controls);
    if (panel->won_seconds > 0) {
        held.y = 0; // Up and down are for the menu.
    }
    held = az_add2(held, az_controls_right_stick(&app->input.controls));
    bool is_flat = panel->mode == AZ_ATLAS_FLAT || !az_atlas_view_has_model(panel->view);
    double pixels = (is_flat ? -1 : 1) * KEY_SPEED * app->ui.scale * seconds;
    if (az_length2(held) > 0) {
        az_atlas_view_drag(panel->view, az_scale2(az_conjugate2(held), pixels));
    }
}

void az_atlas_panel_advance(AzAtlasPanel *panel, AzApp *app, const AzGame *game, bool is_won,
                            double seconds)
{
    const AzSettings *settings = &app->settings;
    bool is_undone = panel->celebrated && !is_won;
    // The frame of the win saves the progress, so the model is begun on the next.
    bool was_won = is_won && panel->won_seconds > 0;
    panel->won_seconds = is_won ? panel->won_seconds + seconds : 0;
    bool is_due = is_won && !panel->celebrated &&
                  (settings->reduced_motion || panel->won_seconds >= WIN_SECONDS + CLOSING_SECONDS);
    if (panel->large ? is_undone : is_due) {
        az_atlas_panel_toggle(panel, settings);
    }
    panel->celebrated = panel->celebrated && is_won;
    if (panel->large) {
        panel->large_seconds += seconds;
        follow_controls(panel, app, seconds);
    } else if (panel->mode != mode_beside(settings)) {
        show(panel, mode_beside(settings), true);
    }
    bool may_fold =
        was_won || panel->large || (panel->mode == AZ_ATLAS_MODEL && panel->area.width > 0);
    if (may_fold && az_atlas_view_prepare(panel->view, game)) {
        az_redraw_until_still(&app->redraw);
    }
    az_atlas_view_advance(panel->view, seconds);
}

double az_atlas_panel_disc_closed(const AzAtlasPanel *panel)
{
    if (panel->large) {
        return 1 - az_ease(panel->large_seconds / FADING_IN_SECONDS);
    }
    return panel->celebrated ? 0 : az_ease((panel->won_seconds - WIN_SECONDS) / CLOSING_SECONDS);
}

static void draw_withheld(const AzUi *ui, AzRect area)
{
    const char *text = az_word(ui->words, "atlas", "withheld");
    AzTextStyle style = {.size = 14, .color = AZ_MIST, .align = AZ_ALIGN_CENTRE, .max_lines = 5};
    double radius = 0.36 * az_min(area.width, area.height);
    AzVec2 middle = az_rect_middle(area);
    for (int degrees = 0; degrees < 360; degrees += 12) {
        az_draw_ring(ui->canvas, middle, radius, (AzRange){degrees, degrees + 6}, 2 * ui->scale,
                     AZ_DIM);
    }
    AzRect words = {.x = middle.x - 0.75 * radius, .width = 1.5 * radius};
    words.height = az_ui_text_height(ui, words.width, text, style);
    words.y = middle.y - words.height / 2;
    az_ui_text(ui, words, text, style);
    az_widget_log_add(ui->log, text, words);
}

void az_atlas_panel_draw(AzAtlasPanel *panel, AzApp *app, const AzLoadedLevel *level, AzRect area,
                         const AzView *view)
{
    panel->area = area;
    if (area.width <= 0) {
        return;
    }
    if (is_hidden(panel)) {
        draw_withheld(&app->ui, area);
        return;
    }
    AzAtlasFrame frame = {.game = level->game,
                          .pictures = &level->pictures,
                          .area = area,
                          .view = view,
                          .route = app->settings.trail || panel->celebrated,
                          .faded = view->closed,
                          .gradual = true};
    if (!az_atlas_view_draw(panel->view, &frame, app->ui.canvas, &app->failure.error)) {
        az_app_abort(app);
    }
    bool is_model = panel->mode == AZ_ATLAS_MODEL && az_atlas_view_has_model(panel->view);
    az_widget_log_add(app->ui.log, is_model ? "model" : "atlas", area);
}

void az_atlas_panel_add_card(const AzAtlasPanel *panel, AzCards *cards)
{
    static const char *const helps[] = {[AZ_KEYBOARD] = "keys",
                                        [AZ_MOUSE] = "mouse",
                                        [AZ_GAMEPAD] = "gamepad",
                                        [AZ_TOUCHSCREEN] = "touch"};
    const AzWords *words = cards->ui->words;
    bool has_model = az_atlas_view_has_model(panel->view);
    bool is_model = has_model && panel->mode == AZ_ATLAS_MODEL;
    AzCard card = {.heading = az_word(words, "value", is_model ? "model" : "atlas"),
                   .text = az_word(words, "atlas", is_model ? "model" : "flat")};
    AzKeyButton *button = card.buttons;
    if (has_model) {
        *button++ =
            (AzKeyButton){AZ_ACTION_USE, az_word(words, "atlas", is_model ? "unfold" : "fold")};
    } else if (panel->mode == AZ_ATLAS_MODEL) {
        card.warning = az_word(words, "atlas", "noModel");
    }
    *button++ = (AzKeyButton){
        AZ_ACTION_FARTHER,
        az_word(words, "atlas", panel->zoom_steps == MOST_ZOOM_STEPS ? "whole" : "closer")};
    *button = (AzKeyButton){AZ_ACTION_ATLAS, az_word(words, "card", "close")};
    card.last_closes = true;
    az_cards_add(cards, &card);
    const char *help = az_word(words, "atlas", helps[cards->ui->device]);
    bool can_move = is_model || panel->zoom_steps > 0 || cards->ui->device == AZ_MOUSE ||
                    cards->ui->device == AZ_TOUCHSCREEN;
    az_cards_add_footnotes(cards, &help, can_move ? 1 : 0);
}

void az_atlas_panel_release(AzAtlasPanel *panel)
{
    az_atlas_view_destroy(panel->view);
    *panel = (AzAtlasPanel){0};
}
