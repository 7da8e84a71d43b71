// Geodesics through links: the laws, and the awkward cases.
#include "support/maps.h"

#include "world/walk.h"

static AzPose start_of(const AzLevel *level)
{
    return level->objects.items[level->eye].pose;
}

static AzWalk walk(const AzLevel *level, AzPose *pose, double degrees, double length)
{
    return az_walk(&level->world, pose, (AzWalkDesc){az_bearing(degrees), length, AZ_BLOCKS_SIGHT});
}

static void expect_at(const AzPose *pose, int patch, double x, double y)
{
    assert_int_equal(pose->patch, patch);
    EXPECT_NEAR(pose->frame.p.x, x, 1e-10);
    EXPECT_NEAR(pose->frame.p.y, y, 1e-10);
}

static AzLevel *make_doorway(const char *at)
{
    return make_map(
        "{'patches': ["
        "{'rect': [6, 6], 'links': [{'left': [1, 1], 'right': [1, -1], 'dest': [1, 0]},"
        "                           {'left': [1, -1], 'right': [1, 1], 'dest': [1, 1]}]},"
        "{'rect': [6, 6], 'links': [{'left': [0, -1], 'right': [0, 1], 'dest': [0, 0]},"
        "                           {'left': [0, 1], 'right': [0, -1], 'dest': [0, 1]}]}],"
        "'objects': [{'objectType': 'Player', 'patch': 0, 'at': %s}]}",
        at);
}

TEST(out_and_back_restores_the_pose_in_any_world)
{
    for (int seed = 0; seed < cases(200); seed++) {
        AzLevel *level = any_random_map(seed);
        Random random = {(uint64_t)seed};
        for (int i = 0; i < 40; i++) {
            AzPose pose = start_of(level);
            AzWalkDesc out = {random_direction(&random), 4, AZ_BLOCKS_SIGHT, 4};
            AzWalk went = az_walk(&level->world, &pose, out);
            assert_true(is_on_floor(&level->world, &pose, 1e-10));
            AzWalk came =
                az_walk(&level->world, &pose,
                        (AzWalkDesc){az_scale2(out.direction, -1), went.length, AZ_BLOCKS_SIGHT});
            assert_false(came.stopped);
            assert_int_equal(came.crossings, went.crossings);
            assert_int_equal(pose.patch, 0);
            EXPECT_NEAR(pose.size, 1, 1e-12);
            EXPECT_FRAME(pose.frame, start_of(level).frame, 1e-7);
        }
        az_level_destroy(level);
    }
}

TEST(many_short_walks_make_one_long_one)
{
    for (int seed = 0; seed < cases(200); seed++) {
        AzLevel *level = any_random_map(seed);
        AzWalkDesc desc = {az_bearing(seed * 37), 4, AZ_BLOCKS_SIGHT, 4};
        AzPose whole = start_of(level);
        AzPose stepped = whole;
        az_walk(&level->world, &whole, desc);
        desc.length /= 100;
        for (int i = 0; i < 100; i++) {
            az_walk(&level->world, &stepped, desc);
        }
        assert_int_equal(stepped.patch, whole.patch);
        EXPECT_FRAME(stepped.frame, whole.frame, 1e-8);
        az_level_destroy(level);
    }
}

TEST(a_great_circle_closes_across_seams_and_through_corners)
{
    AzLevel *level = load_example("03-sphere");
    Random random = {1};
    for (int i = 0; i < cases(500); i++) {
        AzPose start = i < 24 ? az_pose_make(0, AZ_FRAME_ORIGIN) : start_of(level);
        AzPose pose = start;
        assert_false(
            walk(level, &pose, i < 24 ? 15 * i : random_between(&random, 0, 360), 2 * AZ_PI)
                .stopped);
        assert_int_equal(pose.patch, 0);
        EXPECT_FRAME(pose.frame, start.frame, 1e-11);
    }
    az_level_destroy(level);
}

