// What a tool is made of. A new one is a file in this folder and a line in registry.h.
#pragma once

#include "editor/commands.h"
#include "editor/highlight.h"
#include "map/edit/seams.h"
#include "ui/panel.h"

typedef struct AzPreview {
    bool hovers;       ///< The cursor is in the disc, and a click would reach the tool.
    char measure[160]; ///< For the tool to fill: the place or the line that a click would give.
} AzPreview;

/// What a panel asks for. Zeroed, it asks for nothing.
typedef struct AzPanelResult {
    const AzEditorCommand *command; ///< To be run.
    bool ends_detour; ///< The interrupted tool comes back, if it is waiting for another click.
    bool scrolls_to_top;
} AzPanelResult;

/// Each hook gets the tool's own state, and all but `preview` and `panel` may be NULL.
typedef struct AzTool {
    const char *name;  ///< Among the words: in the group "tool", and with its clicks in "advice".
    SDL_Scancode key;  ///< In place of its digit.
    size_t state_size; ///< The state starts zeroed, and lasts as long as the editor.
    bool labels_patches;
    bool works_outside_disc;
    bool is_detour; ///< Choosing it leaves the last tool's clicks as they are.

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

// Rows for a tool's panel. Their names are words in the group "option".

/// One button for each name, and then a gap. Returns the one that is now chosen.
int az_tool_offer_choices(AzPanel *panel, const char *const *names, int count, int chosen);

/// The same, for a choice of two.
bool az_tool_offer_either(AzPanel *panel, const char *off_name, const char *on_name, bool on);

/// A number between two arrows. Returns −1 or 1 if one was clicked, and otherwise 0.
int az_tool_offer_number(AzPanel *panel, const char *name, double value);

/// The same for a number that goes in steps within a range. Returns what it now is.
double az_tool_offer_steps(AzPanel *panel, const char *name, double value, double step,
                           AzRange range);

/// One of several names between two arrows. Returns the one that is now chosen.
int az_tool_offer_cycle(AzPanel *panel, const char *name, const char *const *names, int count,
                        int chosen);

/// A doorway's width, which starts at this.
#define AZ_USUAL_DOORWAY 1.0
double az_tool_offer_doorway(AzPanel *panel, double width);

/// A button that adds a floor, and goes there.
void az_tool_offer_new_floor(AzWorkspace *workspace, AzPanel *panel, AzNewFloor kind);

AzBorder az_tool_hovered_edge(const AzWorkspace *workspace);

/// Answers a click on an item in a list: goes there and selects it, or with Shift only adds it.
void az_tool_go_to(AzWorkspace *workspace, AzItem item);

/// Highlights the place that a click would give, and measures it.
void az_tool_preview_place(AzWorkspace *workspace, AzPreview *preview, AzPose pose);
