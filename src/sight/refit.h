// Taking a fan through a link that has no link matrix, by fitting a new fan to exact rays.
#pragma once

#include "geometry/fan.h"
#include "world/world.h"

typedef struct AzRefit {
    AzFan fan;
    double radial_error;  ///< In the source's units.
    double angular_error; ///< In radians at the source.
} AzRefit;

/// Every ray of `fan` must meet the link, at about the distance `link_distance`. The errors are
/// those of the rays a quarter of the way from each side; halving the fan divides them by about
/// eight.
AzRefit az_refit(const AzWorld *world, const AzLink *link, const AzFan *fan, double link_distance);
