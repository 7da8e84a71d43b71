// Generated spaces: their topology and measure, and that expanding them changes nothing.
#include "support/boards.h"
#include "support/surfaces.h"

#include "map/spaces/registry.h"
#include "map/starter.h"
#include "world/route.h"
#include "world/walk.h"

#define WITH_PLAYER "'objects': [{'objectType': 'Player', 'at': [0.31, 0.17]}]}"

TEST(each_space_has_its_euler_characteristic_hand_area_and_corner_angles)
{
    const struct {
        const char *keys;
        Survey expected;
        double rim; ///< The length of its curved edges, whose chords cut off a little.
    } table[] = {
        {"'floor', 'size': [5, 4]", {1, false, 20}},
        {"'floor', 'size': [6, 4], 'cones': [{'at': [0, 1], 'angle': 270, 'cut': 90}]",
         {1, false, 23, 1, 270}},
        {"'torus', 'size': [5, 4]", {0, false, 20}},
        {"'klein', 'size': [5, 4]", {0, true, 20}},
        {"'cylinder', 'size': [5, 3]", {0, false, 15}},
        {"'mobius', 'size': [5, 3]", {0, true, 15}},
        {"'cylinder', 'size': [6, 6], 'curvature': -1", {0, false, 12 * sinh(3)}, 12 * cosh(3)},
        {"'mobius', 'size': [5, 2], 'curvature': -1", {0, true, 10 * sinh(1)}, 10 * cosh(1)},
        {"'sphere', 'radius': 1.5", {2, false, 9 * AZ_PI}},
        {"'projective', 'radius': 1.5", {1, true, 4.5 * AZ_PI}},
        {"'hemisphere', 'radius': 2", {1, false, 8 * AZ_PI}},
        {"'hemisphere', 'rim': 6", {1, false, 18 / AZ_PI}},
        {"'disc', 'radius': 2", {1, false, 4 * AZ_PI}, 4 * AZ_PI},
        {"'disc', 'radius': 1.2, 'curvature': 1",
         {1, false, 2 * AZ_PI * (1 - cos(1.2))},
         2 * AZ_PI},
        {"'disc', 'radius': 3.6, 'curvature': -1",
         {1, false, 2 * AZ_PI * (cosh(3.6) - 1)},
         2 * AZ_PI * sinh(3.6)},
        {"'cone', 'radius': 2, 'angle': 90", {1, false, AZ_PI, 1, 90}, AZ_PI},
        {"'cone', 'radius': 2, 'angle': 540", {1, false, 6 * AZ_PI, 1, 540}, 6 * AZ_PI},
        {"'cube', 'edge': 3", {2, false, 54, 8, 8 * 270}},
        {"'genus2', 'curvature': -0.5", {-2, false, 8 * AZ_PI}},
        {"'genus2', 'edge': 2, 'curvature': 0", {-2, false, 8 * (1 + sqrt(2)), 1, 1080}},
        {"'tiling', 'p': 4, 'q': 4, 'edge': 2, 'rings': 2", {1, false, 100}},
        {"'tiling', 'p': 6, 'q': 3, 'edge': 1, 'rings': 2", {1, false, 19 * 1.5 * sqrt(3)}},
        {"'tiling', 'p': 3, 'q': 6, 'edge': 2, 'rings': 1", {1, false, 13 * sqrt(3)}},
        {"'tiling', 'p': 4, 'q': 5, 'curvature': -0.25, 'rings': 1", {1, false, 13 * 1.6 * AZ_PI}},
        {"'tiling', 'p': 7, 'q': 3, 'rings': 3", {1, false, 85 * AZ_PI / 3}},
        {"'tiling', 'p': 3, 'q': 7, 'curvature': -0.1, 'rings': 2", {1, false, 61 * AZ_PI / 0.7}},
        {"'tiling', 'p': 5, 'q': 3, 'rings': 9", {2, false, 4 * AZ_PI}},
        {"'tiling', 'p': 3, 'q': 5, 'rings': 9", {2, false, 4 * AZ_PI}},
        {"'tiling', 'p': 3, 'q': 3, 'rings': 9", {2, false, 4 * AZ_PI}},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        AzLevel *level =
            make_map("{'spaces': [{'pillar': 0, 'kind': %s}], " WITH_PLAYER, table[i].keys);
        Survey found = survey_of(&level->world);
        const Survey *expected = &table[i].expected;
        if (found.euler != expected->euler || found.one_sided != expected->one_sided ||
            found.cone_count != expected->cone_count ||
            !(fabs(found.area - expected->area) <= 0.004 * table[i].rim + 1e-9)) {
            fail_msg("%s: χ %d, one-sided %d, area %.12g, %d cones", table[i].keys, found.euler,
                     found.one_sided, found.area, found.cone_count);
        }
        EXPECT_NEAR(found.cone_degrees, expected->cone_degrees, 1e-6);
        az_level_destroy(level);
    }
}

