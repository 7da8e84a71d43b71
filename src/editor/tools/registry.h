// Every tool, in the order of the toolbar.
#pragma once

#include "editor/tools/tool.h"

// clang-format off
/// X(name) stands for `const AzTool az_name_tool`, which editor/tools/name.c defines.
#define AZ_TOOLS(X) \
    X(select) \
    X(place) \
    X(wall) \
    X(link) \
    X(grow) \
    X(sew) \
    X(wire) \
    X(patches) \
    X(paint) \
    X(lens) \
    X(wormhole) \
    X(objects)
// clang-format on

#define AZ_DECLARE_TOOL(name) extern const AzTool az_##name##_tool;
AZ_TOOLS(AZ_DECLARE_TOOL)
