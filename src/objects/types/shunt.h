// Shunts: links that are sewn only while an object is in one state. A shunt waits until it can
// change safely, as a door waits to close.
#pragma once

#include "objects/stage.h"

/// Opens the links that the object has for one state, and closes its others.
void az_shunt_sew(AzLevel *level, AzObjectId id, int state);

/// The state that an object's shunt has got to.
int az_shunt_state(const AzStage *stage, AzObjectId id);
