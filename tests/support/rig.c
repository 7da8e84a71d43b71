#include "support/rig.h"

#include "app/editing.h"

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
    rig->app.ui.screen = (AzScreen){rig->target.width, rig->target.height};
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

int close_rig(void **state)
{
    Rig *rig = *state;
    bool broken = rig->app.broken;
    az_app_close(&rig->app);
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

AzGame *rig_game(const Rig *rig)
{
    return rig->app.table.game;
}

void rig_edit(Rig *rig, const char *path)
{
    assert_true(az_editing_open(&rig->app, path, &(AzError){0}));
}

AzEditor *rig_editor(const Rig *rig)
{
    return rig->app.editor;
}

void rig_close_editor(Rig *rig)
{
    az_editor_destroy(rig->app.editor);
    rig->app.editor = NULL;
    az_app_turn_to(&rig->app, AZ_PAGE_TITLE);
}
