// Where the rows of an AzList lie for fingers: in one column, in two, or in a line that runs
// sideways. Only the list itself calls these.
#pragma once

#include "ui/list.h"

/// Fills in the list's `shown`, `columns`, `cell` and `first_is_wide`, which the others need.
void az_finger_list_arrange(AzList *list);

/// Follows the frame's drag, and keeps a new focus in sight.
void az_finger_list_scroll(const AzList *list);

/// Its width is 0 if none of it is in sight.
AzRect az_finger_list_rect(const AzList *list, int row);
