// The sphere, the projective plane and the hemisphere: the faces of a cube, blown up until its
// corners are smooth.
#include "map/spaces/cube.h"
#include "map/spaces/registry.h"

typedef struct Sphere {
    double radius, rim;
} Sphere;

static const AzMapKey SPHERE_KEYS[] = {
    {"radius", AZ_LENGTH(Sphere, radius), .required = true, .about = "Of the sphere."},
};

static const AzMapKey HEMISPHERE_KEYS[] = {
    {"radius", AZ_LENGTH(Sphere, radius), .or_auto = true, .show = AZ_SHOW_IF_GIVEN,
     .about = "Of the sphere."},
    {"rim", AZ_LENGTH(Sphere, rim), .or_auto = true, .show = AZ_SHOW_IF_GIVEN,
     .about = "In place of radius: the length of its rim."},
};

static double curvature_of(double radius)
{
    return 1 / (radius * radius);
}

// From the centre of a face to its corners.
static double face_radius(double radius)
{
    return radius * atan(sqrt(2));
}

static void generate_sphere(AzSpaceBuilder *builder, const void *params)
{
    const Sphere *sphere = params;
    az_space_add_cube(builder, curvature_of(sphere->radius), face_radius(sphere->radius));
}

// Three faces, each of which stands for itself and the one opposite.
static void generate_projective(AzSpaceBuilder *builder, const void *params)
{
    const Sphere *sphere = params;
    for (int i = 0; i < 3; i++) {
        az_space_add_regular(builder, curvature_of(sphere->radius), 4, face_radius(sphere->radius));
    }
    for (int i = 0; i < 2; i++) {
        az_space_join(builder, (AzEdge){0, i}, (AzEdge){1 + i, AZ_SOUTH}, false);
        az_space_join(builder, (AzEdge){0, i + 2}, (AzEdge){1 + i, AZ_NORTH}, true);
        az_space_join(builder, (AzEdge){1 + i, AZ_WEST}, (AzEdge){2 - i, AZ_EAST}, i == 1);
    }
}

static void generate_hemisphere(AzSpaceBuilder *builder, const void *params)
{
    const Sphere *sphere = params;
    if ((sphere->radius > 0) == (sphere->rim > 0)) {
        az_space_error(builder, "rim",
                       "give a hemisphere either its \"radius\" or the length of its \"rim\"");
        return;
    }
    double radius = sphere->rim > 0 ? sphere->rim / (2 * AZ_PI) : sphere->radius;
    double k = curvature_of(radius);
    AzVec3 square[4];
    az_polygon_regular(k, 4, face_radius(radius), square);
    az_space_add_patch(builder, k, square, 4);

    // The southern half of each side face. Its north edge is a quarter of the equator.
    const AzVec3 half[] = {square[0], square[1],
                           az_point_from_offset(k, (AzVec2){radius * AZ_PI / 4, 0}),
                           az_point_from_offset(k, (AzVec2){-radius * AZ_PI / 4, 0})};
    for (int i = 0; i < 4; i++) {
        AzPatchId side = az_space_add_patch(builder, k, half, 4);
        az_space_leave_open(builder, "rim", (AzEdge){side, AZ_NORTH});
    }
    az_space_join_cube_sides(builder);
}

const AzSpaceKind az_sphere_space = {
    .name = "sphere",
    .keys = {AZ_ROWS(Sphere, SPHERE_KEYS)},
    .generate = generate_sphere,
    .starter = {.keys = "\"radius\": 1.2", .view_radius = 8.5},
};

const AzSpaceKind az_projective_space = {
    .name = "projective",
    .keys = {AZ_ROWS(Sphere, SPHERE_KEYS)},
    .generate = generate_projective,
    .starter = {.keys = "\"radius\": 1.5", .view_radius = 6},
};

const AzSpaceKind az_hemisphere_space = {
    .name = "hemisphere",
    .keys = {AZ_ROWS(Sphere, HEMISPHERE_KEYS)},
    .generate = generate_hemisphere,
    .starter = {.keys = "\"radius\": 2", .view_radius = 5},
};
