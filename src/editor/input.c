#include "editor/input.h"

#include "editor/commands.h"
#include "editor/layout.h"
#include "ui/keys.h"

#define ROWS_PER_WHEEL_STEP 3
#define ATLAS_ZOOM_STEP 1.25

void az_event_queue_add(AzEventQueue *queue, const SDL_Event *event)
{
    SDL_Event *last = queue->count > 0 ? &queue->items[queue->count - 1] : NULL;
    if (event->type == SDL_MOUSEMOTION && last && last->type == SDL_MOUSEMOTION) {
        *last = *event;
    } else if (event->type >= SDL_KEYDOWN && event->type <= SDL_MOUSEWHEEL) {
        AZ_PUSH(*queue, *event);
    }
}

static bool is_covered(const AzWorkspace *workspace)
{
    return workspace->dialog.kind != AZ_DIALOG_NONE;
}

static bool keys_go_to_field(const AzWorkspace *workspace)
{
    return !is_covered(workspace) && az_selection_is_typing(&workspace->selection);
}

static bool is_over_world(const AzWorkspace *workspace)
{
    return !is_covered(workspace) &&
           az_rect_contains(az_editor_layout(workspace->ui).world, workspace->ui->pointer);
}

static AzMenuStep dialog_menu_step(const SDL_KeyboardEvent *event)
{
    switch (event->repeat ? SDL_SCANCODE_UNKNOWN : az_key_of(&event->keysym)) {
    case SDL_SCANCODE_UP:
        return AZ_MENU_UP;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_TAB:
        return AZ_MENU_DOWN;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
        return AZ_MENU_ACCEPT;
    case SDL_SCANCODE_ESCAPE:
    case SDL_SCANCODE_F1:
        return AZ_MENU_BACK;
    default:
        return AZ_MENU_NONE;
    }
}

static void type_in_next_field(AzWorkspace *workspace, int way)
{
    const AzSelection *selection = &workspace->selection;
    int next = (int)(selection->typed_field - selection->form.fields.items) + way;
    if (az_workspace_finish_typing(workspace) && next >= 0 && next < selection->form.fields.count) {
        az_workspace_start_typing(workspace, next);
    }
}

static void press_key_in_field(AzWorkspace *workspace, AzSaving *saving, const SDL_Event *event)
{
    const SDL_Keysym *keysym = &event->key.keysym;
    SDL_Scancode key = az_key_of(keysym);
    if (key == SDL_SCANCODE_ESCAPE) {
        az_selection_stop_typing(&workspace->selection);
    } else if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) {
        az_workspace_finish_typing(workspace);
    } else if (key == SDL_SCANCODE_TAB) {
        type_in_next_field(workspace, (keysym->mod & KMOD_SHIFT) ? -1 : 1);
    } else if (az_key_shortcut(keysym) == 's') {
        az_editor_command_run(az_editor_command_for_key(keysym),
                              (AzCommandTarget){workspace, saving});
    } else {
        az_text_entry_handle(&workspace->selection.entry, event);
    }
}

static void zoom(AzWorkspace *workspace, int steps, AzVec2 about)
{
    if (workspace->atlas.is_shown) {
        az_atlas_view_zoom(workspace->atlas.view, pow(ATLAS_ZOOM_STEP, steps), about);
    } else {
        az_camera_zoom(&workspace->camera, steps);
    }
}

