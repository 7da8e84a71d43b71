// Plates, which blocks turn on.
#pragma once

#include "objects/stage.h"
#include "objects/types/push.h"

typedef struct AzPlate {
    int hand;
    bool aimed;
    int covered_texture;
    AzDemand demand;
} AzPlate;

/// The object must be a Plate.
AzPlate *az_plate(AzObject *object);

/// Turns each plate on or off, by the block that is on its tile.
void az_plates_update(AzStage *stage);

/// Shows which blocks suit their plates. It turns nothing on.
void az_plates_seat_blocks(AzStage *stage);

/// False from the moment that a block is pushed off one. True if there are none.
bool az_plates_are_all_on(const AzStage *stage);
