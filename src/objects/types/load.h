// What a map has an object carry from the start, with "carries".
#pragma once

#include "objects/registry.h"

/// A thing with mass moves by itself, and a segment or a thing on a tile is part of the floor plan.
static inline bool az_can_be_load(const AzObject *object)
{
    return object->material.mass == 0 && object->shape != AZ_SHAPE_SEGMENT &&
           !az_type(object->type)->tiled;
}

/// The load is no longer solid.
static inline void az_take_load(AzActor carrier, AzObjectId load, AzTurn turn)
{
    az_stage_object(carrier.stage, load)->body = AZ_BODY_PASS;
    az_stage_set_grip(carrier.stage, load,
                      (AzGrip){.carrier = carrier.id, .turn = turn, .size = 1});
}
