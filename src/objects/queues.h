// What waits for the end of a tick: events, and objects to remove and to add.
#pragma once

#include "objects/stage.h"

/// Queues what the physical step did, once each, by kind and then by object.
void az_queues_add_physical_events(AzStage *stage);

/// Delivers, removes and adds until nothing is queued, so that the state alone says all.
void az_queues_flush(AzStage *stage);
