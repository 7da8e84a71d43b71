#include "app/screens/controls.h"

#include "app/profile.h"
#include "ui/menu.h"
#include "ui/text_box.h"

#define ROW_HEIGHT 40

typedef struct ControlsMenu {
    AzFocus focus;
    AzAction waiting; ///< The action that the next key or button is for, or AZ_NO_ACTION.
} ControlsMenu;

static bool can_be_bound(SDL_Scancode key)
{
    bool function_key = key >= SDL_SCANCODE_F1 && key <= SDL_SCANCODE_F11;
    return key != SDL_SCANCODE_UNKNOWN && key != SDL_SCANCODE_ESCAPE && !function_key;
}

// While an action is waiting, the next press goes to it and nowhere else. A click, or a key that
// cannot be bound, cancels.
static bool intercept(AzApp *app, void *self, const SDL_Event *event)
{
    ControlsMenu *menu = self;
    bool key = event->type == SDL_KEYDOWN && !event->key.repeat;
    bool button = event->type == SDL_CONTROLLERBUTTONDOWN;
    if (menu->waiting == AZ_NO_ACTION || !(key || button || event->type == SDL_MOUSEBUTTONDOWN)) {
        return false;
    }
    AzBindings *bindings = &app->settings.bindings;
    if (button) {
        az_bindings_set_button(bindings, menu->waiting,
                               (SDL_GameControllerButton)event->cbutton.button);
    } else if (can_be_bound(az_pressed_key(event))) {
        az_bindings_set_key(bindings, menu->waiting, az_pressed_key(event));
    }
    menu->waiting = AZ_NO_ACTION;
    app->input.controls = (AzControls){0}; // What is held may now mean something else.
    az_profile_save_settings(app);
    return true;
}

static AzPhrase binding_text(const AzUi *ui, const AzBinding *binding)
{
    if (ui->device == AZ_GAMEPAD) {
        return az_plain_phrase(az_ui_button_name(ui, binding->button));
    }
    // The first name is copied before the second is asked for, since SDL reuses its buffer.
    AzPhrase text = az_plain_phrase(az_ui_key_name(ui, binding->keys[0]));
    az_phrase_append(&text, "  ·  ", az_ui_key_name(ui, binding->keys[1]));
    return text;
}

// Says what cannot be bound, at the bottom of the area. Returns the room above that.
static AzRect draw_note(const AzUi *ui, AzRect area)
{
    const char *text =
        az_word(ui->words, "controls", ui->device == AZ_GAMEPAD ? "gamepad" : "mouse");
    AzTextStyle style = {.size = 14, .color = AZ_MIST, .max_lines = 4};
    AzRect note = az_rect_inset(area, 14 * ui->scale, 0);
    double height = az_ui_text_height(ui, note.width, text, style);
    note.y += note.height - height;
    az_ui_text(ui, note, text, style);
    area.height -= height + 18 * ui->scale;
    return area;
}

// Fingers have nothing to rebind, so they are told what they can do.
static void draw_gestures(const AzUi *ui, AzRect area)
{
    area = az_rect_inset(area, 14 * ui->scale, 4 * ui->scale);
    AzTextBox text = az_text_box_fit(ui, az_word(ui->words, "controls", "touch"),
                                     (AzVec2){area.width, area.height},
                                     (AzTextStyle){.size = 16, .color = AZ_BONE});
    az_text_box_draw(ui, &text, (AzVec2){area.x, area.y});
}

static void draw(AzApp *app, void *self)
{
    ControlsMenu *menu = self;
    AzUi *ui = &app->ui;
    AzRect area = az_menu_heading(ui, "", az_word(ui->words, "menu", "controls"));
    if (ui->screen.for_fingers && ui->device == AZ_TOUCHSCREEN) {
        menu->waiting = AZ_NO_ACTION;
        draw_gestures(ui, area);
        if (ui->menu_step == AZ_MENU_BACK) {
            az_screens_end(app, menu);
        }
        return;
    }
    AzList list = {.ui = ui,
                   .focus = &menu->focus,
                   .area = draw_note(ui, area),
                   .count = AZ_ACTION_COUNT + 2, // With "Reset all" and "Back".
                   .row_height = ROW_HEIGHT,
                   .has_back = true};
    az_list_begin(&list);
    for (int row = 0; row < AZ_ACTION_COUNT; row++) {
        AzAction action = (AzAction)row;
        AzPhrase bound = binding_text(ui, &app->settings.bindings.actions[action]);
        const char *detail =
            action == menu->waiting ? az_word(ui->words, "controls", "press") : bound.text;
        if (az_list_button(&list, row, az_word(ui->words, "action", az_action_name(action)),
                           detail)) {
            menu->waiting = action;
        }
    }
    if (az_list_button(&list, AZ_ACTION_COUNT, az_word(ui->words, "controls", "reset"), NULL)) {
        app->settings.bindings = az_bindings_default();
        az_profile_save_settings(app);
    }
    if (az_menu_back_row(&list)) {
        az_screens_end(app, menu);
    }
}

static AzPhrase title(const AzApp *app, const void *self)
{
    (void)self;
    return az_screen_title(az_word(&app->words, "menu", "controls"));
}

void az_controls_screen_open(AzApp *app)
{
    static const AzScreenType type = {
        .overlay = true, .intercept = intercept, .draw = draw, .title = title};
    ControlsMenu *menu = az_screens_push(app, &type, sizeof *menu);
    menu->waiting = AZ_NO_ACTION;
}