static void press_key(AzWorkspace *workspace, AzToolbox *toolbox, AzSaving *saving,
                      const SDL_KeyboardEvent *event)
{
    SDL_Scancode key = az_key_of(&event->keysym);
    const AzEditorCommand *command = az_editor_command_for_key(&event->keysym);
    if (command && event->repeat && !command->repeats) {
        return;
    }
    if (command) {
        az_toolbox_release_button(toolbox, workspace);
        // Escape backs out of one step at a time, and out of the editor last.
        if (key != SDL_SCANCODE_ESCAPE || !az_toolbox_back_out(toolbox, workspace)) {
            az_editor_command_run(command, (AzCommandTarget){workspace, saving});
        }
    } else if (az_tool_for_key(key) != AZ_NONE) {
        az_toolbox_choose(toolbox, workspace, az_tool_for_key(key));
    } else if (key == SDL_SCANCODE_PAGEUP || key == SDL_SCANCODE_PAGEDOWN) {
        zoom(workspace, key == SDL_SCANCODE_PAGEUP ? 1 : -1,
             az_rect_middle(az_editor_layout(workspace->ui).world));
    } else if (key == SDL_SCANCODE_TAB && workspace->selection.form.fields.count > 0) {
        az_toolbox_choose(toolbox, workspace, AZ_SELECT_TOOL);
        az_workspace_start_typing(workspace, 0);
    } else if (!az_key_shortcut(&event->keysym) && !event->repeat) {
        az_camera_hold_key(&workspace->camera, key);
    }
}

static void press_button(AzWorkspace *workspace, AzToolbox *toolbox,
                         const SDL_MouseButtonEvent *event)
{
    workspace->ui->pointer = (AzVec2){event->x, event->y};
    if (keys_go_to_field(workspace) && !az_workspace_finish_typing(workspace)) {
        return;
    }
    az_toolbox_refresh(toolbox, workspace);
    if (event->button == SDL_BUTTON_LEFT && is_over_world(workspace)) {
        az_toolbox_press_button(toolbox, workspace);
    } else if (event->button == SDL_BUTTON_LEFT) {
        workspace->ui->menu_step = AZ_MENU_CLICK;
    } else if (is_over_world(workspace) && workspace->atlas.is_shown) {
        workspace->atlas.is_held = true;
        workspace->atlas.held_at = workspace->ui->pointer;
    } else if (is_over_world(workspace)) {
        workspace->camera.follows_pointer = true;
    }
}

// On the atlas, a click that has not slid it puts the camera there.
static void release_right_button(AzWorkspace *workspace)
{
    if (workspace->atlas.is_held && !az_workspace_is_drag(workspace, workspace->atlas.held_at) &&
        workspace->cursor.in_disc && workspace->cursor.beyond == 0) {
        workspace->map.eye = workspace->cursor.pose;
        workspace->camera.moves++;
    }
    workspace->atlas.is_held = false;
    workspace->camera.follows_pointer = false;
}

static void move_pointer(AzWorkspace *workspace, AzToolbox *toolbox, AzVec2 to)
{
    if (workspace->atlas.is_held) {
        az_atlas_view_drag(workspace->atlas.view, az_subtract2(to, workspace->ui->pointer));
    }
    workspace->ui->pointer = to;
    workspace->ui->pointer_moved = true;
    az_toolbox_drag(toolbox, workspace);
}

static void answer_dialog(AzWorkspace *workspace, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN) {
        workspace->ui->menu_step = dialog_menu_step(&event->key);
    }
    if (workspace->dialog.kind == AZ_DIALOG_SAVE_AS) {
        az_text_entry_handle(&workspace->dialog.name, event);
    }
}

static void press_key_while_mending(AzWorkspace *workspace, AzSaving *saving,
                                    const SDL_Event *event)
{
    AzMending *mending = &workspace->mending;
    SDL_Scancode key = az_key_of(&event->key.keysym);
    const AzEditorCommand *command = az_editor_command_for_key(&event->key.keysym);
    if (command && (!mending->is_typing || command->shortcut == 's')) {
        if (!event->key.repeat || command->repeats) {
            az_editor_command_run(command, (AzCommandTarget){workspace, saving});
        }
    } else if (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_DOWN) {
        mending->lines_down += key == SDL_SCANCODE_UP ? -1 : 1;
    } else if (key == SDL_SCANCODE_ESCAPE) {
        az_mending_stop_typing(mending);
    } else if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) {
        az_mending_finish_typing(mending, &workspace->map);
    } else if (mending->is_typing) {
        az_text_entry_handle(&mending->entry, event);
    }
}

