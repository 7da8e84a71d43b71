// Conditions, which wire objects together: what a script has for an AZ_PARAM_CONDITION.
#pragma once

#include "objects/gui.h"
#include "objects/param.h"
#include "objects/stage.h"

/// A shorter dwell or hold only steadies a condition, and gets no badge or timer.
#define AZ_NOTICEABLE_TICKS (AZ_TICKS_PER_SECOND / 3)

/// Whether the map gave one.
static inline bool az_when_exists(const AzWhen *when)
{
    return when->condition != AZ_NONE;
}

bool az_term_holds(const AzStage *stage, const AzTerm *term);

/// Whether it is true, `ticks` (0 or 1) after the last call. `absent` is the answer if there is
/// none.
bool az_when_advance(const AzStage *stage, AzWhen *when, int ticks, bool absent);

/// Draws a pip and a wire for each term, and the badges and timer of a dwell, a hold or a latch.
void az_when_draw(const AzStage *stage, const AzObject *self, const AzWhen *when, AzGui *gui);

// The same for a script that has no struct. `slots` is where the parameter starts in its `memory`.

enum {
    AZ_CONDITION_SLOTS = 3
};

static inline bool az_condition_exists(const double *slots)
{
    return slots[0] != AZ_NONE;
}

static inline AzWhen az_when_from_slots(const double *slots)
{
    return (AzWhen){(int)slots[0], (int)slots[1], (int)slots[2]};
}

bool az_condition_advance(const AzStage *stage, double *slots, int ticks, bool absent);
void az_condition_draw(const AzStage *stage, const AzObject *self, const double *slots, AzGui *gui);
