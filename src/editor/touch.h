// The editor by touch. One finger is the mouse's left button, two fly and zoom, a drag scrolls a
// panel, and a keyboard on the screen types.
#pragma once

#include "editor/input.h"
#include "ui/fingers.h"
#include "ui/screen_keys.h"

/// Starts zeroed.
typedef struct AzEditorTouch {
    bool holds_button; ///< A finger is dragging over the world.
    double unscrolled; ///< Pixels of a drag over a panel, less than a row.
    AzScreenKeys keys;
} AzEditorTouch;

/// Adds the mouse's events that a gesture stands for. Returns false if it leaves the gesture to
/// become the interface's click or drag.
bool az_editor_touch_follow(AzEditorTouch *touch, const AzGesture *gesture, AzWorkspace *workspace,
                            AzEventQueue *events);

/// Scrolls the panel that the frame's drag began on.
void az_editor_touch_scroll(AzEditorTouch *touch, AzWorkspace *workspace, AzToolbox *toolbox);

/// Whether the keyboard covers the editor.
bool az_editor_touch_is_typing(const AzWorkspace *workspace);

/// Draws the keyboard, and adds the event of a key that is tapped.
void az_editor_touch_run_keys(AzEditorTouch *touch, AzWorkspace *workspace, AzEventQueue *events);
