// The numbers, lengths and transforms in an SVG's attributes.
#pragma once

#include "geometry/vector.h"

#include <stdbool.h>

/// An affine map of the plane: where it takes the two axes, and the origin.
typedef struct AzAffine {
    AzVec2 x, y, origin;
} AzAffine;

#define AZ_AFFINE_IDENTITY ((AzAffine){{1, 0}, {0, 1}, {0, 0}})

AzVec2 az_affine_apply(AzAffine map, AzVec2 point);

/// `inner` applies first.
AzAffine az_affine_compose(AzAffine outer, AzAffine inner);

/// Scales, and then moves.
AzAffine az_affine_box(AzVec2 origin, AzVec2 scale);

/// The most and the least that it stretches any direction, each to within a factor of √2.
double az_affine_most_stretch(AzAffine map);
double az_affine_least_stretch(AzAffine map);

/// Moves `*cursor` past spaces and commas.
void az_svg_skip_separators(const char **cursor);

/// Reads the next number of a list, and moves `*cursor` past it. False if there is none.
bool az_svg_next_number(const char **cursor, double *number);

/// The same for a length with any unit. `whole` is what 100% stands for.
bool az_svg_next_length(const char **cursor, double whole, double *length);

/// `fallback` if the text is NULL or is not a length.
double az_svg_length(const char *text, double whole, double fallback);

/// A number or a percentage, held from 0 to 1. 1 if the text is NULL.
double az_svg_opacity(const char *text);

/// Accepts NULL. If the text is faulty, it gives the identity and false.
bool az_svg_transform(const char *text, AzAffine *map);
