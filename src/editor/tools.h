// What a click on the world does with each tool.
#pragma once

#include "editor/editor.h"

/// Its name among the words.
const char *az_tool_name(AzTool tool);

void az_editor_choose_tool(AzEditor *editor, AzTool tool);

void az_editor_click(AzEditor *editor);

/// What the next click would take: a thing, a place, or the rest of a line or a link.
AzItem az_editor_pointed(const AzEditor *editor);
AzPose az_editor_snapped(const AzEditor *editor);
AzCourse az_editor_course(const AzEditor *editor);
