// Joining a disc's sectors, so that fewer strips draw it.
//
// Each sector's strips cover the whole disc, and the shader cuts the rest away. But a piece of the
// tree shows nothing outside its patch anyway, so there a cut along a convex patch's edge is waste.
#pragma once

#include "world/spread.h"

/// Within each patch, the sectors then cover just what they did. They may run on past its edges.
void az_join_sectors(AzSpread *spread, const AzWorld *world);
