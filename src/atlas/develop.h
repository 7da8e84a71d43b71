// The first step of laying out an atlas: gathering patches into charts.
//
// A chart is developed from one patch outwards, through the links' own matrices. A patch that would
// lie on top of another waits for a later chart.
#pragma once

#include "atlas/atlas.h"

/// Fills an empty atlas with charts, each about the origin of the page.
void az_develop_charts(AzAtlas *atlas, const AzLevel *level, AzPatchId focus);
