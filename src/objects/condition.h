// Conditions, which wire objects together: a door's "open", a goal's "when".
//
// `slots` is the part of a script's memory that its AZ_PARAM_CONDITION starts at.
#pragma once

#include "objects/gui.h"
#include "objects/stage.h"

enum {
    AZ_CONDITION_SLOTS = 3
};

/// Whether the map gave one.
static inline bool az_condition_exists(const double *slots)
{
    return slots[0] != AZ_NONE;
}

/// Whether it is true, `ticks` (0 or 1) after the last call. `absent` is the answer if there is
/// none.
bool az_condition_advance(const AzStage *stage, double *slots, int ticks, bool absent);

/// Draws a pip and a wire for each term, and how much of the dwell or the hold is left.
void az_condition_draw(const AzStage *stage, const AzObject *self, const double *slots, AzGui *gui);
