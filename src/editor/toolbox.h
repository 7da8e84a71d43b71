// The state of every tool, and which of them is the current one.
#pragma once

#include "editor/tools/tool.h"

/// The first in the registry, which the editor starts with and falls back to.
#define AZ_SELECT_TOOL 0

int az_tool_count(void);
const AzTool *az_tool(int index);

/// Its own key, or else a digit if it is among the first ten. Otherwise SDL_SCANCODE_UNKNOWN.
SDL_Scancode az_tool_key(int index);

/// AZ_NONE if the key chooses none.
int az_tool_for_key(SDL_Scancode key);

typedef struct AzToolbox {
    void **states; ///< One for each tool.
    int current;
    int clicking;          ///< Whose clicks are kept: the current tool, or the one before a list.
    bool button_held;      ///< Since a press that the current tool got.
    int first_row;         ///< Of the panel, as it is scrolled.
    int first_toolbar_row; ///< Only the toolbar for fingers scrolls.
    unsigned revision;     ///< Of the map, when those clicks were made.
    AzItem selected;       ///< At the last refresh.
} AzToolbox;

void az_toolbox_open(AzToolbox *toolbox);
void az_toolbox_close(AzToolbox *toolbox);

static inline const AzTool *az_toolbox_tool(const AzToolbox *toolbox)
{
    return az_tool(toolbox->current);
}

void az_toolbox_choose(AzToolbox *toolbox, AzWorkspace *workspace, int tool);

/// Refreshes the workspace. If the map has changed, clicks that were made on the old one are
/// dropped.
void az_toolbox_refresh(AzToolbox *toolbox, AzWorkspace *workspace);

/// Drops the clicks so far, or else the tool, or else the selection. Returns false if there is
/// nothing left to drop.
bool az_toolbox_back_out(AzToolbox *toolbox, AzWorkspace *workspace);

/// The left button, over the world. The last two do nothing unless it is held.
void az_toolbox_press_button(AzToolbox *toolbox, AzWorkspace *workspace);
void az_toolbox_drag(AzToolbox *toolbox, AzWorkspace *workspace);
void az_toolbox_release_button(AzToolbox *toolbox, AzWorkspace *workspace);

/// Fills the viewport's highlights, and `preview`.
void az_toolbox_preview(const AzToolbox *toolbox, AzWorkspace *workspace, AzPreview *preview);

/// What the next click is for, in the player's language. It may be empty.
const char *az_toolbox_advice(const AzToolbox *toolbox, const AzUi *ui);

/// The text of that name in the group "advice", or in "tapAdvice" for touch. It may be empty.
const char *az_editor_advice(const AzUi *ui, const char *name);

void az_toolbox_scroll(AzToolbox *toolbox, int rows);

/// Draws the current tool's panel. Returns the command whose button was clicked there, or NULL.
const AzEditorCommand *az_toolbox_draw_panel(AzToolbox *toolbox, AzWorkspace *workspace,
                                             AzRect area);
