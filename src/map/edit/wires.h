// Wiring an object to what it works.
#pragma once

#include "map/edit/edit.h"

typedef struct AzWireStyle {
    bool negated;
    bool any; ///< It goes in the condition's "any", and not its "all".
} AzWireStyle;

/// Adds an object to the condition of a door, a goal or the like; a line becomes a door, and a seam
/// or a link gets it as its shunt. If just that wire is there already, it is taken away. With
/// `negated` the object has to be off.
bool az_edit_wire(AzEdit *edit, AzItem source, AzItem target, AzWireStyle style);
