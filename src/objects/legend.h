// The puzzle pieces that a level has, so that each can be explained when it is first met.
#pragma once

#include "objects/level.h"

/// Names, each once. Every one is a key of "legend" in the language files, and is kept for good in
/// players' progress.
typedef AZ_ARRAY(const char *) AzLegend;

/// Adds the level's pieces to the legend.
void az_level_legend(const AzLevel *level, AzLegend *legend);

/// `name` is a literal.
void az_legend_add(AzLegend *legend, const char *name);
