// The texts that the editor draws over the world.
#pragma once

#include "editor/workspace.h"

/// Marks the camera, and labels faults and cone angles. With `patches`, those and their edges too.
void az_draw_world_labels(const AzWorkspace *workspace, bool patches);

/// The same on the atlas, which has only the camera's mark.
void az_draw_camera_on_atlas(const AzWorkspace *workspace, AzRect area);
