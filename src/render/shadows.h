// The soft edges of what is unseen, where a line of sight just clears the end of a wall.
#pragma once

#include "render/strokes.h"

/// Scratch: the pieces that end on walls. Starts zeroed.
typedef AZ_ARRAY(struct AzOccluder) AzOccluders;

void az_add_shadows(AzStrokes *strokes, AzOccluders *occluders, const AzWorld *world,
                    const AzSight *sight, const AzView *view);
