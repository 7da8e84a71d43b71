// The limits and tolerances that several parts of the map format share.
#pragma once

#define AZ_MAP_FORMAT 1

#define AZ_MAX_PATCHES 100000
#define AZ_MAX_EDGES 2000000
#define AZ_MAX_SPACES 1000
#define AZ_MAX_CURVATURE 100
#define AZ_MAX_COORDINATE 1e6
#define AZ_MAX_RADIUS 1000
#define AZ_MAX_VIEW_RADIUS 50
#define AZ_MAX_TRIANGLES 4096
#define AZ_MAX_SLITS 16

/// A board's rows, and the tiles in each.
#define AZ_MAX_BOARD_SIDE 100
#define AZ_MAX_TILES 200000
#define AZ_SHORTEST_TILE 0.1

/// Of a texture coordinate, either way.
#define AZ_MAX_UV 1000

/// Written in one patch, where each is compared with all the others.
#define AZ_MAX_LINKS 1000

#define AZ_SHORTEST_EDGE 0.001

/// Of a ring or a pillar.
#define AZ_SMALLEST_RING 0.01

/// A space may have this many holes, and as many lenses.
#define AZ_MAX_HOLES 32
#define AZ_MAX_HOLES_IN_ALL 1000
#define AZ_SMALLEST_HOLE 0.1

#define AZ_DEFAULT_PILLAR 0.25

/// Corners of a hyperbolic patch lie within this many 1/√−k of its origin. Farther out, coordinates
/// grow so large that rounding shows.
#define AZ_HYPERBOLIC_REACH 6

/// Ends and objects this near to where they must have been meant are moved there.
#define AZ_SNAP 0.001

/// How far a chord may stray from its curve. A corridor has two such errors, and must keep to 0.01.
#define AZ_CURVE_SAG 0.004
