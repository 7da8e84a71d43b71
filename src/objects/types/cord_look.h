// How a cord and its spool are drawn.
#pragma once

#include "objects/gui.h"
#include "objects/stage.h"

/// It draws nothing for a key with no cord.
void az_cord_draw(const AzStage *stage, AzObjectId key, AzGui *gui);
