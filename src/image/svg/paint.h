// Writing one shape of a simplified SVG, with its fill, stroke and gradients.
#pragma once

#include "image/svg/outline.h"
#include "image/svg/style.h"

/// The longer side of a simplified SVG, in its own units, which these files call pixels.
#define AZ_SVG_SIDE 1024

/// What an element gets from those round it.
typedef struct AzSvgContext {
    AzSvgStyle style;
    AzAffine to_pixels;
    AzVec2 viewport; ///< What percentages are of.
    double opacity;
    int depth;
} AzSvgContext;

typedef struct AzSvgOutput {
    AzSvgTree *tree;
    AzText text;
    int gradient_count;
    /// An estimate of the work of reading and drawing, in about microseconds. A small file can ask
    /// for any amount.
    double cost;
} AzSvgOutput;

void az_svg_write_shape(AzSvgOutput *output, const AzSvgElement *shape, const AzSvgOutline *outline,
                        const AzSvgContext *context);
