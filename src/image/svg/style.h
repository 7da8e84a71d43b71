// Which value of each property applies to an element of an SVG.
#pragma once

#include "image/svg/tree.h"

typedef enum AzSvgProperty {
    AZ_SVG_COLOR,
    AZ_SVG_FILL,
    AZ_SVG_FILL_OPACITY,
    AZ_SVG_FILL_RULE,
    AZ_SVG_STROKE,
    AZ_SVG_STROKE_OPACITY,
    AZ_SVG_STROKE_WIDTH,
    AZ_SVG_LINE_CAP,
    AZ_SVG_LINE_JOIN,
    AZ_SVG_MITER_LIMIT,
    AZ_SVG_DASHES,
    AZ_SVG_DASH_OFFSET,
    AZ_SVG_PAINT_ORDER,
    AZ_SVG_VISIBILITY,
    AZ_SVG_PROPERTY_COUNT
} AzSvgProperty;

/// The properties that children inherit. No value is NULL.
typedef struct AzSvgStyle {
    const char *values[AZ_SVG_PROPERTY_COUNT];
} AzSvgStyle;

/// Turns the style sheet and every `style` attribute into plain attributes. Returns false if there
/// are too many rules to try on every element.
bool az_svg_apply_css(AzSvgTree *tree);

/// `parent` is NULL for the root.
AzSvgStyle az_svg_style(const AzSvgElement *element, const AzSvgStyle *parent);
