// Adding a row or a column to a board, or taking one away.
#pragma once

#include "map/edit/edit.h"

/// Adds a line of tiles on one side (AZ_SOUTH to AZ_WEST), or takes one away. What lies on the
/// board stays on its tile, and sewn neighbours follow. `shift` gets how far that has moved in the
/// board's coordinates, which have their origin at its centre.
bool az_edit_resize_board(AzEdit *edit, AzItem board, int side, bool grows, AzVec2 *shift);
