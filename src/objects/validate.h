// A running stage's invariants, as code for tests and fuzzers to run between ticks.
#pragma once

#include "objects/stage.h"
#include "world/validate.h"

/// Checks the state, and that all which is worked out from it agrees with it. Returns false at the
/// first invariant that is broken, and says which. The world has az_world_validate.
bool az_stage_validate(const AzStage *stage, AzError *error);
