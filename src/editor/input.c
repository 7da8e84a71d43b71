#include "editor/input.h"

#include "editor/actions.h"
#include "editor/dragging.h"
#include "editor/fields.h"
#include "editor/flight.h"
#include "editor/panels.h"
#include "editor/tools.h"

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
    } else if (editor->selected.kind != AZ_ITEM_MAP) {
        az_editor_let_go(editor);
        az_editor_select(editor, (AzItem){0});
    } else {
        return false;
    }
    return true;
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
        az_editor_zoom(editor, key == SDL_SCANCODE_PAGEUP ? 1 : -1);
    } else if (key == SDL_SCANCODE_TAB && editor->form.fields.count > 0) {
        az_editor_choose_tool(editor, AZ_TOOL_SELECT);
        az_editor_start_typing(editor, 0);
    } else if (!az_shortcut_of(&event->keysym) && !event->repeat) {
        editor->flying |= az_flying_bit(key);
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
    if (editor->typing != AZ_NONE && !is_covered(editor) && !az_editor_finish_typing(editor)) {
        return;
    }
    az_editor_refresh(editor);
    if (event->button == SDL_BUTTON_LEFT && is_over_world(editor)) {
        az_editor_click(editor);
    } else if (event->button == SDL_BUTTON_LEFT) {
        editor->ui->nudge = AZ_NUDGE_CLICK;
    } else if (is_over_world(editor)) {
        editor->flying |= AZ_LED_BY_POINTER;
    }
}

static void take_key(AzEditor *editor, const SDL_Event *event)
{
    if (is_covered(editor)) {
        editor->ui->nudge =
            event->key.repeat ? AZ_NUDGE_NONE : nudge_of(event->key.keysym.scancode);
    } else if (editor->typing != AZ_NONE) {
        az_editor_type_key(editor, event);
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
        editor->flying &= ~az_flying_bit(event->key.keysym.scancode);
        return false;
    case SDL_TEXTINPUT:
        if (was_typing && !is_covered(editor)) {
            az_typing_handle(&editor->entry, event);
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
            editor->flying &= ~AZ_LED_BY_POINTER;
        }
        return false;
    case SDL_MOUSEWHEEL:
        az_editor_zoom(editor, is_over_world(editor) ? event->wheel.y : 0);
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
