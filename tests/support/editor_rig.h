// Working the editor from a test, as its user would. Controls are found by their labels.
#pragma once

#include "support/edits.h"
#include "support/rig.h"

#include "editor/workspace.h"

/// A map of one room with a player in it. Here and below, ' stands for ".
#define ROOM(objects)                                                                              \
    "{'view': {'radius': 4}, 'patches': [{'rect': [5, 5]}], 'objects': [{'objectType': "           \
    "'Player'}" objects "]}"

/// Writes a file in the rig's folder.
void write_quoted(const Rig *rig, const char *name, const char *text);

/// Writes map.json, plays it, and goes from there into the editor.
const AzWorkspace *edit_text(Rig *rig, const char *text);

const AzWorkspace *rig_workspace(const Rig *rig);

/// The pixel that shows the end of that walk from the camera.
AzVec2 seen_at(const Rig *rig, double x, double y);

void drag_between(Rig *rig, AzVec2 from, AzVec2 to);
void tap_with_control(Rig *rig, SDL_Scancode key);
void type_text(Rig *rig, const char *text);

/// Clicks the widget with that label, scrolling the tool's panel to it if need be.
void click_widget(Rig *rig, const char *label);

/// These two take the name of a word in the group "tool" or "option".
void choose_tool(Rig *rig, const char *name);
void choose_option(Rig *rig, const char *name);

/// Types a title, and takes it.
void set_title(Rig *rig, const char *title);
