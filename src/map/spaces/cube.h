// The faces of a cube, which spheres are made of too.
//
// Faces 1 to 4 lie beyond edges 0 to 3 of face 0, each with its own south edge on that one. Face 5
// is opposite.
#pragma once

#include "map/spaces/builder.h"

/// Six squares, joined. `radius` is from the centre of one to its corners.
void az_space_add_cube(AzSpaceBuilder *builder, double k, double radius);

/// Joins faces 1 to 4 to face 0 and to each other.
void az_space_join_cube_sides(AzSpaceBuilder *builder);