TEST(a_million_steps_leave_a_frame_orthonormal)
{
    const char *const names[] = {"03-sphere", "04-hyperbolic", "05-lenses"};
    for (int i = 0; i < AZ_COUNT(names); i++) {
        AzLevel *level = load_example(names[i]);
        AzPose pose = start_of(level);
        Random random = {2};
        int stops = 0;
        for (int step = 0; step < 1000000; step++) {
            AzWalkDesc desc = {random_direction(&random), 0.05, AZ_BLOCKS_SIGHT};
            stops += az_walk(&level->world, &pose, desc).stopped;
        }
        assert_int_equal(stops, 0);
        assert_true(is_on_floor(&level->world, &pose, 0));
        EXPECT_AT_MOST(frame_skew(level->world.patches.items[pose.patch].k, pose.frame), 1e-14);
        az_level_destroy(level);
    }
}

TEST(a_walk_that_ends_exactly_on_a_link_has_not_crossed_it)
{
    AzLevel *level = make_doorway("[0, 0]");
    AzPose pose = start_of(level);
    for (int tick = 0; tick < 60; tick++) {
        assert_int_equal(walk(level, &pose, 0, 1.0 / 60).crossings, 0);
    }
    expect_at(&pose, 0, 1, 0);

    AzPose onward = pose;
    assert_int_equal(walk(level, &onward, 0, 0.5).crossings, 1);
    expect_at(&onward, 1, 0.5, 0);

    // It is on the twin too, but has not come round to that side.
    AzPose back = pose;
    assert_int_equal(walk(level, &back, 180, 0.5).crossings, 0);
    expect_at(&back, 0, 0.5, 0);

    for (int degrees = 90; degrees <= 270; degrees += 180) {
        AzPose along = pose;
        assert_int_equal(walk(level, &along, degrees, 0.5).crossings, 0);
        assert_int_equal(walk(level, &along, 0, 0.5).crossings, 1);
        expect_at(&along, 1, 0.5, degrees == 90 ? 0.5 : -0.5);
    }
    az_level_destroy(level);
}

TEST(a_pose_on_a_seam_or_a_corner_can_leave_in_every_direction)
{
    const char *const places[] = {"'at': [0, 0]", "'at': [0.3, 0]", "'at': [0, 0.3]"};
    for (int k = -1; k <= 1; k++) {
        for (int i = 0; i < AZ_COUNT(places); i++) {
            AzLevel *level = make_quadrants(k, 1.5, places[i], "");
            for (int degrees = 0; degrees < 360; degrees += 15) {
                // The four patches share their coordinates, so the seams should make no difference.
                AzPose pose = start_of(level);
                AzFrame expected =
                    az_frame_move(k, pose.frame, az_scale2(az_bearing(degrees), 0.5));
                assert_false(walk(level, &pose, degrees, 0.5).stopped);
                EXPECT_FRAME(pose.frame, expected, 1e-11);
                assert_true(is_on_floor(&level->world, &pose, 1e-11));
            }
            az_level_destroy(level);
        }
    }
}

TEST(a_ray_through_a_corner_goes_as_one_just_to_its_left)
{
    const char *const starts[] = {"[0, 0]", "[0, 1]", "[1, 0]", "[-1, 0]"};
    const double bearings[] = {45, 0, 90, 26.56505117707799};
    for (int rooms = 2; rooms <= 7; rooms++) {
        for (int i = 0; i < AZ_COUNT(starts); i++) {
            AzLevel *level = make_cone(rooms, starts[i]);
            AzPose through = start_of(level);
            AzPose beside = through;
            double length = i == 3 ? 2.8 : 1.9;
            AzWalk exact = walk(level, &through, bearings[i], length);
            AzWalk near = walk(level, &beside, bearings[i] + 1e-6, length);
            assert_false(exact.stopped);
            assert_int_equal(exact.crossings, near.crossings);
            assert_int_equal(through.patch, beside.patch);
            EXPECT_FRAME(through.frame, beside.frame, 1e-7);
            az_level_destroy(level);
        }
    }
}

