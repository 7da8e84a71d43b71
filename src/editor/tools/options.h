// Rows for a tool's panel. Each draws itself and answers a click. Names are words in the group
// "option".
#pragma once

#include "ui/panel.h"

/// One button for each name, and then a gap. Returns the one that is now chosen.
int az_option_choices(AzPanel *panel, const char *const *names, int count, int chosen);

/// The same, for a choice of two.
bool az_option_either(AzPanel *panel, const char *off_name, const char *on_name, bool on);

/// A number between two arrows. Returns −1 or 1 if one was clicked, and otherwise 0.
int az_option_number(AzPanel *panel, const char *name, double value);

/// The same for a number that goes in steps within a range. Returns what it now is.
double az_option_steps(AzPanel *panel, const char *name, double value, double step, AzRange range);

/// One of several names between two arrows. Returns the one that is now chosen.
int az_option_cycle(AzPanel *panel, const char *name, const char *const *names, int count,
                    int chosen);

/// The width that a tool's doorway starts with.
#define AZ_USUAL_DOORWAY 1.0

/// Returns what the width now is.
double az_option_doorway(AzPanel *panel, double width);
