#include "editor/touch.h"

#include "editor/layout.h"
#include "ui/menu.h"

/// Of the page that is typed on, less its keys, in the interface's units.
#define TYPING_HEIGHT 180

static void add_motion(AzEventQueue *events, AzVec2 to)
{
    SDL_MouseMotionEvent motion = {.type = SDL_MOUSEMOTION, .x = (int)to.x, .y = (int)to.y};
    az_event_queue_add(events, &(SDL_Event){.motion = motion});
}

static void set_button(AzEditorTouch *touch, AzEventQueue *events, bool down, AzVec2 at)
{
    if (touch->holds_button == down) {
        return;
    }
    touch->holds_button = down;
    if (down) {
        add_motion(events, at);
    }
    SDL_MouseButtonEvent change = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                   .button = SDL_BUTTON_LEFT,
                                   .x = (int)at.x,
                                   .y = (int)at.y};
    az_event_queue_add(events, &(SDL_Event){.button = change});
}

// The world goes with the fingers.
static void move_view(AzWorkspace *workspace, const AzGesture *gesture)
{
    if (workspace->atlas.is_shown) {
        az_atlas_view_drag(workspace->atlas.view, gesture->shift);
        az_atlas_view_zoom(workspace->atlas.view, gesture->zoom, gesture->middle);
        return;
    }
    const AzView *view = &workspace->viewport.scene.view;
    az_camera_move(&workspace->camera, &workspace->map,
                   az_view_offset(view, az_subtract2(view->centre, gesture->shift)));
    az_camera_magnify(&workspace->camera, gesture->zoom);
}

bool az_editor_touch_follow(AzEditorTouch *touch, const AzGesture *gesture, AzWorkspace *workspace,
                            AzEventQueue *events)
{
    if (gesture->kind != AZ_GESTURE_DRAG) {
        set_button(touch, events, false, gesture->at);
    }
    if (az_editor_touch_is_typing(workspace)) {
        return false;
    }
    bool on_world = az_rect_contains(az_editor_layout(workspace->ui).world, gesture->from) &&
                    workspace->dialog.kind == AZ_DIALOG_NONE &&
                    !az_open_map_is_broken(&workspace->map);
    if (gesture->kind == AZ_GESTURE_TAP && gesture->alone) {
        set_button(touch, events, true, gesture->from);
        set_button(touch, events, false, gesture->from);
    } else if (gesture->kind == AZ_GESTURE_DRAG && on_world && gesture->alone) {
        set_button(touch, events, true, gesture->from);
        add_motion(events, gesture->at);
    } else if (gesture->kind == AZ_GESTURE_DRAG && on_world) {
        move_view(workspace, gesture);
    }
    return on_world || gesture->kind == AZ_GESTURE_TAP;
}

void az_editor_touch_scroll(AzEditorTouch *touch, AzWorkspace *workspace, AzToolbox *toolbox)
{
    const AzUi *ui = workspace->ui;
    AzEditorLayout layout = az_editor_layout(ui);
    double row = AZ_FINGER_SIZE * ui->scale;
    touch->unscrolled -= ui->dragged.y;
    int rows = (int)lround(touch->unscrolled / row);
    touch->unscrolled -= rows * row;
    if (az_rect_contains(layout.toolbar, ui->drag_from)) {
        toolbox->first_toolbar_row += rows;
    } else if (az_open_map_is_broken(&workspace->map)) {
        AzMending *mending = &workspace->mending;
        *(az_rect_contains(layout.world, ui->drag_from) ? &mending->lines_down
                                                        : &mending->first_row) += rows;
    } else {
        az_toolbox_scroll(toolbox, rows);
    }
}

// Its `entry` is NULL if nothing is being typed.
static AzTypingDesc describe_typing(const AzWorkspace *workspace)
{
    const AzWords *words = workspace->ui->words;
    const AzSelection *selection = &workspace->selection;
    if (workspace->dialog.kind == AZ_DIALOG_SAVE_AS) {
        return (AzTypingDesc){&workspace->dialog.name, az_word(words, "asks", "name"),
                              workspace->dialog.subject.text};
    }
    if (workspace->dialog.kind != AZ_DIALOG_NONE) {
        return (AzTypingDesc){0};
    }
    if (az_open_map_is_broken(&workspace->map)) {
        return (AzTypingDesc){workspace->mending.is_typing ? &workspace->mending.entry : NULL,
                              az_word(words, "mend", "line")};
    }
    if (!az_selection_is_typing(selection)) {
        return (AzTypingDesc){0};
    }
    bool is_refused = az_status_is_showing(&workspace->status) && workspace->status.is_warning;
    return (AzTypingDesc){&selection->entry, selection->typed_field->label,
                          is_refused ? workspace->status.message.text : NULL};
}

bool az_editor_touch_is_typing(const AzWorkspace *workspace)
{
    return workspace->ui->screen.for_fingers && describe_typing(workspace).entry;
}

void az_editor_touch_run_keys(AzEditorTouch *touch, AzWorkspace *workspace, AzEventQueue *events)
{
    AzUi *ui = workspace->ui;
    az_canvas_box(ui->canvas, (AzRect){0, 0, ui->screen.width, ui->screen.height}, 0, AZ_INK);
    AzTypingDesc desc = describe_typing(workspace);
    AzRect room =
        az_menu_centred(ui, desc.label, TYPING_HEIGHT + az_screen_keys_height(&touch->keys, ui));
    SDL_Event key = az_screen_keys_run(&touch->keys, ui, room, desc);
    az_event_queue_add(events, &key);
}
