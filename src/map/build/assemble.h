// Making a level's world from the draft.
#pragma once

#include "map/build/draft.h"

/// The draft must be sound. It replaces any world that was assembled before.
void az_assemble_world(AzDraft *draft, AzLevel *level);
