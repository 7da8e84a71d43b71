#include "solve/generate/space.h"

#include "world/tiles.h"

enum {
    EAST = AZ_SIDE_EAST,
    NORTH = AZ_SIDE_NORTH,
    WEST = AZ_SIDE_WEST,
    SOUTH = AZ_SIDE_SOUTH
};

#define LONE_BOARD(kind) .name = (kind), .wrap = (kind), .board_count = 1, .board_names = {"board"}

// clang-format off
static const AzPuzzleSpace SPACES[] = {
    {LONE_BOARD("none"), .title = "Room",
     .sizes = {{5, 5}, {6, 5}, {6, 6}, {7, 7}}},
    {LONE_BOARD("cylinder"), .title = "Cylinder",
     .sizes = {{4, 4}, {5, 5}, {6, 5}, {7, 6}}},
    {LONE_BOARD("mobius"), .title = "Möbius strip", .twist = AZ_TWIST_HAND,
     .sizes = {{4, 4}, {5, 4}, {6, 5}, {7, 6}}},
    {LONE_BOARD("torus"), .title = "Torus",
     .sizes = {{4, 4}, {5, 5}, {6, 5}, {7, 6}}},
    {LONE_BOARD("klein"), .title = "Klein bottle", .twist = AZ_TWIST_HAND,
     .sizes = {{4, 4}, {5, 4}, {6, 5}, {7, 6}}},
    {LONE_BOARD("projective"), .title = "Projective plane", .twist = AZ_TWIST_HAND,
     .sizes = {{4, 4}, {5, 4}, {6, 5}, {7, 6}}},
    {.name = "cone", .title = "Cone", .twist = AZ_TWIST_ANGLE, .view_radius = 7,
     .board_count = 3, .board_names = {"a", "b", "c"},
     .seam_count = 3,
     .seams = {{0, WEST, 1, SOUTH}, {1, WEST, 2, SOUTH}, {2, WEST, 0, SOUTH, .closes = true}},
     .sizes = {{3, 3}, {3, 3}, {3, 3}, {4, 4}}},
    {.name = "saddle", .title = "Saddle", .twist = AZ_TWIST_ANGLE, .view_radius = 7,
     .board_count = 5, .board_names = {"a", "b", "c", "d", "e"},
     .seam_count = 5,
     .seams = {{0, WEST, 1, SOUTH}, {1, WEST, 2, SOUTH}, {2, WEST, 3, SOUTH}, {3, WEST, 4, SOUTH},
               {4, WEST, 0, SOUTH, .closes = true}},
     .sizes = {{3, 3}, {3, 3}, {3, 3}, {3, 3}}},
    {.name = "cube", .title = "Cube", .twist = AZ_TWIST_ANGLE, .view_radius = 4.5,
     .board_count = 6, .board_names = {"top", "front", "right", "back", "left", "bottom"},
     .seam_count = 12,
     .seams = {{0, SOUTH, 1, NORTH}, {0, EAST, 2, NORTH}, {0, NORTH, 3, NORTH}, {0, WEST, 4, NORTH},
               {1, SOUTH, 5, NORTH},
               {1, EAST, 2, WEST, .closes = true}, {2, EAST, 3, WEST, .closes = true},
               {3, EAST, 4, WEST, .closes = true}, {4, EAST, 1, WEST, .closes = true},
               {2, SOUTH, 5, EAST, .closes = true}, {3, SOUTH, 5, SOUTH, .closes = true},
               {4, SOUTH, 5, WEST, .closes = true}},
     .sizes = {{2, 2}, {2, 2}, {3, 3}, {3, 3}}},
    {.name = "hyperbolic", .title = "Hyperbolic plane", .twist = AZ_TWIST_ANGLE, .view_radius = 4},
};
// clang-format on

const AzPuzzleSpace *az_puzzle_space(int index)
{
    return index < AZ_COUNT(SPACES) ? &SPACES[index] : NULL;
}

const AzPuzzleSpace *az_puzzle_space_named(const char *name)
{
    for (int i = 0; i < AZ_COUNT(SPACES); i++) {
        if (strcmp(SPACES[i].name, name) == 0) {
            return &SPACES[i];
        }
    }
    return NULL;
}
