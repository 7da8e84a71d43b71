#include "support/editor_rig.h"

#include "editor/layout.h"

#define MOST_SCROLLS 30

void write_quoted(const Rig *rig, const char *name, const char *text)
{
    AzBytes bytes = quoted(text);
    write_text(&rig->folder, name, bytes.data);
    free(bytes.data);
}

const AzWorkspace *edit_text(Rig *rig, const char *text)
{
    write_quoted(rig, "map.json", text);
    drop_file(rig, path_in(&rig->folder, "map.json").text);
    tap_key(rig, SDL_SCANCODE_F2);
    EXPECT_TITLE(rig, "map.json (editing) - Azimuth");
    run_frames(rig, 1);
    return rig_workspace(rig);
}

const AzWorkspace *rig_workspace(const Rig *rig)
{
    return az_editor_workspace(rig_editor(rig));
}

AzVec2 seen_at(const Rig *rig, double x, double y)
{
    return az_view_point(&rig_workspace(rig)->viewport.scene.view, (AzVec2){x, y});
}

void drag_between(Rig *rig, AzVec2 from, AzVec2 to)
{
    move_pointer(rig, from);
    send_button(rig, SDL_BUTTON_LEFT, true);
    move_pointer(rig, az_scale2(az_add2(from, to), 0.5));
    move_pointer(rig, to);
    send_button(rig, SDL_BUTTON_LEFT, false);
}

void tap_with_control(Rig *rig, SDL_Scancode key)
{
    SDL_SetModState(KMOD_LCTRL);
    tap_key(rig, key);
    SDL_SetModState(KMOD_NONE);
}

void type_text(Rig *rig, const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    az_app_handle(&rig->app, &event);
    run_frames(rig, 1);
}

static void turn_wheel(Rig *rig, int steps)
{
    move_pointer(rig, az_rect_middle(az_editor_layout(&rig->app.ui).panel));
    az_app_handle(&rig->app, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = steps}});
    run_frames(rig, 2); // The first frame brings the panel back within its rows.
}

void click_widget(Rig *rig, const char *label)
{
    run_frames(rig, 1);
    if (!shows_label(rig, label)) {
        turn_wheel(rig, MOST_SCROLLS);
    }
    for (int i = 0; i < MOST_SCROLLS && !shows_label(rig, label); i++) {
        turn_wheel(rig, -1);
    }
    click_label(rig, label);
}

void choose_tool(Rig *rig, const char *name)
{
    click_widget(rig, az_word(rig->app.ui.words, "tool", name));
}

void choose_option(Rig *rig, const char *name)
{
    click_widget(rig, az_word(rig->app.ui.words, "option", name));
}

void set_title(Rig *rig, const char *title)
{
    tap_key(rig, SDL_SCANCODE_TAB);
    type_text(rig, title);
    tap_key(rig, SDL_SCANCODE_RETURN);
}
