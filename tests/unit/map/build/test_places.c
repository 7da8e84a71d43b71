// Places and lines: where they end up, and that curves keep within 0.01 of the truth.
#include "support/play.h"

#include "world/route.h"
#include "world/walk.h"

static AzRoute route_between(const AzLevel *level, const AzPose *from, int to)
{
    const AzPose *pose = &level->objects.items[to].pose;
    AzRoute route = az_route(&level->world, from, (AzSite){pose->patch, pose->frame.p}, 20);
    assert_true(route.found);
    return route;
}

static const char *const SPACES[] = {"'kind': 'sphere', 'radius': 2",
                                     "'kind': 'tiling', 'p': 4, 'q': 4, 'edge': 1.1, 'rings': 4",
                                     "'kind': 'tiling', 'p': 5, 'q': 4, 'rings': 4"};

TEST(legs_over_seams_agree_with_the_unbounded_surface)
{
    for (int i = 0; i < AZ_COUNT(SPACES); i++) {
        AzLevel *level = make_map(
            "{'spaces': [{%s}], 'objects': [{'objectType': 'Player'},"
            "{'objectType': 'Decal', 'at': {'start': 'b', 'go': [[10, 0.5]]}},"
            "{'objectType': 'Decal', 'name': 'b', 'at': {'go': [[0, 2], [90, 0.4]]}, 'angle': 70},"
            "{'objectType': 'Decal', 'at': {'start': [1.5, 0], 'go': [{'round': [0, 0], 'by': "
            "-130}]}},"
            "{'objectType': 'Decal', 'at': {'start': 'b', 'go': [{'to': [-1, 1.3]}]}}]}",
            SPACES[i]);
        double k = level->world.patches.items[0].k;
        AzFrame b = az_frame_turn(
            az_frame_move(k, az_frame_advance(k, AZ_FRAME_ORIGIN, 2), (AzVec2){0, 0.4}),
            az_bearing(70));
        // Round a circle, a carried frame falls behind the radius by C(r) times the angle.
        AzFrame radial = az_frame_advance(k, az_frame_turn(AZ_FRAME_ORIGIN, az_bearing(-130)), 1.5);
        const AzFrame expected[] = {
            az_frame_move(k, b, az_scale2(az_bearing(10), 0.5)), b,
            az_frame_turn(radial, az_bearing(130 * az_trig(k, 1.5).c)),
            az_frame_move(k, b,
                          az_frame_offset_to(k, b, az_point_from_offset(k, (AzVec2){-1, 1.3})))};
        for (int j = 0; j < AZ_COUNT(expected); j++) {
            // The way back to the origin shows both the place and the frame.
            AzVec2 found = route_between(level, &level->objects.items[j + 1].pose, 0).offset;
            AzVec2 wanted = az_frame_offset_to(k, expected[j], AZ_FRAME_ORIGIN.p);
            EXPECT_NEAR(found.x, wanted.x, 1e-8);
            EXPECT_NEAR(found.y, wanted.y, 1e-8);
        }
        az_level_destroy(level);
    }
}

TEST(bearings_from_an_apex_run_to_the_cones_angle_and_a_way_is_found_through_a_lens)
{
    AzLevel *level = make_map(
        "{'spaces': [{'kind': 'cone', 'radius': 3, 'angle': 540}], 'objects': ["
        "{'objectType': 'Player', 'at': {'go': [[400, 2]]}}, {'objectType': 'Decal', 'at': {'go': "
        "[[460, 2]]}},"
        "{'objectType': 'Decal', 'at': {'start': [2, 0], 'go': [{'round': [0, 0], 'by': -80}]}}]}");
    EXPECT_NEAR(az_length2(route_between(level, &level->objects.items[0].pose, 1).offset), 2, 1e-8);
    EXPECT_NEAR(az_length2(route_between(level, &level->objects.items[1].pose, 2).offset), 0, 1e-6);
    az_level_destroy(level);

    level = make_map(
        "{'patches': [{'rect': [2, 2]}, {'rect': [2, 2], 'curvature': 0.4}], 'seams': [{'join': "
        "['0.east', '1.west']}], 'objects': ["
        "{'objectType': 'Player', 'patch': 0, 'at': [0, -0.5]}, {'objectType': 'Decal', 'name': "
        "'far', 'patch': 1, 'at': [0.5, 0.6]},"
        "{'objectType': 'Decal', 'patch': 0, 'at': {'start': [0, -0.5], 'go': [{'to': 'far'}]}}]}");
    EXPECT_NEAR(az_distance(0.4, level->objects.items[1].pose.frame.p,
                            level->objects.items[2].pose.frame.p),
                0, 1e-8);
    az_level_destroy(level);
}

