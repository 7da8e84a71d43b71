// The torus and the Klein bottle: a flat rectangle with its opposite edges joined.
#include "map/spaces/registry.h"

typedef struct Torus {
    AzVec2 size;
} Torus;

static const AzMapKey KEYS[] = {
    {"size", AZ_PLAIN(SIZE, Torus, size), .required = true, .about = "[width, height]"},
};

static void add_rect(AzSpaceBuilder *builder, const Torus *torus, AzWrap east_west)
{
    AzVec3 corners[4];
    az_polygon_rect(0, torus->size.x, torus->size.y, corners);
    az_space_add_patch(builder, 0, corners, 4);
    az_space_join(builder, (AzEdge){0, AZ_EAST}, (AzEdge){0, AZ_WEST},
                  east_west == AZ_WRAP_MIRRORED);
    az_space_join(builder, (AzEdge){0, AZ_SOUTH}, (AzEdge){0, AZ_NORTH}, false);
}

static void generate_torus(AzSpaceBuilder *builder, const void *params)
{
    add_rect(builder, params, AZ_WRAP_STRAIGHT);
}

static void generate_klein(AzSpaceBuilder *builder, const void *params)
{
    add_rect(builder, params, AZ_WRAP_MIRRORED);
}

const AzSpaceKind az_torus_space = {
    .name = "torus",
    .keys = {AZ_ROWS(Torus, KEYS)},
    .generate = generate_torus,
    .starter = {.keys = "\"size\": [5, 4]", .view_radius = 7},
    .rect = {.size_key = "size", .east_west = AZ_WRAP_STRAIGHT, .south_north = AZ_WRAP_STRAIGHT},
};

const AzSpaceKind az_klein_space = {
    .name = "klein",
    .keys = {AZ_ROWS(Torus, KEYS)},
    .generate = generate_klein,
    .starter = {.keys = "\"size\": [5, 4]", .view_radius = 7},
    .rect = {.size_key = "size", .east_west = AZ_WRAP_MIRRORED, .south_north = AZ_WRAP_STRAIGHT},
};
