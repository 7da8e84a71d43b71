// What bounds the floors on an atlas's page: walls, and seams. Two edges that are sewn together and
// lie apart have one colour and one kind of arrow.
#pragma once

#include "render/atlas/page_lines.h"

/// Adds all that changes only with the stage's layout.
void az_page_add_edges(AzStrokes *strokes, const AzPage *page);

/// The arrows go over all other lines, which may run along the same edges.
void az_page_add_arrows(AzStrokes *strokes, const AzPage *page);

/// Adds the bands that rules lay on a patch's links.
void az_page_add_link_bands(AzStrokes *strokes, const AzPage *page, AzPatchId patch);

AzColor az_pair_color(int pair);

/// Half the width of a pair's arrows, in pixels. 0 if its edges are too short to have any.
double az_pair_arrow_size(const AzEdgePair *pair, const AzPageView *view);

/// The pixel at the middle of an arrow of that size. It is on its edge, or with floor behind that
/// it is on its own side.
AzVec2 az_arrow_middle(const AzEdgeMark *mark, const AzPageView *view, double size);
