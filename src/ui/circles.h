// Drawing rings and dots on the canvas.
#pragma once

#include "geometry/fan.h"
#include "render/canvas.h"
#include "render/view.h"

/// Part of a circle. Angles go clockwise from the right, as the screen's y is down.
void az_draw_ring(AzCanvas *canvas, AzVec2 centre, double radius, AzRange degrees, double width,
                  AzColor color);

void az_draw_dot(AzCanvas *canvas, AzVec2 centre, double radius, AzColor color);

/// A still, graduated ring round the disc.
void az_draw_bezel(AzCanvas *canvas, const AzView *view);
