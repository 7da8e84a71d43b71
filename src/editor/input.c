#include "editor/input.h"

#include "edit/setting.h"
#include "editor/actions.h"
#include "editor/dragging.h"
#include "editor/panels.h"
#include "editor/tools.h"

/// In view radii a second.
#define FLYING_SPEED 0.6
#define HURRY 2.5

#define ZOOM_STEP 1.15
#define WIDEST_ZOOM 0.4
#define CLOSEST_ZOOM 16

/// Up, left, down and right, twice over. The bit after those is the right button's.
static const SDL_Scancode FLYING_KEYS[] = {SDL_SCANCODE_W,    SDL_SCANCODE_A,    SDL_SCANCODE_S,
                                           SDL_SCANCODE_D,    SDL_SCANCODE_UP,   SDL_SCANCODE_LEFT,
                                           SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT};
#define LED_BY_POINTER (1U << AZ_COUNT(FLYING_KEYS))

// At the edge of the floor, the rest of the move goes along it.
static void glide(const AzWorld *world, AzPose *eye, AzVec2 offset)
{
    for (int tries = 0; tries < 2 && az_length2(offset) > 0; tries++) {
        AzVec2 direction = az_unit2(offset);
        AzWalk walk =
            az_walk(world, eye, (AzWalkDesc){direction, az_length2(offset), 0, AZ_SIZE_LIMIT});
        if (!walk.stopped || eye->beside == AZ_NONE) {
            return;
        }
        AzVec2 normal = az_unit2(
            az_xy(az_frame_pull_line(eye->frame, world->faces.items[eye->beside].segment.normal)));
        offset = az_scale2(direction, az_length2(offset) - walk.length);
        offset = az_add2(offset, az_scale2(normal, -az_dot2(offset, normal)));
        az_walk(world, eye, (AzWalkDesc){normal, 1e-3, 0, AZ_SIZE_LIMIT});
    }
}

void az_editor_fly(AzEditor *editor, double seconds)
{
    AzVec2 way = {0, 0};
    for (int i = 0; i < AZ_COUNT(FLYING_KEYS); i++) {
        way = az_add2(way, az_scale2(az_bearing(90 + 90 * i), editor->flying >> i & 1U));
    }
    double radius = editor->scene.view.radius;
    if (editor->flying & LED_BY_POINTER) {
        way = az_scale2(editor->aim.offset, 4 / radius);
    }
    if (az_length2(way) > 0) {
        double speed = FLYING_SPEED * radius * (editor->hurries ? HURRY : 1);
        glide(&az_editor_level(editor)->world, &editor->work.eye,
              az_scale2(az_unit2(way), az_min(az_length2(way), 1) * speed * seconds));
        editor->clicks.seen_at = (AzVec2){0, 0};
        az_editor_drag(editor);
    }
}

void az_editor_start_typing(AzEditor *editor, int field)
{
    editor->typing = field;
    editor->flying = 0;
    az_entry_start(&editor->entry, editor->form.fields.items[field].value);
    SDL_StartTextInput();
}

void az_editor_stop_typing(AzEditor *editor)
{
    if (editor->typing != AZ_NONE) {
        SDL_StopTextInput();
    }
    editor->typing = AZ_NONE;
}

bool az_editor_set(AzEditor *editor, int field, const char *typed)
{
    AzEdit edit;
    az_work_begin(&editor->work, &edit);
    az_edit_set(&edit, editor->selected, &editor->form.fields.items[field], typed);
    return az_editor_finish(editor, &edit, false);
}

// What is refused stays in the box, to be mended. Returns whether the typing is over.
static bool finish_typing(AzEditor *editor)
{
    bool unchanged =
        strcmp(editor->entry.text.items, editor->form.fields.items[editor->typing].value) == 0;
    if (unchanged || az_editor_set(editor, editor->typing, editor->entry.text.items)) {
        az_editor_stop_typing(editor);
    }
    return editor->typing == AZ_NONE;
}

static void type_key(AzEditor *editor, const SDL_Event *event)
{
    SDL_Scancode key = event->key.keysym.scancode;
    int next = editor->typing + (event->key.keysym.mod & KMOD_SHIFT ? -1 : 1);
    if (key == SDL_SCANCODE_ESCAPE) {
        az_editor_stop_typing(editor);
    } else if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) {
        finish_typing(editor);
    } else if (key == SDL_SCANCODE_TAB) {
        if (finish_typing(editor) && next >= 0 && next < editor->form.fields.count) {
            az_editor_start_typing(editor, next);
        }
    } else if (az_deed_of(&event->key.keysym) == AZ_DO_SAVE) {
        if (finish_typing(editor)) {
            az_editor_do(editor, AZ_DO_SAVE);
        }
    } else {
        az_entry_handle(&editor->entry, event);
    }
}

static AzNudge nudge_of(SDL_Scancode key)
{
    switch (key) {
    case SDL_SCANCODE_UP:
        return AZ_NUDGE_UP;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_TAB:
        return AZ_NUDGE_DOWN;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
        return AZ_NUDGE_ACCEPT;
    case SDL_SCANCODE_ESCAPE:
    case SDL_SCANCODE_F1:
        return AZ_NUDGE_BACK;
    default:
        return AZ_NUDGE_NONE;
    }
}

