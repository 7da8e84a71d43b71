// Cutting a geodesic polygon into well-shaped triangles of about one size.
//
// Ears are clipped first. Then long edges are halved, longest first, with flips that keep the
// triangles Delaunay, and the new points are evened out.
#pragma once

#include "base/array.h"
#include "geometry/surface.h"

typedef AZ_ARRAY(AzVec3) AzPoints;

/// Starts zeroed, and can be used again.
typedef struct AzTriangulation {
    AzPoints points; ///< The outline's, and then those that were added inside it.
    AzInts corners;  ///< Three for each triangle, counter-clockwise.

    double k;
    /// Edge i goes from corner i to the next of its triangle. This has the same edge in the
    /// triangle beyond, or AZ_NONE.
    AzInts twins;
    AzInts scratch;
} AzTriangulation;

/// `points` must hold the outline, counter-clockwise. It may run in along a slit and out again. Its
/// edges are kept as they are, and those inside are made about `spacing` long.
void az_triangulate(AzTriangulation *mesh, double k, double spacing);

/// Instead joins two stretches of the outline by rungs. Each has `steps` edges from the point
/// given, and the end of each is next to the start of the other. The result cannot be cut.
void az_triangulate_ladder(AzTriangulation *mesh, int up, int down, int steps);

/// Divides the inner edges that cross a line, so that no triangle does unless the outline does.
void az_triangulation_cut(AzTriangulation *mesh, AzVec3 line);

void az_triangulation_release(AzTriangulation *mesh);

/// A point whose dot product with a line is smaller than this is on it.
#define AZ_ON_CUT 1e-9

/// The point between two others that is on a line.
static inline AzVec3 az_point_on_line(double k, AzVec3 a, AzVec3 b, AzVec3 line)
{
    return az_point_normalize(k, az_combine(a, fabs(az_dot(line, b)), b, fabs(az_dot(line, a))));
}

static inline bool az_crosses_line(AzVec3 a, AzVec3 b, AzVec3 line)
{
    return az_min(az_dot(line, a), az_dot(line, b)) < -AZ_ON_CUT &&
           az_max(az_dot(line, a), az_dot(line, b)) > AZ_ON_CUT;
}

/// The square of the straight distance between two points, which near ones are apart on the surface
/// too.
static inline double az_chord_squared(double k, AzVec3 a, AzVec3 b)
{
    AzVec3 chord = az_subtract(a, b);
    return chord.x * chord.x + chord.y * chord.y + (k != 0 ? chord.z * chord.z / k : 0);
}

/// The corner after this one, round its triangle.
static inline int az_next_corner(int corner)
{
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

static inline int az_previous_corner(int corner)
{
    return corner % 3 == 0 ? corner + 2 : corner - 1;
}
