// Moving, turning and copying what lies on the floor.
#pragma once

#include "map/edit/edit.h"

/// Puts the item's anchors at new poses. Its "angle" stays as it was typed.
bool az_edit_move(AzEdit *edit, AzItem item, const AzAnchors *anchors);

/// Gives a line of one leg a new one from the same start.
bool az_edit_reaim(AzEdit *edit, AzItem line, AzVec2 offset);

/// `anchors` are the item's, found before any splice. What stands on a tile turns by whole
/// quarters, and at least one.
bool az_edit_turn(AzEdit *edit, AzItem item, const AzAnchors *anchors, double degrees);

/// The copy lies `offset` from the item, unless that is a patch or a space, which has no place.
bool az_edit_duplicate(AzEdit *edit, AzItem item, AzVec2 offset);
