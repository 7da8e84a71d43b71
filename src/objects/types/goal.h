// What other types need to know of a Goal.
#pragma once

#include "physics/object.h"

/// Whether the map gave it a "when". Without one it waits for every plate.
bool az_goal_has_condition(const AzObject *goal);

/// Its "when", among the level's conditions, or AZ_NONE.
int az_goal_condition(const AzObject *goal);
