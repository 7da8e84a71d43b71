// Adding lenses, cone points, holes and wormholes.
//
// Only a generated space can have them. So a written patch that is a plain flat rectangle first
// becomes a "floor".
#pragma once

#include "map/edit/edit.h"

/// `strength` is at most 1, which gives a hemisphere's curvature; below 0 it spreads rays.
bool az_edit_add_lens(AzEdit *edit, const AzPose *centre, double radius, double strength);

/// `degrees` are left round it.
bool az_edit_add_cone(AzEdit *edit, const AzPose *apex, double degrees);

/// It gets a name, so that it can be sewn.
bool az_edit_add_hole(AzEdit *edit, const AzPose *centre, double radius);

/// Two holes and their seam. The second is as long round as the first.
bool az_edit_add_wormhole(AzEdit *edit, const AzPose centres[2], double radius);
