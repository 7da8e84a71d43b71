// Editing maps from a test.
#pragma once

#include "support/maps.h"
#include "support/scratch.h"

#include "editor/open_map.h"

/// Runs a statement on an AzEdit named `edit`, and gives whether the work took it.
#define EDITED(work, statement)                                                                    \
    (az_open_map_begin(work, &edit), (void)(statement), az_open_map_finish(work, &edit))

/// Writes a map into the folder, with ' for ", and opens it.
void open_text(AzOpenMap *work, const Path *folder, const char *text);

/// Types into the field with that label.
bool set_field(AzOpenMap *work, AzItem item, const char *label, const char *typed);

/// A place on the floor, somewhere near the eye or in any patch.
AzPose random_pose(const AzOpenMap *work, Random *random);

/// One edit of any kind, on anything. Returns whether it was taken.
bool edit_at_random(AzOpenMap *work, Random *random);

/// The text holds `part`, in which ' stands for ".
void expect_in_text(const AzOpenMap *work, const char *part);
