// A flat chart of the cords and walls that a key can see from where it is.
//
// It is in the key's frame and units, with the key at the origin, whatever links lie between. The
// projection is gnomonic, so legs and walls are straight, and lengths are true near the origin.
#pragma once

#include "objects/stage.h"

enum {
    AZ_CHART_LINES = 1024
};

/// A piece of a leg or of a wall, or a post.
typedef struct AzChartLine {
    AzVec2 from, to;
    AzObjectId key; ///< Whose cord it is, or AZ_NONE for a wall or a post.
    int leg;
    bool takes_ties; ///< It is a wall, and not a door or a post.
} AzChartLine;

/// It is good until the stage's spread is next used.
typedef struct AzCordChart {
    const AzStage *stage;
    double radius; ///< Less than was asked for where lines crowd, or on a very small sphere.
    int count;
    AzChartLine items[AZ_CHART_LINES];
} AzCordChart;

/// A pose as seen from the origin.
typedef struct AzChartPose {
    bool found;
    AzVec2 at;    ///< On the chart.
    AzVec2 back;  ///< The walk from it to the origin, in its own frame and units.
    bool flipped; ///< It has the other hand.
} AzChartPose;

void az_chart_make(AzCordChart *chart, AzStage *stage, const AzPose *key, double radius);

/// Of several ways round a cone point, it takes the shortest. So a cord slips over one.
AzChartPose az_chart_find(const AzCordChart *chart, const AzPose *pose);

/// The point of the line that is nearest to `point`.
AzVec2 az_chart_line_nearest(const AzChartLine *line, AzVec2 point);

double az_chart_line_distance(const AzChartLine *line, AzVec2 point);

/// The least distance between the line and the straight way from the origin to `end`.
double az_chart_line_gap(const AzChartLine *line, AzVec2 end);
