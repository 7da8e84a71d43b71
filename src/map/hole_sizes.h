// Fitting each hole to what it is sewn to: its radius, if that is "auto", and its collar.
#pragma once

#include "map/build/draft.h"

/// Returns false after a fault.
bool az_size_holes(AzDraft *draft);
