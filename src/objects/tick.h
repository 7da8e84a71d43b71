// Running a stage: starting it, ticking it, and putting it back to an earlier state.
//
// A tick goes in a fixed order. Scripts update, by object and then by script, and then rules do.
// Bodies move with their loads, and scripts follow. Events go out in the order that they were
// queued, each to its object's own scripts and then to its listeners. Last, objects are removed and
// added.
#pragma once

#include "objects/script.h"

/// Sets up a zeroed stage at the level's start. The level is borrowed and never changed, so many
/// stages can share it, on any threads. The stage must not move afterwards.
void az_stage_start(AzStage *stage, const AzLevel *level);

void az_stage_tick(AzStage *stage, AzInput input);

/// Runs only one object's `update`s, to find what they cost.
void az_stage_update_object(AzStage *stage, AzObjectId id);

/// `state` must have come from a stage of the same level. What was worked out for the present state
/// is kept wherever it still holds.
void az_stage_restore(AzStage *stage, const AzState *state);

/// For a rule's `end_tick`: puts every object back as the map has it, and starts its scripts again.
/// The clock and the lists that no object owns are kept.
void az_stage_start_again(AzStage *stage);

/// For a rule's `end_tick`, once it has changed the state directly: brings the rest into step.
void az_stage_refresh(AzStage *stage);

/// It does not read the level, which may be gone already.
void az_stage_release(AzStage *stage);