TEST(every_ray_aimed_at_a_corner_goes_as_one_just_to_its_left)
{
    for (int seed = 0; seed < cases(400); seed++) {
        AzLevel *level = any_random_map(seed);
        const AzPatch *patch = &level->world.patches.items[0];
        for (int i = 0; i < patch->face_count; i++) {
            AzPose through = start_of(level);
            through.frame.v2 = az_scale(through.frame.v2, seed & 8 ? -1 : 1);
            AzPose beside = through;
            AzVec2 offset = az_frame_offset_to(patch->k, through.frame,
                                               level->world.faces.items[i].segment.left);
            AzWalkDesc desc = {az_unit2(offset), az_length2(offset) + 0.05, AZ_BLOCKS_SIGHT, 64};
            AzWalk exact = az_walk(&level->world, &through, desc);
            desc.direction = az_rotate2(desc.direction, az_bearing(1e-6));
            AzWalk near = az_walk(&level->world, &beside, desc);
            assert_int_equal(exact.stopped, near.stopped);
            assert_int_equal(exact.crossings, near.crossings);
            assert_int_equal(through.patch, beside.patch);
            EXPECT_FRAME(through.frame, beside.frame, 1e-3);
        }
        az_level_destroy(level);
    }
}

TEST(a_ray_that_grazes_a_doorway_takes_the_side_on_its_left)
{
    AzLevel *level = make_doorway("[0, 0]");
    AzPose past = start_of(level);
    AzPose into = past;
    walk(level, &past, 45, 2 * sqrt(2));
    walk(level, &into, -45, 2 * sqrt(2));
    expect_at(&past, 0, 2, 2);
    expect_at(&into, 1, 1, -2);
    az_level_destroy(level);
}

TEST(a_step_crosses_patches_thinner_than_itself)
{
    AzLevel *level =
        make_map("{'patches': [{'rect': [0.001, 2]}], 'seams': [{'join': ['0.east', '0.west']}],"
                 "'objects': [{'objectType': 'Player'}]}");
    AzPose pose = start_of(level);
    assert_int_equal(walk(level, &pose, 0, 1.0 / 60).crossings, 17);
    expect_at(&pose, 0, 1.0 / 60 - 0.017, 0);

    AzWalk endless = walk(level, &pose, 0, 1e300);
    assert_true(endless.stopped);
    assert_int_equal(endless.crossings, AZ_MAX_CROSSINGS);
    az_level_destroy(level);
}

TEST(a_slightly_longer_partner_keeps_the_fraction_and_scales_nothing)
{
    AzLevel *level =
        make_map("{'patches': [{'rect': [2, 2]}, {'rect': [2, 2.0018]}],"
                 "'seams': [{'join': ['0.east', '1.west']}],"
                 "'objects': [{'objectType': 'Player', 'patch': 0, 'at': [0.5, 0.25]}]}");
    AzPose pose = start_of(level);
    walk(level, &pose, 45, 0.6 * sqrt(2));
    expect_at(&pose, 1, -0.9, 0.75 * 1.0009 + 0.1);
    EXPECT_NEAR(pose.size, 1, 0);
    EXPECT_NEAR(pose.frame.v1.x, 1, 1e-15);
    az_level_destroy(level);
}

TEST(a_resizing_link_scales_what_is_left_and_cannot_nest_for_ever)
{
    AzLevel *level = make_map("{'patches': [{'polygon': [[-1, -2], [1, -1], [1, 1], [-1, 2]]}],"
                              "'seams': [{'join': ['0.1', '0.3'], 'resize': true}],"
                              "'objects': [{'objectType': 'Player'}]}");
    AzPose pose = start_of(level);
    walk(level, &pose, 0, 1.25);
    expect_at(&pose, 0, -0.5, 0);
    EXPECT_NEAR(pose.size, 2, 1e-15);

    AzPose body = start_of(level);
    assert_true(
        az_walk(&level->world, &body, (AzWalkDesc){{1, 0}, 10, AZ_BLOCKS_BODIES, 64}).stopped);
    EXPECT_NEAR(body.size, 64, 1e-12);

    AzWalk ray = walk(level, &pose, 0, 10);
    assert_true(ray.stopped && isfinite(pose.size));
    az_level_destroy(level);
}