TEST(open_edges_sew_into_the_surfaces_that_they_should)
{
    const struct {
        const char *rest;
        int euler;
        bool one_sided;
    } table[] = {
        {"'spaces': [{'name': 'a', 'kind': 'hemisphere', 'rim': 6}, {'name': 'b', 'kind': "
         "'cylinder', 'size': [6, 2]}], 'seams': [{'join': ['a.rim', 'b.north']}]",
         1, false},
        {"'spaces': [{'name': 'a', 'kind': 'hemisphere', 'rim': 6}, {'name': 'b', 'kind': "
         "'mobius', 'size': [3, 2]}], 'seams': [{'join': ['a.rim', 'b.rim']}]",
         1, true},
        {"'spaces': [{'name': 'a', 'kind': 'mobius', 'size': [5, 2], 'curvature': -1}, {'name': "
         "'b', 'kind': 'mobius', 'size': [3, 2]}], 'seams': [{'join': ['a.rim', 'b.rim'], "
         "'resize': true}]",
         0, true},
        {"'spaces': [{'name': 'a', 'kind': 'disc', 'radius': 1}, {'name': 'b', 'kind': 'tiling', "
         "'p': 5, 'q': 4, 'rings': 1}], 'seams': [{'join': ['a.rim', 'b.rim'], 'resize': true}]",
         2, false},
        {"'spaces': [{'name': 'a', 'kind': 'cylinder', 'size': [6, 2], 'curvature': -1}], 'seams': "
         "[{'join': ['a.north', 'a.south'], 'mirror': true}]",
         0, true},
        {"'spaces': [{'name': 'a', 'kind': 'hemisphere', 'rim': 6}], 'seams': [{'join': ['a.rim', "
         "'a.rim']}]",
         2, false},
        {"'spaces': [{'name': 'a', 'kind': 'hemisphere', 'rim': 6}], 'patches': [{'rect': [6, "
         "1]}], 'seams': [{'join': ['0.north', 'a.rim']}, {'join': ['0.east', '0.west']}]",
         1, false},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        AzLevel *level = make_map("{%s, " WITH_PLAYER, table[i].rest);
        Survey found = survey_of(&level->world);
        assert_int_equal(found.euler, table[i].euler);
        assert_int_equal(found.one_sided, table[i].one_sided);
        az_level_destroy(level);
    }
}

// Whether a walk straight at the point is stopped at the given distance from it.
static void expect_pillar(const AzLevel *level, AzVec2 at, double radius)
{
    AzPose pose = az_pose_make(0, AZ_FRAME_ORIGIN);
    AzWalk walk = az_walk(&level->world, &pose, (AzWalkDesc){az_unit2(at), 9, AZ_BLOCKS_SIGHT});
    EXPECT_NEAR(walk.length, az_length2(at) - radius, 0.005);
}

TEST(cone_points_have_their_angles_and_wear_pillars)
{
    AzLevel *level = load_example("21-cones");
    EXPECT_NEAR(az_corner(&level->world, (AzSite){0, {-1.5, 0, 1}}, NULL).degrees, 270, 1e-9);
    EXPECT_NEAR(az_corner(&level->world, (AzSite){0, {1.5, 0, 1}}, NULL).degrees, 420, 1e-9);
    expect_pillar(level, (AzVec2){-1.5, 0}, 0.25);
    expect_pillar(level, (AzVec2){1.5, 0}, 0.25);
    az_level_destroy(level);

    level = make_map("{'spaces': [{'kind': 'cube', 'edge': 3, 'pillar': 0.4, 'pillars': [{'at': "
                     "[1.5, 0], 'radius': 0.2}]}], " WITH_PLAYER);
    for (int i = 0; i < 4; i++) {
        expect_pillar(level, az_rotate2((AzVec2){1.5, 1.5}, az_bearing(90 * i)), 0.4);
    }
    expect_pillar(level, (AzVec2){1.5, 0}, 0.2);
    az_level_destroy(level);
}

TEST(doorways_leave_a_gap_in_each_inner_edge_unless_it_is_shut)
{
    AzLevel *level = make_map("{'spaces': [{'kind': 'tiling', 'p': 4, 'q': 4, 'edge': 2, 'rings': "
                              "1, 'doorways': 0.8, 'shut': [[0.1, 1.2]]}], " WITH_PLAYER);
    const double bearings[] = {0, 20, 23, 90, 180};
    const bool open[] = {true, true, false, false, true};
    for (int i = 0; i < AZ_COUNT(bearings); i++) {
        AzPose pose = az_pose_make(0, AZ_FRAME_ORIGIN);
        assert_int_equal(!az_walk(&level->world, &pose,
                                  (AzWalkDesc){az_bearing(bearings[i]), 2, AZ_BLOCKS_SIGHT})
                              .stopped,
                         open[i]);
    }
    az_level_destroy(level);
}

TEST(every_starter_and_shipped_map_expands_to_the_same_world)
{
    for (int i = 0; az_space_kind_name(i); i++) {
        char *text = az_starter_map(az_space_kind_name(i));
        expect_expands_alike("new.json", (AzBytes){text, strlen(text)});
        free(text);
    }
    AzStrings paths = shipped_maps();
    for (int i = 0; i < paths.count; i++) {
        expect_expands_alike(paths.items[i], (AzBytes){0});
    }
    az_strings_release(&paths);
}

TEST(every_starter_can_be_won)
{
    for (int i = 0; az_space_kind_name(i); i++) {
        char *text = az_starter_map(az_space_kind_name(i));
        AzGame *game = MAKE_GAME("%s", text);
        if (strcmp(az_space_kind_name(i), "board") == 0) {
            play_moves(game, "EEESEN");
        }
        for (int tick = 0; tick < 900 && !game->stage.state.won; tick++) {
            const AzPose *goal = &object_of(game, 1)->pose;
            AzRoute route = az_route(&game->level->world, &object_of(game, 0)->pose,
                                     (AzSite){goal->patch, goal->frame.p}, 9);
            hold(game, az_unit2(route.offset), 1);
        }
        assert_true(game->stage.state.won);
        az_game_destroy(game);
        free(text);
    }
}
