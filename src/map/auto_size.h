// Working out the sizes of spaces that are "auto", from the edges that they are sewn to.
#pragma once

#include "map/build/draft.h"

/// Call it after the seams have been read, and before they are sewn. A space whose size cannot be
/// worked out is left faulty.
void az_work_out_space_sizes(AzDraft *draft);