static double distance_to_wall(const AzLevel *level, AzPose pose, double degrees)
{
    return az_walk(&level->world, &pose, (AzWalkDesc){az_bearing(degrees), 9, AZ_BLOCKS_BODIES})
        .length;
}

TEST(a_ring_is_whole_across_seams_and_within_a_hundredth_of_its_circle)
{
    for (int i = 0; i < AZ_COUNT(SPACES); i++) {
        AzLevel *level =
            make_map("{'spaces': [{%s}], 'lines': [{'start': 'me', 'ring': 2.4, 'glass': true}],"
                     "'objects': [{'objectType': 'Player', 'name': 'me', 'at': [0.3, 0.2]}]}",
                     SPACES[i]);
        for (int j = 0; j < 3600; j++) {
            EXPECT_NEAR(distance_to_wall(level, level->objects.items[0].pose, j / 10.0), 2.395,
                        0.005 + 1e-9);
        }
        az_level_destroy(level);
    }
}

TEST(a_ring_that_runs_off_the_floor_keeps_the_part_that_is_on_it)
{
    AzLevel *level = make_map("{'spaces': [{'kind': 'floor', 'size': [6, 2]}], 'lines': [{'ring': "
                              "1.5}], 'objects': [{'objectType': 'Player'}]}");
    for (int degrees = -40; degrees <= 40; degrees++) {
        EXPECT_NEAR(distance_to_wall(level, level->objects.items[0].pose, degrees), 1.495,
                    0.005 + 1e-9);
        EXPECT_NEAR(distance_to_wall(level, level->objects.items[0].pose, degrees + 180), 1.495,
                    0.005 + 1e-9);
    }
    az_level_destroy(level);
}

TEST(a_corridor_is_the_outline_of_all_that_is_near_its_walk)
{
    for (int sign = -1; sign <= 1; sign++) {
        // In one patch, so that distances from the walk can be worked out directly.
        double k = sign > 0 ? 0.1 : sign;
        AzLevel *level = make_map("{'spaces': [{'kind': 'disc', 'curvature': %g, 'radius': 2.8}], "
                                  "'objects': [{'objectType': 'Player'}],"
                                  "'lines': [{'go': [[0, 2], {'round': [0, 0], 'by': 90}, {'to': "
                                  "[0, 0]}], 'width': 0.8}]}",
                                  k);
        AzSegment spokes[] = {
            az_segment_make(k, AZ_FRAME_ORIGIN.p, az_point_from_offset(k, (AzVec2){2, 0})),
            az_segment_make(k, az_point_from_offset(k, (AzVec2){0, 0}),
                            az_point_from_offset(k, (AzVec2){0, 2}))};
        const AzPose *origin = &level->objects.items[0].pose;
        Random random = {1};
        for (int i = 0; i < 3000; i++) {
            // The rim has a wall on each side, all the way along.
            AzPose on_rim = *origin;
            double bearing = random_between(&random, 35, 55);
            az_walk(&level->world, &on_rim, (AzWalkDesc){az_bearing(bearing), .length = 2});
            EXPECT_NEAR(distance_to_wall(level, on_rim, bearing + 180 * (i % 2)), 0.4, 0.01);

            // From the hub or the rim, any ray ends on the outline.
            AzPose pose = *origin;
            az_walk(&level->world, &pose,
                    (AzWalkDesc){az_bearing(random_between(&random, 0, 90)), i % 2 ? 2 : 0});
            assert_true(az_walk(&level->world, &pose,
                                (AzWalkDesc){random_direction(&random), 9, AZ_BLOCKS_BODIES})
                            .stopped);
            assert_true(level->world.faces.items[pose.beside].wall);
            AzVec2 at = az_point_to_offset(k, pose.frame.p);
            double nearest = at.x > 0 && at.y > 0 ? fabs(az_length2(at) - 2) : AZ_FAR;
            for (int j = 0; j < AZ_COUNT(spokes); j++) {
                nearest =
                    az_min(nearest, az_distance(k, az_segment_nearest(k, &spokes[j], pose.frame.p),
                                                pose.frame.p));
            }
            EXPECT_NEAR(nearest, 0.4, 0.01);
        }
        az_level_destroy(level);
    }
}

