// The letters that name each pair of sewn edges in a flat atlas.
#pragma once

#include "render/atlas/page_view.h"
#include "render/canvas.h"

/// `view` is of the picture that fills `area`.
void az_draw_atlas_labels(AzCanvas *canvas, const AzEdgePairs *pairs, const AzPageView *view,
                          AzRect area, double opacity);
