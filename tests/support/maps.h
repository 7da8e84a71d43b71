// Maps for tests. In their text ' stands for ", which keeps them readable in C.
#pragma once

#include "map/map.h"
#include "support/check.h"

#define ASSETS SOURCE_FOLDER "/assets"

/// `text` with each ' made a ", to be freed.
AzBytes quoted(const char *text);

/// Returns NULL if the map has errors. `faults`, if given, gets the report's lines.
AzLevel *try_map(const char *text, AzText *faults);

/// These fail the test if the map has errors.
AzLevel *make_map(const char *format, ...) AZ_PRINTF(1, 2);
AzLevel *load_map(const char *path);

/// `name` is a file in maps/examples, less ".json".
AzLevel *load_example(const char *name);

/// The paths of all the maps that ship.
AzStrings shipped_maps(void);

/// For tests that are slow on each map. They try every level of the campaign, or every Nth if
/// $AZIMUTH_TEST_STRIDE is N.
bool is_sampled(int level);

/// The examples, and the levels that are sampled.
AzStrings sampled_maps(void);

/// One piece of surface, cut along its axes into four right triangles that keep its coordinates.
/// `player` is keys for a Player in the first; `extra` is more objects, each after a comma.
AzLevel *make_quadrants(double k, double side, const char *player, const char *extra);

/// Rooms of side 2 round one corner, the north-east of each, with a Player in the first.
AzLevel *make_cone(int rooms, const char *at);

typedef struct RandomMapDesc {
    bool mixed;    ///< Each patch has its own curvature.
    bool resizing; ///< Irregular patches, joined by resizing seams.
    bool clutter;  ///< Free-standing links, walls and glass, which may cross.
} RandomMapDesc;

/// Coloured patches sewn at random, with a Player somewhere in the first.
AzLevel *random_map(uint64_t seed, RandomMapDesc desc);

/// Cycles through every kind of random map.
AzLevel *any_random_map(int seed);

/// Whether the pose is finite and in its patch, or within `slack` of it.
bool is_on_floor(const AzWorld *world, const AzPose *pose, double slack);