TEST(a_curved_corridor_of_any_width_has_a_whole_inner_wall)
{
    const double widths[] = {0.1, 0.5, 1.2, 2};
    for (int i = 0; i < AZ_COUNT(SPACES) * AZ_COUNT(widths); i++) {
        double width = widths[i % AZ_COUNT(widths)];
        AzLevel *level = make_map("{'spaces': [{%s}], 'lines': [{'ring': 1.4, 'width': %g}], "
                                  "'objects': [{'objectType': 'Player'}]}",
                                  SPACES[i / AZ_COUNT(widths)], width);
        for (int j = 0; j < 3600; j++) {
            EXPECT_NEAR(distance_to_wall(level, level->objects.items[0].pose, j / 10.0),
                        1.4 - width / 2, 0.01);
        }
        az_level_destroy(level);
    }
}

TEST(a_door_across_seams_opens_and_waits_as_one)
{
    AzGame *game = MAKE_GAME(
        "{'spaces': [{%s}], 'lines': [{'ring': 1, 'open': {'all': ['pad']}}], 'objects': ["
        "{'objectType': 'Player', 'at': [0.6, 0]}, {'objectType': 'Switch', 'name': 'pad', 'at': "
        "[0.8, 0]},"
        "{'objectType': 'Door', 'from': [-2, 2], 'to': [2, 2]}]}",
        SPACES[1]);
    const AzPose origin = az_pose_make(0, AZ_FRAME_ORIGIN);
    EXPECT_NEAR(distance_to_wall(game->level, origin, 120), 1, 0.01);
    az_game_tick(game, (AzInput){.press = AZ_PRESS_USE});
    hold(game, (AzVec2){1, 0}, 25);
    az_game_tick(game, (AzInput){.press = AZ_PRESS_USE});
    hold(game, (AzVec2){0, 0}, 5);
    EXPECT_NEAR(distance_to_wall(game->level, origin, 120), 2 / sin(AZ_PI / 3), 1e-8);
    hold(game, (AzVec2){1, 0}, 25);
    EXPECT_NEAR(distance_to_wall(game->level, origin, 120), 1, 0.01);
    az_game_destroy(game);
}

TEST(a_link_may_be_given_by_distances_along_an_edge)
{
    AzLevel *level = make_map(
        "{'patches': [{'rect': [4, 4], 'links': [{'edge': 'east', 'from': 0.5, 'to': 1.5, 'dest': "
        "[1, 0]}]},"
        "{'polygon': [[0, 0], [0, 3], [3, 0]], 'links': [{'edge': 0, 'from': 2, 'dest': [0, 0]}]}],"
        "'objects': [{'objectType': 'Player', 'patch': 0, 'at': [1, -1.25]}]}");
    AzPose pose = level->objects.items[0].pose;
    az_walk(&level->world, &pose, (AzWalkDesc){{1, 0}, .length = 1.5});
    EXPECT_FRAME(pose.frame, ((AzFrame){{1, 0, 0}, {0, 1, 0}, {0.5, 2.25, 1}}), 1e-12);
    az_level_destroy(level);
}

// A large disc is cut into wedges, so such a line may run along one cut and through the ends of
// all.
TEST(a_line_to_a_place_may_pass_through_the_centre_of_a_hyperbolic_disc)
{
    static const struct {
        double k, radius;
        int wedges;
    } discs[] = {{-0.9, 4.7, 7}, {-0.9, 4, 4}, {-0.3, 8, 8}, {-1, 5.2, 14}};
    for (int i = 0; i < AZ_COUNT(discs); i++) {
        for (int j = 0; j < 2 * discs[i].wedges; j++) {
            double reach = (j % 3 == 0 ? 0.5 : 0.95) * discs[i].radius;
            AzVec2 end = az_scale2(az_bearing(180.0 * j / discs[i].wedges), reach);
            AzLevel *level = make_map(
                "{'spaces': [{'kind': 'disc', 'curvature': %g, 'radius': %g}], 'objects': ["
                "{'objectType': 'Player', 'at': [1, 0.1]},"
                "{'objectType': 'Door', 'from': [%.17g, %.17g], 'to': [%.17g, %.17g]}]}",
                discs[i].k, discs[i].radius, end.x, end.y, -end.x, -end.y);
            assert_int_equal(level->world.patches.count, discs[i].wedges);
            double length = 0;
            for (AzFaceId id = level->objects.items[1].face; id != AZ_NONE;
                 id = az_world_face(&level->world, id)->next_piece) {
                length += 2 * az_world_face(&level->world, id)->segment.half;
            }
            EXPECT_NEAR(length, 2 * reach, 0.01);
            az_level_destroy(level);
        }
    }
}
