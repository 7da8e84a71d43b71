// Bodies: free motion, collisions, conservation and forces.
#include "support/play.h"

#include "world/walk.h"

#define GHOST "{'objectType': 'Player', 'patch': 0, 'body': 'pass'}"

static AzLevel *with_ghost(AzLevel *level)
{
    level->objects.items[0].body = AZ_BODY_PASS;
    return level;
}

static double energy_of(const AzGame *game)
{
    double energy = 0;
    AZ_EACH (const AzObject, object, game->stage.state.objects) {
        energy += object->material.mass * az_dot2(object->velocity, object->velocity) / 2;
    }
    return energy;
}

// Returns false if the run met a wall.
static bool rolls_as_a_trace(AzLevel *level, AzVec2 direction, double speed, int ticks)
{
    AzPose expected = level->objects.items[0].pose;
    AzVec2 velocity = az_scale2(direction, speed);
    level->objects.count = 1;
    add_ball(with_ghost(level), expected, 0.02, velocity);
    AzGame *game = az_game_create(level);
    const AzObject *ball = object_of(game, 1);
    az_walk(&level->world, &expected,
            (AzWalkDesc){direction, speed * ticks * AZ_TICK_SECONDS, AZ_BLOCKS_BODIES});
    bool clear = true;
    for (int i = 0; i < ticks && clear; i++) {
        hold(game, (AzVec2){0, 0}, 1);
        AZ_EACH (const AzCollision, collision, game->stage.physics.collisions) {
            clear &= collision->body != 1 || collision->other != AZ_NONE;
        }
    }
    if (clear) {
        assert_int_equal(ball->pose.patch, expected.patch);
        EXPECT_FRAME(ball->pose.frame, expected.frame, 1e-6);
        EXPECT_NEAR(ball->pose.size, expected.size, 1e-9);
        EXPECT_NEAR(az_dot2(ball->velocity, direction), speed, 1e-12);
    }
    az_game_destroy(game);
    return clear;
}

TEST(a_free_ball_follows_a_trace_through_mirrors_lenses_and_resizing)
{
    int clear = 0;
    for (int seed = 0; seed < cases(200); seed++) {
        double speed = seed % 3 ? 3 : 180;
        clear += rolls_as_a_trace(any_random_map(seed), az_bearing(seed * 53), speed,
                                  (int)(6 * AZ_TICKS_PER_SECOND / speed));
    }
    EXPECT_AT_MOST(cases(50), clear);
    for (int i = 0; i < 10; i++) { // 15/√−k long.
        assert_true(rolls_as_a_trace(load_example("04-hyperbolic"), az_bearing(i * 53),
                                     1 / sqrt(0.6), 15 * AZ_TICKS_PER_SECOND));
    }
}

TEST(on_a_long_run_each_tick_is_a_trace_from_the_last)
{
    AzLevel *level = with_ghost(load_example("04-hyperbolic"));
    add_ball(level, level->objects.items[0].pose, 0.15, (AzVec2){30, 40});
    AzGame *game = az_game_create(level);
    for (int i = 0; i < 5000; i++) {
        AzPose expected = object_of(game, 2)->pose;
        az_walk(&level->world, &expected,
                (AzWalkDesc){{0.6, 0.8}, 50 * AZ_TICK_SECONDS, AZ_BLOCKS_BODIES});
        hold(game, (AzVec2){0, 0}, 1);
        EXPECT_FRAME(object_of(game, 2)->pose.frame, expected.frame, 1e-12);
    }
    az_game_destroy(game);
}

TEST(elastic_balls_keep_their_energy_for_100000_ticks)
{
    const char *const names[] = {"01-torus", "03-sphere", "11-balls", "05-lenses"};
    for (int i = 0; i < AZ_COUNT(names); i++) {
        AzLevel *level = load_example(names[i]);
        Random random = {(uint64_t)i};
        level->objects.count = 1; // The player stays, and stands in their way.
        scatter_balls(level, &random, 4, 0.25, 4);
        AzGame *game = az_game_create(level);
        double energy = energy_of(game);
        int meetings = 0;
        for (int tick = 0; tick < 100000; tick++) {
            hold(game, (AzVec2){0, 0}, 1);
            meetings += game->stage.physics.collisions.count > 0;
        }
        EXPECT_AT_MOST(300, meetings);
        EXPECT_NEAR(energy_of(game) / energy, 1, 1e-9);
        az_game_destroy(game);
    }
}

