// Lenses in a model: curved patches that stand out from the floor that they are set in.
#pragma once

#include "atlas/model/model.h"
#include "atlas/model/part.h"

/// Raises the curved patches that are set in a floor of another curvature, along the normals that
/// the part's positions give: a dome where they are spherical, and a saddle where hyperbolic.
/// `kind` is the shape that it has, and in a sheet that is every curved patch.
void az_raise_lenses(const AzPart *part, AzModelKind kind);
