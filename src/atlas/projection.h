// Choosing the projection that suits a chart's patches.
#pragma once

#include "atlas/atlas.h"

/// Returns the chart for the atlas's last placements, from `first` on. It may move those, to bring
/// their middle to the chart's origin.
AzChart az_choose_projection(AzAtlas *atlas, const AzWorld *world, int first);
