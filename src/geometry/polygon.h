// Geodesic polygons. On a sphere they lie within the origin's open hemisphere, so dividing by z
// makes an ordinary polygon of any of them, with straight edges.
#pragma once

#include "geometry/segment.h"

#define AZ_MAX_CORNERS 256

/// Edge i joins corner i to corner i + 1.
typedef struct AzPolygon {
    const AzVec3 *corners;
    int count;
} AzPolygon;

/// The centred quadrilateral with equal angles and edges of these lengths, south edge first and
/// counter-clockwise. Returns false if a hemisphere cannot hold it.
bool az_polygon_rect(double k, double width, double height, AzVec3 corners[4]);

/// The regular polygon with corners at `radius`; edge 0 faces south, the rest counter-clockwise.
void az_polygon_regular(double k, int sides, double radius, AzVec3 *corners);

/// The radius of the regular polygon with that edge, or with that corner angle in degrees. They
/// return 0 if there is no such polygon.
double az_polygon_radius_for_edge(double k, int sides, double edge);
double az_polygon_radius_for_angle(double k, int sides, double degrees);

bool az_polygon_is_clockwise(AzPolygon polygon);

/// An edge with its front to the inside.
AzSegment az_polygon_edge(double k, AzPolygon polygon, int edge, bool clockwise);

/// A point on the boundary may give either answer.
bool az_polygon_contains(AzPolygon polygon, AzVec3 point);