// A broken map has no world, and so no tools. Returns whether the event takes up the frame.
static bool answer_while_mending(AzWorkspace *workspace, AzSaving *saving, const SDL_Event *event)
{
    AzMending *mending = &workspace->mending;
    bool is_key = event->type == SDL_KEYDOWN || event->type == SDL_TEXTINPUT;
    if (is_key && is_covered(workspace)) {
        answer_dialog(workspace, event);
    } else if (event->type == SDL_KEYDOWN) {
        press_key_while_mending(workspace, saving, event);
    } else if (event->type == SDL_TEXTINPUT && mending->is_typing) {
        az_text_entry_handle(&mending->entry, event);
    } else if (event->type == SDL_MOUSEMOTION) {
        workspace->ui->pointer = (AzVec2){event->motion.x, event->motion.y};
    } else if (event->type == SDL_MOUSEWHEEL) {
        *(is_over_world(workspace) ? &mending->lines_down : &mending->first_row) -=
            ROWS_PER_WHEEL_STEP * event->wheel.y;
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        // Taking what was typed may change all that the click was aimed at.
        bool changes = az_mending_has_new_text(mending, &workspace->map);
        az_mending_finish_typing(mending, &workspace->map);
        workspace->ui->pointer = (AzVec2){event->button.x, event->button.y};
        workspace->ui->menu_step = changes ? AZ_MENU_NONE : AZ_MENU_CLICK;
    }
    return event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN;
}

// Returns whether the event takes up the frame.
static bool answer(AzWorkspace *workspace, AzToolbox *toolbox, AzSaving *saving,
                   const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        if (keys_go_to_field(workspace)) {
            press_key_in_field(workspace, saving, event);
            return !keys_go_to_field(workspace);
        }
        if (is_covered(workspace)) {
            answer_dialog(workspace, event);
        } else {
            press_key(workspace, toolbox, saving, &event->key);
        }
        return true;
    case SDL_KEYUP:
        az_camera_release_key(&workspace->camera, az_key_of(&event->key.keysym));
        return false;
    case SDL_TEXTINPUT:
        if (keys_go_to_field(workspace)) {
            az_text_entry_handle(&workspace->selection.entry, event);
        } else if (is_covered(workspace)) {
            answer_dialog(workspace, event);
        }
        return false;
    case SDL_MOUSEMOTION:
        move_pointer(workspace, toolbox, (AzVec2){event->motion.x, event->motion.y});
        return false;
    case SDL_MOUSEBUTTONDOWN:
        press_button(workspace, toolbox, &event->button);
        return true;
    case SDL_MOUSEBUTTONUP:
        if (event->button.button == SDL_BUTTON_LEFT) {
            az_toolbox_release_button(toolbox, workspace);
        } else {
            release_right_button(workspace);
        }
        return false;
    case SDL_MOUSEWHEEL:
        if (is_over_world(workspace)) {
            zoom(workspace, event->wheel.y, workspace->ui->pointer);
        } else {
            az_toolbox_scroll(toolbox, -ROWS_PER_WHEEL_STEP * event->wheel.y);
        }
        return true;
    default:
        return false;
    }
}

void az_event_queue_answer(AzEventQueue *queue, AzWorkspace *workspace, AzToolbox *toolbox,
                           AzSaving *saving)
{
    for (bool done = false; queue->count > 0 && !done;) {
        SDL_Event event = queue->items[0];
        AZ_ERASE(*queue, 0, 1);
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            workspace->shift_held = event.key.keysym.mod & KMOD_SHIFT;
        }
        done = az_open_map_is_broken(&workspace->map)
                   ? answer_while_mending(workspace, saving, &event)
                   : answer(workspace, toolbox, saving, &event);
    }
}
