// A chart: one way to draw part of a surface of constant curvature on the flat page.
//
// Every projection is true to scale at the chart's origin.
#pragma once

#include "atlas/vectors.h"
#include "geometry/box.h"
#include "geometry/frame.h"

typedef enum AzChartKind {
    AZ_CHART_STRAIGHT, ///< Geodesics stay straight: the plane itself, Klein's disc, or gnomonic.
    AZ_CHART_DISC,     ///< Poincaré's disc, or on a sphere the equidistant view from the origin.
    AZ_CHART_BAND,     ///< A hyperbolic plane as a band along the x axis, with angles kept.
    AZ_CHART_HEMISPHERES, ///< A whole sphere as two discs side by side, the origin's on the left.
    AZ_CHART_PROJECTIVE,  ///< One hemisphere, in which each point stands for its antipode too.
} AzChartKind;

/// A turn, a scale and a shift of the page, which may mirror.
typedef struct AzSimilarity {
    AzVec2 turn; ///< Its length is the scale.
    AzVec2 shift;
    bool mirror; ///< y is negated first.
} AzSimilarity;

#define AZ_NO_SIMILARITY ((AzSimilarity){.turn = {1, 0}})

typedef struct AzChart {
    AzChartKind kind;
    double k;
    /// A hyperbolic disc draws distance r at `rim` × tanh(r / `rim`). Poincaré's is 2 / √−k, and a
    /// larger one leaves more room for what is far out.
    double rim;
    AzSimilarity page_from_chart;
    int island; ///< Charts that are joined on the page have the same.
} AzChart;

static inline AzVec2 az_similarity_apply(AzSimilarity similarity, AzVec2 point)
{
    return az_add2(az_rotate2(similarity.mirror ? az_conjugate2(point) : point, similarity.turn),
                   similarity.shift);
}

/// Whether the chart is cut along the equator, z = 0.
static inline bool az_chart_has_equator(const AzChart *chart)
{
    return chart->kind == AZ_CHART_HEMISPHERES || chart->kind == AZ_CHART_PROJECTIVE;
}

/// Where on the page a point of the chart's surface is drawn. A point of an equator is drawn twice,
/// and `far_side` says which is wanted; for any other it must say whether z < 0.
AzVec2 az_chart_project(const AzChart *chart, AzVec3 point, bool far_side);

/// The inverse. Returns false where the page shows no point of the chart's surface.
bool az_chart_unproject(const AzChart *chart, AzVec2 at, AzVec3 *point);
