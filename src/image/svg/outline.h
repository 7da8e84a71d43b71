// The outline of any of an SVG's shapes, as straight lines and cubic curves.
#pragma once

#include "geometry/box.h"
#include "image/svg/tree.h"
#include "image/svg/values.h"

/// Reading a path stops once it has more steps than this.
#define AZ_SVG_MAX_STEPS 500000

typedef struct AzSvgStep {
    char kind;        ///< 'M', 'L', 'C' or 'Z', as in a path.
    AzVec2 points[3]; ///< A curve's two controls, then the end. Others use only the last.
} AzSvgStep;

typedef AZ_ARRAY(AzSvgStep) AzSvgOutline;

bool az_svg_is_shape(const AzSvgElement *element);

/// Replaces `outline`. Percentages are of `viewport`. If a path is faulty, the part before the
/// fault is kept and the result is false.
bool az_svg_outline(AzSvgOutline *outline, const AzSvgElement *shape, AzVec2 viewport);

typedef struct AzSvgOutlineSize {
    AzBox box;
    double length;
} AzSvgOutlineSize;

/// Measures the outline after `map`, closely but not exactly.
AzSvgOutlineSize az_svg_outline_measure(const AzSvgOutline *outline, AzAffine map);