TEST(fast_balls_stay_in_the_world_and_apart)
{
    for (int seed = 0; seed < cases(24); seed++) {
        AzLevel *level =
            with_ghost(random_map((uint64_t)seed, (RandomMapDesc){seed & 1, false, false}));
        Random random = {(uint64_t)seed};
        scatter_balls(level, &random, 5, 0.15, seed & 2 ? 200 : 20);
        AzGame *game = az_game_create(level);
        double energy = energy_of(game);
        for (int tick = 0; tick < 300; tick++) {
            hold(game, (AzVec2){0, 0}, 1);
            for (int id = 1; id < level->objects.count; id++) {
                expect_clear_of_walls(game, id);
                if (overlap_of(game, id) > 0.01) {
                    fail_msg("seed %d, tick %d: ball %d overlaps by %g", seed, tick, id,
                             overlap_of(game, id));
                }
            }
        }
        EXPECT_NEAR(energy_of(game) / energy, 1, 1e-9);
        az_game_destroy(game);
    }
}

TEST(nothing_tunnels_through_glass_at_any_speed)
{
    for (int sign = -1; sign <= 1; sign++) {
        AzLevel *level = make_map(
            "{'patches': [{'curvature': %g, 'rect': [3, 3], 'walls': [{'from': [-2.2, 0], 'to': "
            "[2.2, 0], 'glass': true}]}],"
            "'seams': [{'join': ['0.east', '0.west']}], 'objects': [" GHOST ","
            "{'objectType': 'Ball', 'at': [0, 0.5], 'velocity': [600, -800]},"
            "{'objectType': 'Ball', 'at': [0.5, 0.8], 'velocity': [-120, 160], 'shape': 'point'},"
            "{'objectType': 'Ball', 'at': [-0.5, 0.3], 'velocity': [199, -1], 'radius': 0.02}]}",
            0.2 * sign);
        AzGame *game = az_game_create(level);
        double energy = energy_of(game);
        for (int tick = 0; tick < 1000; tick++) {
            hold(game, (AzVec2){0, 0}, 1);
            for (int id = 1; id <= 3; id++) {
                EXPECT_AT_MOST(0.99 * az_body_radius(object_of(game, id)),
                               object_of(game, id)->pose.frame.p.y);
            }
        }
        EXPECT_AT_MOST(energy_of(game), energy * (1 + 1e-9));
        az_game_destroy(game);
    }
}

TEST(balls_collide_across_every_kind_of_link)
{
    const struct {
        const char *patch, *seam;
        double ratio;
    } links[] = {{"'rect': [2, 2]", "'mirror': false", 1},
                 {"'rect': [2, 2]", "'mirror': true", 1},
                 {"'rect': [2, 2], 'curvature': -0.5", "'mirror': true", 1},
                 {"'rect': [4, 4]", "'resize': true", 2}};
    for (int i = 0; i < AZ_COUNT(links); i++) {
        // The striker is never in the same patch as the other, which is three times as heavy.
        AzLevel *level = make_map(
            "{'patches': [{'rect': [2, 2]}, {%s}], 'seams': [{'join': ['0.east', '1.west'], %s}],"
            "'objects': [" GHOST ", {'objectType': 'Ball', 'patch': 0, 'velocity': [4, 0]}]}",
            links[i].patch, links[i].seam);
        AzPose pose = level->objects.items[1].pose;
        az_walk(&level->world, &pose, (AzWalkDesc){{1, 0}, 1.1});
        pose.frame = az_frame_turn(pose.frame, az_bearing(90));
        pose.size = 1;
        add_ball(level, pose, 0.15, (AzVec2){0, 0})->material.mass = 3;
        AzGame *game = az_game_create(level);
        hold(game, (AzVec2){0, 0}, 40);
        assert_int_equal(object_of(game, 1)->pose.patch, 0);
        EXPECT_NEAR(object_of(game, 1)->velocity.x, -2, 1e-9);
        EXPECT_NEAR(object_of(game, 2)->velocity.y, -2 * links[i].ratio, 1e-9);
        az_game_destroy(game);
    }
}

