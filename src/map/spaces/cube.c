#include "map/spaces/cube.h"

#include "map/spaces/registry.h"

typedef struct Cube {
    double edge, curvature;
} Cube;

static const AzMapKey KEYS[] = {
    {"edge", AZ_LENGTH(Cube, edge), .required = true, .about = "Of a face."},
    {AZ_CURVATURE_ROW(Cube, AZ_MAX_CURVATURE)},
};

void az_space_join_cube_sides(AzSpaceBuilder *builder)
{
    for (int i = 0; i < 4; i++) {
        az_space_join(builder, (AzEdge){0, i}, (AzEdge){1 + i, AZ_SOUTH}, false);
        az_space_join(builder, (AzEdge){1 + i, AZ_WEST}, (AzEdge){1 + (i + 1) % 4, AZ_EAST}, false);
    }
}

void az_space_add_cube(AzSpaceBuilder *builder, double k, double radius)
{
    for (int i = 0; i < 6; i++) {
        az_space_add_regular(builder, k, 4, radius);
    }
    az_space_join_cube_sides(builder);
    for (int i = 0; i < 4; i++) {
        az_space_join(builder, (AzEdge){1 + i, AZ_NORTH}, (AzEdge){5, 3 - i}, false);
    }
}

static void generate(AzSpaceBuilder *builder, const void *params)
{
    const Cube *cube = params;
    double k = cube->curvature;
    double radius = az_polygon_radius_for_edge(k, 4, cube->edge);
    if (radius > 0) {
        az_space_add_cube(builder, k, radius);
    } else {
        az_space_error(builder, "edge", "at curvature %g the edge must be shorter than %g", k,
                       az_half_turn(k) / 2);
    }
}

const AzSpaceKind az_cube_space = {
    .name = "cube",
    .keys = {AZ_ROWS(Cube, KEYS)},
    .generate = generate,
    .corners_may_be_cones = true,
    .shows_tiles = true,
    .starter = {.keys = "\"edge\": 3", .view_radius = 6},
};
