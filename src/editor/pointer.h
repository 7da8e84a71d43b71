// What the pointer is on: a place, through however many links, and the thing that lies there.
#pragma once

#include "map/edit/item.h"
#include "render/scene.h"

typedef struct AzAim {
    bool in_disc;
    AzVec2 offset; ///< The walk from the eye that the pointer stands for.
    AzPose pose;   ///< Where that walk ends, or is stopped.
    double beyond; ///< How many pixels the pointer is past the wall that stopped it, or 0.
    double pixel;  ///< In the eye's units.
} AzAim;

/// The view must have an `eye`.
AzAim az_aim(const AzWorld *world, const AzView *view, AzVec2 pointer, unsigned blocks);

/// Whether it is on the floor, or on a wall's drawn thickness.
bool az_aim_is_good(const AzAim *aim);

/// An object before a line, and a line before the floor. In the dark it is the map.
AzItem az_pick(const AzDocument *document, const AzGame *game, const AzScene *scene,
               const AzAim *aim);