TEST(walls_stop_rays_and_glass_stops_only_bodies)
{
    AzLevel *level = make_map(
        "{'patches': [{'rect': [8, 8], 'walls': [{'from': [1, -1], 'to': [1, 1], 'glass': true},"
        "{'from': [2, -1], 'to': [2, 1]}],"
        "'links': [{'left': [-1, 1], 'right': [-1, -1], 'dest': [0, 0]}]}],"
        "'objects': [{'objectType': 'Player'}]}");
    AzPose pose = start_of(level);
    assert_true(az_walk(&level->world, &pose, (AzWalkDesc){{1, 0}, 5, AZ_BLOCKS_BODIES}).stopped);
    expect_at(&pose, 0, 1, 0);
    for (int i = 0; i < 3; i++) { // Pushing again does not get through.
        assert_true(walk(level, &pose, 0, 5).stopped);
        expect_at(&pose, 0, 2, 0);
    }
    assert_true(walk(level, &pose, 180, 5).stopped); // The link's back.
    expect_at(&pose, 0, -1, 0);
    assert_int_equal(walk(level, &pose, 0, 1).crossings, 0);
    az_level_destroy(level);
}

TEST(a_wall_that_lies_on_a_seam_closes_it_from_both_sides)
{
    AzLevel *level = make_map(
        "{'patches': [{'rect': [2, 2], 'walls': [{'from': [1, -0.5], 'to': [1, 0.5]}]}],"
        "'seams': [{'join': ['0.east', '0.west']}], 'objects': [{'objectType': 'Player'}]}");
    for (int side = -1; side <= 1; side += 2) {
        AzPose pose = start_of(level);
        for (int i = 0; i < 3; i++) {
            assert_true(walk(level, &pose, 90 - 90 * side, 5).stopped);
            expect_at(&pose, 0, side, 0);
        }
        assert_false(walk(level, &pose, 90 + 90 * side, 1).stopped);
    }
    az_level_destroy(level);
}

TEST(an_edge_sewn_to_itself_folds_or_reflects)
{
    AzLevel *level =
        make_map("{'patches': [{'rect': [2, 2]}], 'seams': [{'join': ['0.east', '0.east']},"
                 "{'join': ['0.west', '0.west'], 'mirror': true}],"
                 "'objects': [{'objectType': 'Player', 'at': [0, 0.5]}]}");
    AzPose folded = start_of(level);
    AzPose reflected = folded;
    walk(level, &folded, 0, 1.25);
    walk(level, &reflected, 180, 1.25);
    EXPECT_FRAME(folded.frame, ((AzFrame){{-1, 0, 0}, {0, -1, 0}, {0.75, -0.5, 1}}), 1e-14);
    EXPECT_FRAME(reflected.frame, ((AzFrame){{-1, 0, 0}, {0, 1, 0}, {-0.75, 0.5, 1}}), 1e-14);
    az_level_destroy(level);
}

TEST(the_largest_patches_keep_their_accuracy)
{
    const double curvatures[] = {-1, -100, 1, 100};
    for (int i = 0; i < AZ_COUNT(curvatures); i++) {
        double k = curvatures[i];
        double side = (k < 0 ? 6 : 1.57) / sqrt(fabs(k));
        AzLevel *level =
            make_map("{'patches': [{'curvature': %g, 'regular': {'sides': 40, 'radius': %.17g}}],"
                     "'seams': [{'join': ['0.0', '0.0'], 'mirror': true}], 'objects': "
                     "[{'objectType': 'Player'}]}",
                     k, side);
        for (int degrees = 266; degrees < 275; degrees++) {
            AzPose pose = start_of(level);
            AzWalk went = walk(level, &pose, degrees, 1.1 * side);
            assert_int_equal(went.crossings, 1);
            walk(level, &pose, degrees + 180, went.length);
            EXPECT_FRAME(pose.frame, AZ_FRAME_ORIGIN, 1e-9);
        }
        az_level_destroy(level);
    }
}