TEST(equal_coordinates_in_other_patches_and_ones_own_image_are_no_obstacle)
{
    AzGame *game =
        MAKE_GAME("{'patches': [{'rect': [2, 2]}, {'rect': [2, 2]}], 'seams': [{'join': ['0.east', "
                  "'0.east'], 'mirror': true}],"
                  "'objects': [" GHOST ", {'objectType': 'Ball', 'patch': 0, 'velocity': [1, 0]},"
                  "{'objectType': 'Ball', 'patch': 1, 'at': [0.5, 0]}]}");
    hold(game, (AzVec2){0, 0}, 180);
    EXPECT_NEAR(object_of(game, 1)->pose.frame.p.x, 0.5, 1e-12);
    EXPECT_NEAR(object_of(game, 1)->velocity.x, 1, 0);
    EXPECT_NEAR(object_of(game, 2)->pose.frame.p.x, 0.5, 0);
    az_game_destroy(game);
}

TEST(a_glancing_collision_keeps_momentum_and_fast_followers_do_not_collide)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [400, 20]}], 'objects': [" GHOST ","
                             "{'objectType': 'Ball', 'velocity': [2, 0], 'mass': 2}, "
                             "{'objectType': 'Ball', 'at': [1, 0.15]},"
                             "{'objectType': 'Ball', 'at': [0, 5], 'velocity': [150, 0]}, "
                             "{'objectType': 'Ball', 'at': [0.5, 5], 'velocity': [150, 0]}]}");
    hold(game, (AzVec2){0, 0}, 120);
    AzVec2 struck = object_of(game, 2)->velocity;
    EXPECT_NEAR(2 * object_of(game, 1)->velocity.x + struck.x, 4, 1e-12);
    EXPECT_NEAR(2 * object_of(game, 1)->velocity.y + struck.y, 0, 1e-12);
    EXPECT_NEAR(struck.y / az_length2(struck), 0.5, 1e-4); // Along the line of centres, at 30°.
    EXPECT_NEAR(object_of(game, 3)->pose.frame.p.x, 150, 1e-9);
    az_game_destroy(game);
}

TEST(each_kind_of_body_answers_a_wall_in_its_own_way)
{
    const struct {
        const char *keys;
        AzVec2 after;
    } kinds[] = {{"'body': 'stop'", {0, 0}},         {"'body': 'slide'", {1, 0}},
                 {"'body': 'pass'", {1, 0}},         {"'body': 'bounce'", {1, -2}},
                 {"'restitution': 0.25", {1, -0.5}}, {"'restitution': 0", {1, 0}}};
    for (int i = 0; i < AZ_COUNT(kinds); i++) {
        // It meets the wall just where a seam cuts it.
        AzGame *game =
            MAKE_GAME("{'patches': [{'rect': [2, 2]}], 'seams': [{'join': ['0.east', '0.west']}], "
                      "'objects': [" GHOST ","
                      "{'objectType': 'Ball', 'at': [0.5749, 0], 'velocity': [1, 2], %s}]}",
                      kinds[i].keys);
        hold(game, (AzVec2){0, 0}, 80);
        EXPECT_NEAR(object_of(game, 1)->velocity.x, kinds[i].after.x, 1e-9);
        EXPECT_NEAR(object_of(game, 1)->velocity.y, kinds[i].after.y, 1e-9);
        az_game_destroy(game);
    }
}

