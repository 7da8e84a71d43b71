// What a tool is made of. A new one is a file in this folder and a line in registry.h.
#pragma once

#include "editor/commands.h"
#include "editor/highlight.h"
#include "editor/tools/options.h"
#include "map/edit/seams.h"
#include "ui/panel.h"

typedef struct AzPreview {
    bool hovers;       ///< The cursor is in the disc, and a click would reach the tool.
    char measure[160]; ///< For the tool to fill: the place or the line that a click would give.
} AzPreview;

/// What a panel asks for. Zeroed, it asks for nothing.
typedef struct AzPanelResult {
    const AzEditorCommand *command; ///< To be run.
    bool resumes_last_tool; ///< The last tool comes back, if it is waiting for another click.
    bool scrolls_to_top;
} AzPanelResult;

/// Each hook gets the tool's own state, and all but `preview` and `panel` may be NULL.
typedef struct AzTool {
    const char *name;  ///< Among the words: in the group "tool", and with its clicks in "advice".
    SDL_Scancode key;  ///< In place of its digit.
    size_t state_size; ///< The state starts zeroed, and lasts as long as the editor.
    bool labels_patches;
    bool works_outside_disc;
    bool keeps_last_clicks; ///< It can be used between another tool's clicks.

    void (*init)(void *state);
    void (*close)(void *state);

    /// The left button, at the workspace's cursor. Without `press`, a click selects.
    void (*press)(void *state, AzWorkspace *workspace);
    void (*drag)(void *state, AzWorkspace *workspace);
    void (*release)(void *state, AzWorkspace *workspace);

    /// For an edit that takes several clicks. They are dropped on Escape, on a change of tool, and
    /// when the map changes.
    int (*count_clicks)(const void *state);
    void (*drop_clicks)(void *state);

    /// A word in the group "advice" to show in place of the usual one, or NULL.
    const char *(*advice)(const void *state);

    /// Highlights what a click would do, and whatever else is to show, for one frame.
    void (*preview)(const void *state, AzWorkspace *workspace, AzPreview *preview);

    /// The panel's heading, in place of the tool's name.
    AzPhrase (*heading)(const AzWorkspace *workspace);
    AzPanelResult (*panel)(void *state, AzWorkspace *workspace, AzPanel *panel);
} AzTool;

// What several tools share.

/// A button that adds a floor, and goes there.
void az_tool_new_floor_button(AzWorkspace *workspace, AzPanel *panel, AzNewFloor kind);

AzBorder az_tool_hovered_edge(const AzWorkspace *workspace);

/// Answers a click on an item in a list: goes there and selects it, or with Shift only adds it.
void az_tool_go_to(AzWorkspace *workspace, AzItem item);

/// Highlights the place that a click would give, and measures it.
void az_tool_preview_place(AzWorkspace *workspace, AzPreview *preview, AzPose pose);

/// A `preview` for a tool whose clicks select.
void az_tool_preview_selection(const void *state, AzWorkspace *workspace, AzPreview *preview);