// Escape backs out of one thing at a time, and out of the editor last.
static bool back_out(AzEditor *editor)
{
    if (editor->clicks.count > 0) {
        editor->clicks = (AzClicks){0};
    } else if (editor->tool != AZ_TOOL_SELECT) {
        az_editor_choose_tool(editor, AZ_TOOL_SELECT);
    } else if (editor->selected.kind != AZ_THING_MAP) {
        az_editor_let_go(editor);
        az_editor_select(editor, (AzThing){0});
    } else {
        return false;
    }
    return true;
}

static unsigned flying_bit(SDL_Scancode key)
{
    for (int i = 0; i < AZ_COUNT(FLYING_KEYS); i++) {
        if (FLYING_KEYS[i] == key) {
            return 1U << i;
        }
    }
    return 0;
}

static void zoom_by(AzEditor *editor, int steps)
{
    editor->zoom = az_clamp(editor->zoom * pow(ZOOM_STEP, steps), WIDEST_ZOOM, CLOSEST_ZOOM);
}

static void press_key(AzEditor *editor, const SDL_KeyboardEvent *event)
{
    SDL_Scancode key = event->keysym.scancode;
    AzDeed deed = az_deed_of(&event->keysym);
    bool repeats = deed <= AZ_DO_REDO || deed == AZ_DO_TURN_LEFT || deed == AZ_DO_TURN_RIGHT;
    if (deed != AZ_DO_COUNT) {
        if ((repeats || !event->repeat) && !(deed == AZ_DO_LEAVE && back_out(editor))) {
            az_editor_do(editor, deed);
        }
    } else if (key >= SDL_SCANCODE_1 && (int)key < SDL_SCANCODE_1 + AZ_TOOL_COUNT) {
        az_editor_choose_tool(editor, (AzTool)(key - SDL_SCANCODE_1));
    } else if (key == SDL_SCANCODE_PAGEUP || key == SDL_SCANCODE_PAGEDOWN) {
        zoom_by(editor, key == SDL_SCANCODE_PAGEUP ? 1 : -1);
    } else if (key == SDL_SCANCODE_TAB && editor->form.fields.count > 0) {
        az_editor_choose_tool(editor, AZ_TOOL_SELECT);
        az_editor_start_typing(editor, 0);
    } else if (!az_shortcut_of(&event->keysym) && !event->repeat) {
        editor->flying |= flying_bit(key);
    }
}

static bool is_covered(const AzEditor *editor)
{
    return editor->question != AZ_ASK_NOTHING || editor->shows_help;
}

static bool is_over_world(const AzEditor *editor)
{
    return !is_covered(editor) &&
           az_rect_contains(az_editor_layout(editor->ui).world, editor->ui->pointer);
}

static void press_button(AzEditor *editor, const SDL_MouseButtonEvent *event)
{
    editor->ui->pointer = (AzVec2){event->x, event->y};
    if (editor->typing != AZ_NONE && !is_covered(editor) && !finish_typing(editor)) {
        return;
    }
    az_editor_refresh(editor);
    if (event->button == SDL_BUTTON_LEFT && is_over_world(editor)) {
        az_editor_click(editor);
    } else if (event->button == SDL_BUTTON_LEFT) {
        editor->ui->nudge = AZ_NUDGE_CLICK;
    } else if (is_over_world(editor)) {
        editor->flying |= LED_BY_POINTER;
    }
}

static void take_key(AzEditor *editor, const SDL_Event *event)
{
    if (is_covered(editor)) {
        editor->ui->nudge =
            event->key.repeat ? AZ_NUDGE_NONE : nudge_of(event->key.keysym.scancode);
    } else if (editor->typing != AZ_NONE) {
        type_key(editor, event);
    } else {
        press_key(editor, &event->key);
    }
}

// Returns whether the event takes up the frame.
static bool take(AzEditor *editor, const SDL_Event *event)
{
    bool was_typing = editor->typing != AZ_NONE;
    switch (event->type) {
    case SDL_KEYDOWN:
        editor->hurries = event->key.keysym.mod & KMOD_SHIFT;
        take_key(editor, event);
        return !was_typing || editor->typing == AZ_NONE || is_covered(editor);
    case SDL_KEYUP:
        editor->hurries = event->key.keysym.mod & KMOD_SHIFT;
        editor->flying &= ~flying_bit(event->key.keysym.scancode);
        return false;
    case SDL_TEXTINPUT:
        if (was_typing && !is_covered(editor)) {
            az_entry_handle(&editor->entry, event);
        }
        return false;
    case SDL_MOUSEMOTION:
        editor->ui->pointer = (AzVec2){event->motion.x, event->motion.y};
        editor->ui->pointer_moved = true;
        az_editor_drag(editor);
        return false;
    case SDL_MOUSEBUTTONDOWN:
        press_button(editor, &event->button);
        return true;
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT) {
            az_editor_let_go(editor);
        } else {
            editor->flying &= ~LED_BY_POINTER;
        }
        return false;
    case SDL_MOUSEWHEEL:
        zoom_by(editor, is_over_world(editor) ? event->wheel.y : 0);
        editor->scroll -= is_over_world(editor) ? 0 : 3 * event->wheel.y;
        return true;
    default:
        return false;
    }
}

void az_editor_take_events(AzEditor *editor)
{
    for (bool done = false; editor->events.count > 0 && !done;) {
        SDL_Event event = editor->events.items[0];
        AZ_ERASE(editor->events, 0, 1);
        done = take(editor, &event);
    }
}
