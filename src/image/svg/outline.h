// The outline of any of an SVG's shapes, as straight lines and cubic curves.
#pragma once

#include "image/svg/tree.h"
#include "image/svg/values.h"

/// Reading a path stops once it has more steps than this.
#define AZ_MAX_OUTLINE_STEPS 500000

typedef struct AzOutlineStep {
    char kind;        ///< 'M', 'L', 'C' or 'Z', as in a path.
    AzVec2 points[3]; ///< A curve's two controls, then the end. Others use only the last.
} AzOutlineStep;

typedef AZ_ARRAY(AzOutlineStep) AzOutline;

typedef struct AzBox {
    AzVec2 low, high;
} AzBox;

/// Holds nothing, until it is extended.
#define AZ_EMPTY_BOX ((AzBox){{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}})

void az_box_extend(AzBox *box, AzVec2 point);

bool az_svg_is_shape(const AzSvgElement *element);

/// Replaces `outline`. Percentages are of `viewport`. If a path is faulty, the part before the
/// fault is kept and the result is false.
bool az_svg_outline(AzOutline *outline, const AzSvgElement *shape, AzVec2 viewport);

typedef struct AzOutlineSize {
    AzBox box;
    double length;
} AzOutlineSize;

/// Measures the outline after `map`, closely but not exactly.
AzOutlineSize az_outline_measure(const AzOutline *outline, AzAffine map);
