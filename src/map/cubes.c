// Spaces made from the faces of a cube: cube, sphere, projective and hemisphere.
#include "map/generate.h"

enum {
    SOUTH,
    EAST,
    NORTH,
    WEST
};

// The first face has the origin. Faces 1 to 4 lie beyond its edges 0 to 3, each with its own south
// edge on that one, and face 5 is opposite.
static void sew_sides(AzLoader *loader, int first)
{
    for (int i = 0; i < 4; i++) {
        az_sew_pair(loader, (AzEdge){first, i}, (AzEdge){first + 1 + i, SOUTH}, false);
        az_sew_pair(loader, (AzEdge){first + 1 + i, WEST}, (AzEdge){first + 1 + (i + 1) % 4, EAST},
                    false);
    }
}

// Returns the first one's index.
static int add_squares(AzGenerator *generator, double k, double radius, int count)
{
    int first = generator->loader->patches.count;
    for (int i = 0; i < count; i++) {
        if (az_add_regular_tile(generator, k, 4, radius) == AZ_NONE) {
            return AZ_NONE;
        }
    }
    return first;
}

static bool add_cube(AzGenerator *generator, double k, double radius)
{
    int first = add_squares(generator, k, radius, 6);
    if (first == AZ_NONE) {
        return false;
    }
    sew_sides(generator->loader, first);
    for (int i = 0; i < 4; i++) {
        az_sew_pair(generator->loader, (AzEdge){first + 1 + i, NORTH}, (AzEdge){first + 5, 3 - i},
                    false);
    }
    return true;
}

bool az_generate_cube(AzGenerator *generator)
{
    double edge = 0;
    double k = 0;
    bool sized = az_read_length(generator, "edge", &edge);
    if (!az_read_space_curvature(generator, -AZ_MAX_CURVATURE, AZ_MAX_CURVATURE, &k) || !sized) {
        return false;
    }
    double radius = az_polygon_radius_for_edge(k, 4, edge);
    generator->space->corners_may_be_cones = generator->space->shows_tiles = true;
    return radius > 0 ? add_cube(generator, k, radius)
                      : az_space_error(generator, "edge",
                                       "at curvature %g the edge must be shorter than %g", k,
                                       az_half_turn(k) / 2);
}

// Three faces, each of which stands for itself and the one opposite.
static bool add_projective(AzGenerator *generator, double k, double radius)
{
    AzLoader *loader = generator->loader;
    int first = add_squares(generator, k, radius, 3);
    for (int i = 0; i < 2 && first != AZ_NONE; i++) {
        az_sew_pair(loader, (AzEdge){first, i}, (AzEdge){first + 1 + i, SOUTH}, false);
        az_sew_pair(loader, (AzEdge){first, i + 2}, (AzEdge){first + 1 + i, NORTH}, true);
        az_sew_pair(loader, (AzEdge){first + 1 + i, WEST}, (AzEdge){first + 2 - i, EAST}, i == 1);
    }
    return first != AZ_NONE;
}

bool az_generate_sphere(AzGenerator *generator)
{
    double radius = 0;
    if (!az_read_length(generator, "radius", &radius)) {
        return false;
    }
    double k = 1 / (radius * radius);
    double corner = radius * atan(sqrt(2));
    return generator->twisted ? add_projective(generator, k, corner)
                              : add_cube(generator, k, corner);
}

bool az_generate_hemisphere(AzGenerator *generator)
{
    bool by_rim = az_field(generator->fields, "rim") != NULL;
    if (by_rim == (az_field(generator->fields, "radius") != NULL)) {
        return az_space_error(
            generator, "rim",
            "give a hemisphere either its \"radius\" or the length of its \"rim\"");
    }
    double radius = 0;
    if (!az_read_length(generator, by_rim ? "rim" : "radius", &radius)) {
        return false;
    }
    radius /= by_rim ? 2 * AZ_PI : 1;
    double k = 1 / (radius * radius);
    int first = add_squares(generator, k, radius * atan(sqrt(2)), 1);
    if (first == AZ_NONE) {
        return false;
    }
    // The southern half of each side face. Its north edge is a quarter of the equator.
    const AzVec3 *square = generator->loader->patches.items[first].corners.items;
    const AzVec3 half[] = {square[0], square[1],
                           az_point_from_offset(k, (AzVec2){radius * AZ_PI / 4, 0}),
                           az_point_from_offset(k, (AzVec2){-radius * AZ_PI / 4, 0})};
    for (int i = 0; i < 4; i++) {
        if (az_add_tile(generator, k, half, 4) == AZ_NONE) {
            return false;
        }
        az_leave_open(generator, "rim", (AzEdge){first + 1 + i, NORTH});
    }
    sew_sides(generator->loader, first);
    return true;
}