TEST(a_ball_bounces_off_the_end_of_a_wall_or_of_a_one_sided_link)
{
    const char *const things[] = {"'walls': [{'from': [1, 0], 'to': [2, 0]}]",
                                  "'walls': [{'from': [1, 0], 'to': [1, 1]}]",
                                  "'links': [{'left': [1, 1], 'right': [1, 0], 'dest': [0, 0]}]"};
    for (int i = 0; i < AZ_COUNT(things); i++) {
        AzGame *game = MAKE_GAME("{'patches': [{'rect': [6, 6], %s}], 'objects': [" GHOST
                                 ", {'objectType': 'Ball', 'velocity': [1, 0]}]}",
                                 things[i]);
        hold(game, (AzVec2){0, 0}, 120);
        EXPECT_NEAR(object_of(game, 1)->pose.frame.p.x, 0.7, 1e-5);
        EXPECT_NEAR(object_of(game, 1)->velocity.x, -1, 1e-9);
        az_game_destroy(game);
    }
}

TEST(friction_stops_a_body_where_the_formula_says)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [20, 2]}], 'objects': [" GHOST
                             ", {'objectType': 'Ball', 'velocity': [3, 0], 'friction': 1.5}]}");
    hold(game, (AzVec2){0, 0}, 250);
    EXPECT_NEAR(az_length2(object_of(game, 1)->velocity), 0, 0);
    EXPECT_NEAR(object_of(game, 1)->pose.frame.p.x, 3.0 * 3 / (2 * 1.5), 0.02);
    az_game_destroy(game);
}

TEST(an_attractor_pulls_as_one_over_s_across_seams_and_holds_an_orbit)
{
    for (int k = -1; k <= 1; k++) {
        // A circle of radius r curves by C/S, so a speed of √(pull/C) keeps to it.
        double r = 0.5;
        AzTrig trig = az_trig(k, r);
        const char *objects =
            ", {'objectType': 'Attractor', 'patch': 0, 'radius': 0.1, 'pull': 0.5, 'range': 1},"
            "{'objectType': 'Ball', 'patch': 2, 'at': [-0.3, -0.4], 'radius': 0.05}";
        AzLevel *level = make_quadrants(k, 1.5, "'body': 'pass'", objects);
        AzGame *game = az_game_create(level);
        hold(game, (AzVec2){0, 0}, 1);
        AzObject *ball = object_of(game, 2);
        EXPECT_NEAR(ball->velocity.x, 0.6 * 0.5 / trig.s * AZ_TICK_SECONDS, 1e-8);
        EXPECT_NEAR(ball->velocity.y, 0.8 * 0.5 / trig.s * AZ_TICK_SECONDS, 1e-8);

        ball->velocity = az_scale2((AzVec2){0.8, -0.6}, sqrt(0.5 / trig.c));
        for (int tick = 0; tick < 3000; tick++) {
            hold(game, (AzVec2){0, 0}, 1);
            EXPECT_NEAR(az_distance(k, AZ_FRAME_ORIGIN.p, ball->pose.frame.p), r, 0.01);
        }
        az_game_destroy(game);
    }
}

TEST(a_falling_body_comes_to_rest_on_its_wall)
{
    AzGame *game = az_game_create(load_example("16-fall"));
    hold(game, (AzVec2){0, 0}, 1);
    EXPECT_NEAR(az_length2(object_of(game, 3)->velocity), 4 * AZ_TICK_SECONDS, 1e-12);
    hold(game, (AzVec2){0, 0}, 1500);
    for (int tick = 0; tick < 100; tick++) {
        hold(game, (AzVec2){0, 0}, 1);
        EXPECT_NEAR(az_arc_sine(-0.15, object_of(game, 3)->pose.frame.p.y), -0.15, 1e-5);
        EXPECT_AT_MOST(az_length2(object_of(game, 3)->moved), 1e-6);
    }
    az_game_destroy(game);
}

TEST(correcting_an_overlap_changes_no_speed)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [20, 2]}], 'objects': [" GHOST
                             ", {'objectType': 'Ball', 'at': [0, 0.95], 'velocity': [1, 0]}]}");
    hold(game, (AzVec2){0, 0}, 1);
    EXPECT_NEAR(object_of(game, 1)->pose.frame.p.y, 0.85, 1e-6);
    EXPECT_NEAR(object_of(game, 1)->velocity.x, 1, 0);
    EXPECT_NEAR(object_of(game, 1)->velocity.y, 0, 0);
    az_game_destroy(game);
}
