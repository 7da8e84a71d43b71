// Running a stage: starting it, ticking it, and putting it back to an earlier state.
//
// A tick goes in a fixed order. Scripts update, by object and then by script. Shunts re-sew. Bodies
// move with their loads, and scripts follow. Events go out in the order that they were queued, each
// to its object's own scripts and then to its listeners. Last, objects are removed and added.
#pragma once

#include "objects/script.h"

/// Sets up a zeroed stage at the level's start. The level is borrowed.
void az_stage_start(AzStage *stage, AzLevel *level);

void az_stage_tick(AzStage *stage, AzInput input);

/// `state` must have come from this stage.
void az_stage_restore(AzStage *stage, const AzState *state);

/// Replaces the list with what the scripts draw now.
void az_stage_draw(const AzStage *stage, AzGui *gui);

void az_stage_release(AzStage *stage);
