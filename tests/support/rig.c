#include "support/rig.h"

#include "app/screens/edit.h"

// Keys and buttons with no text of their own go by SDL's names for them.
static void fail_for_missing_text(const char *group, const char *name)
{
    if (strcmp(group, "key") != 0 && strcmp(group, "button") != 0) {
        fail_msg("en.json lacks \"%s.%s\"", group, name);
    }
}

int open_rig(void **state)
{
    Rig *rig = *state = az_allocate(1, sizeof *rig);
    AzError error;
    rig->folder = make_scratch();
    write_text(&rig->folder, "settings.json", "{\"language\": \"en\"}");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_setenv("AZIMUTH_DATA", DATA_FOLDER, 1);
    if (!az_window_open_hidden(&rig->window, &error) || !az_data_find(&rig->data, &error) ||
        !az_target_create(&rig->target, 480, 300, &error) ||
        !az_app_open(&rig->app, &rig->data, rig->folder.text, &error)) {
        print_error("%s\n", error.message);
        return 1;
    }
    rig->app.ui.screen = (AzWindowSize){rig->target.width, rig->target.height};
    rig->app.ui.log = &rig->widgets;
    rig->app.words.on_missing = fail_for_missing_text;
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

int close_rig(void **state)
{
    Rig *rig = *state;
    bool broken = rig->app.failure.fatal;
    az_app_close(&rig->app);
    az_widget_log_release(&rig->widgets);
    az_target_destroy(&rig->target);
    az_data_release(&rig->data);
    az_window_close(&rig->window);
    remove_scratch(&rig->folder);
    free(rig);
    return broken;
}

void run_frames(Rig *rig, int count)
{
    for (int i = 0; i < count; i++) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            az_app_handle(&rig->app, &event);
        }
        az_app_advance(&rig->app, 1.0 / 30);
        az_app_draw(&rig->app);
    }
}

void send_key(Rig *rig, SDL_Scancode key, bool down)
{
    SDL_KeyboardEvent event = {
        down ? SDL_KEYDOWN : SDL_KEYUP,
        .keysym = {key, SDL_GetKeyFromScancode(key), (Uint16)SDL_GetModState()}};
    az_app_handle(&rig->app, &(SDL_Event){.key = event});
}

void tap_key(Rig *rig, SDL_Scancode key)
{
    send_key(rig, key, true);
    send_key(rig, key, false);
    run_frames(rig, 1);
}

void move_pointer(Rig *rig, AzVec2 to)
{
    az_app_handle(&rig->app, &(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)lround(to.x),
                                                     .y = (int)lround(to.y)}});
    run_frames(rig, 1);
}

void send_button(Rig *rig, Uint8 button, bool down)
{
    AzVec2 at = rig->app.ui.pointer;
    az_app_handle(&rig->app,
                  &(SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = button, .x = (int)at.x, .y = (int)at.y}});
    run_frames(rig, 1);
}

void click_at(Rig *rig, AzVec2 at)
{
    move_pointer(rig, at);
    send_button(rig, SDL_BUTTON_LEFT, true);
    send_button(rig, SDL_BUTTON_LEFT, false);
}

void drop_file(Rig *rig, const char *path)
{
    SDL_Event event = {.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}};
    az_app_handle(&rig->app, &event);
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the game has freed the path, as it does SDL's.
    run_frames(rig, 1);
}

bool shows_label(const Rig *rig, const char *label)
{
    return az_widget_log_find(&rig->widgets, label, &(AzRect){0});
}

void click_label(Rig *rig, const char *label)
{
    AzRect rect = {0};
    run_frames(rig, 1);
    if (!az_widget_log_find(&rig->widgets, label, &rect)) {
        fail_msg("\"%s\" is not among these:\n%s", label, rig->widgets.lines.items);
    }
    click_at(rig, az_rect_middle(rect));
}

Path write_open_floor(const Rig *rig, const char *name)
{
    AzBytes text = quoted("{'title': 'Open', 'spaces': [{'kind': 'floor', 'size': [40, 40]}],"
                          " 'objects': [{'objectType': 'Player'}, {'objectType': 'Key'}]}");
    write_text(&rig->folder, name, text.data);
    free(text.data);
    return path_in(&rig->folder, name);
}

void play_open_floor(Rig *rig)
{
    drop_file(rig, write_open_floor(rig, "open.json").text);
    EXPECT_TITLE(rig, "Open - Azimuth");
}

AzGame *rig_game(const Rig *rig)
{
    AzOpenScreen base = az_screens_base(&rig->app);
    return base.type->level ? base.type->level(base.self)->game : NULL;
}

static const void *title_screen(const Rig *rig)
{
    return rig->app.screens.items[0].self;
}

void rig_edit(Rig *rig, const char *path)
{
    assert_true(az_edit_screen_open(&rig->app, title_screen(rig), path, NULL, &(AzError){0}));
}

AzEditor *rig_editor(const Rig *rig)
{
    return az_edit_screen_editor(&rig->app);
}

void rig_close_editor(Rig *rig)
{
    az_screens_end_above(&rig->app, title_screen(rig));
    az_screens_close_ended(&rig->app);
}
