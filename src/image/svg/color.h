// Colours as an SVG writes them.
#pragma once

#include <stdbool.h>

typedef struct AzSvgColor {
    unsigned rgb; ///< 0xRRGGBB.
    double alpha;
} AzSvgColor;

/// Reads a name, #rgb, #rgba, #rrggbb, #rrggbbaa, rgb() or rgba().
bool az_svg_color(const char *text, AzSvgColor *color);
