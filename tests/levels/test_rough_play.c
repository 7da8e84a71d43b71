// Play that looks for trouble: nothing may leave the world, stick, jitter or become NaN.
#include "support/play.h"

#include "game/replay_file.h"
#include "objects/registry.h"
#include "objects/types/block.h"
#include "world/walk.h"

#include <string.h>

/// Watches the player's moves under a steady input.
typedef struct Watch {
    AzVec2 input, last_move;
    int reversals;
} Watch;

// One tick, checked. To jitter is to turn back twice running while the input is the same.
static void watched_tick(AzGame *game, Watch *watch, AzInput input)
{
    az_game_tick(game, input);
    AZ_EACH (const int, id, game->stage.movers) {
        expect_clear_of_walls(game, *id);
        EXPECT_AT_MOST(overlap_of(game, *id), 0.01);
    }
    AzVec2 moved = object_of(game, game->level->player)->moved;
    bool steady = input.move.x == watch->input.x && input.move.y == watch->input.y;
    bool reversed = steady && az_dot2(moved, watch->last_move) < -1e-8;
    *watch = (Watch){input.move, moved, reversed ? watch->reversals + 1 : 0};
    EXPECT_AT_MOST(watch->reversals, 1);
    // One who pushes a block follows it, at up to the pace of its glide.
    bool has_blocks = az_stage_objects_of(&game->stage, &az_block_type)->count > 0;
    EXPECT_AT_MOST(az_length2(moved), has_blocks ? 1.0 / AZ_GLIDE_TICKS : 2.5 * AZ_TICK_SECONDS);
}

static void push(AzGame *game, AzVec2 move, int ticks)
{
    Watch watch = {0};
    for (int i = 0; i < ticks; i++) {
        watched_tick(game, &watch, (AzInput){.move = move});
    }
}

static bool can_move(AzGame *game)
{
    double best = 0;
    for (int degrees = 0; degrees < 360; degrees += 45) {
        hold(game, az_bearing(degrees), 1);
        best = az_max(best, az_length2(object_of(game, game->level->player)->moved));
        az_game_rewind(game, 1);
    }
    return best > AZ_TICK_SECONDS / 2;
}

static void play_at_random(AzLevel *level, uint64_t seed, int ticks)
{
    AzGame *game = az_game_create(level);
    Random random = {seed};
    Watch watch = {0};
    AzInput input = {.move = {1, 0}};
    hold(game, (AzVec2){0, 0}, 2); // A random start may overlap a wall.
    for (int tick = 1; tick <= ticks; tick++) {
        input = wander(&random, input);
        watched_tick(game, &watch, input);
        if (az_game_is_lost(game)) { // A hazard stops the game on purpose.
            az_game_restart(game);
            watch = (Watch){0};
        }
        if (tick % 500 == 0 && !can_move(game)) {
            fail_msg("with seed %d the player is stuck on tick %d", (int)seed, tick);
        }
    }
    az_game_destroy(game);
}

TEST(random_play_on_every_shipped_map_is_sound)
{
    AzStrings paths = sampled_maps();
    for (int i = 0; i < cases(paths.count); i++) {
        play_at_random(load_map(paths.items[i % paths.count]), (uint64_t)i, 2000);
    }
    az_strings_release(&paths);
}

TEST(every_shipped_map_is_won_by_its_solution)
{
    AzStrings paths = shipped_maps();
    for (int i = 0; i < paths.count; i++) {
        const char *map = paths.items[i];
        char *path =
            az_text_format("%.*s.solution.json", (int)(strlen(map) - strlen(".json")), map);
        AzReport report = {0};
        AzReplay replay = {0};
        AzGame *game = az_game_create(load_map(map));
        assert_true(az_replay_load(&replay, path, &report));
        while (az_game_follow(game, &replay)) {
        }
        if (!game->stage.state.won) {
            fail_msg("%s does not win", path);
        }
        az_game_destroy(game);
        AZ_RELEASE(replay);
        az_report_release(&report);
        free(path);
    }
    az_strings_release(&paths);
}

TEST(grazing_the_end_of_a_link_goes_through_or_past_at_full_speed)
{
    const double offsets[] = {-0.15, -1e-3, -1e-9, 0, 1e-9, 1e-3, 0.15};
    for (int i = 0; i < AZ_COUNT(offsets); i++) {
        AzLevel *level = load_example("07-doorway");
        level->objects.items[0].pose.frame.p = (AzVec3){0.5, -0.9 + offsets[i], 1};
        AzGame *game = az_game_create(level);
        push(game, (AzVec2){1, 0}, 60);
        const AzPose *pose = &object_of(game, 0)->pose;
        assert_int_equal(pose->patch, offsets[i] >= 0);
        EXPECT_NEAR(pose->frame.p.x, offsets[i] >= 0 ? 0.5 : 1.5, 1e-9);
        az_game_destroy(game);
    }
}

TEST(grazing_a_door_post_slides_round_it)
{
    for (int i = 0; i <= 20; i++) {
        AzGame *game =
            MAKE_GAME("{'patches': [{'rect': [2, 4], 'links': [{'left': [1, 0.5], 'right': [1, "
                      "-0.5], 'dest': [1, 0]}]},"
                      "{'rect': [4, 4], 'curvature': -0.2, 'links': [{'left': [0, -0.5], 'right': "
                      "[0, 0.5], 'dest': [0, 0]}]}],"
                      "'objects': [{'objectType': 'Player', 'patch': 0, 'at': [0.5, %g]}]}",
                      0.34 + 0.007 * i);
        push(game, (AzVec2){1, 0}, 90);
        assert_int_equal(object_of(game, 0)->pose.patch, 1);
        az_game_destroy(game);
    }
}

TEST(a_corner_of_two_three_or_five_patches_can_be_circled_and_walked_over)
{
    const int counts[] = {2, 3, 5};
    for (int i = 0; i < AZ_COUNT(counts); i++) {
        for (int miss = -2; miss <= 2; miss++) {
            char *at = az_text_format("[0.5, %.12f]", 0.5 + miss * (abs(miss) == 1 ? 1e-9 : 1e-3));
            AzGame *game = az_game_create(make_cone(counts[i], at));
            for (int tick = 0; tick < 80; tick++) {
                push(game, az_bearing(45), 1);
                EXPECT_NEAR(az_length2(object_of(game, 0)->moved), 2 * AZ_TICK_SECONDS, 1e-9);
            }
            az_game_destroy(game);
            free(at);
        }

        // Steer round the corner at a twentieth of the player's radius.
        AzGame *game = az_game_create(make_cone(counts[i], "[0.995, 0.995]"));
        int changes = 0;
        for (int tick = 0; tick < 600; tick++) {
            AzPose pose = object_of(game, 0)->pose;
            AzVec2 inward = az_unit2(az_frame_offset_to(0, pose.frame, (AzVec3){1, 1, 1}));
            push(game, az_scale2(az_rotate2(inward, az_bearing(83.2)), 0.1), 1);
            EXPECT_NEAR(az_length2(object_of(game, 0)->moved), 0.2 * AZ_TICK_SECONDS, 1e-9);
            EXPECT_AT_MOST(az_distance(0, object_of(game, 0)->pose.frame.p, (AzVec3){1, 1, 1}),
                           0.008);
            changes += object_of(game, 0)->pose.patch != pose.patch;
        }
        EXPECT_AT_MOST(80, changes);
        az_game_destroy(game);
    }
}

TEST(pushing_into_a_wall_just_behind_a_link_slides_along_it)
{
    const char *const beyond[] = {"'rect': [0.002, 4]", "'rect': [0.1, 4]",
                                  "'rect': [0.1, 4], 'curvature': -0.05",
                                  "'rect': [2, 4], 'walls': [{'from': [-1, -2], 'to': [-1, 2]}]"};
    for (int i = 0; i < AZ_COUNT(beyond); i++) {
        AzGame *game = MAKE_GAME(
            "{'patches': [{'rect': [2, 4]}, {%s}], 'seams': [{'join': ['0.east', '1.west']}],"
            "'objects': [{'objectType': 'Player', 'patch': 0, 'at': [0.5, -1.5]}]}",
            beyond[i]);
        push(game, az_bearing(30), 240);
        assert_int_equal(object_of(game, 0)->pose.patch, 0);
        EXPECT_NEAR(object_of(game, 0)->pose.frame.p.y, 0.5, 0.02);
        az_game_destroy(game);
    }
}

TEST(a_crate_across_a_seam_is_pushed_smoothly_from_either_side)
{
    const char *const seams[][2] = {
        {"0", "false"}, {"0", "true"}, {"-0.3", "true"}, {"0.1", "false"}};
    for (int i = 0; i < 2 * AZ_COUNT(seams); i++) {
        int side = i % 2;
        AzGame *game =
            MAKE_GAME("{'patches': [{'rect': [3, 2]}, {'rect': [3, 2], 'curvature': %s}],"
                      "'seams': [{'join': ['0.east', '1.west'], 'mirror': %s}],"
                      "'objects': [{'objectType': 'Player', 'patch': %d, 'at': [%g, 0]},"
                      "{'objectType': 'Crate', 'patch': 0, 'at': [1.45, 0], 'radius': 0.3}]}",
                      seams[i / 2][0], seams[i / 2][1], side, side ? -0.9 : 0.9);
        AzVec2 towards = {side ? -1 : 1, 0};
        push(game, towards, 40);
        for (int tick = 0; tick < 30; tick++) {
            push(game, towards, 1);
            EXPECT_NEAR(object_of(game, 1)->moved.x * towards.x, 0.013, 0.002);
            EXPECT_NEAR(object_of(game, 0)->moved.x * towards.x, 0.013, 0.002);
        }
        assert_int_equal(object_of(game, 1)->pose.patch, !side);

        push(game, towards, 400); // Up against the far wall, where both must come to rest.
        EXPECT_AT_MOST(
            az_length2(object_of(game, 0)->moved) + az_length2(object_of(game, 1)->moved), 1e-9);
        az_game_destroy(game);
    }
}

TEST(a_door_never_closes_on_a_body)
{
    // In the open, and on a seam with the body's centre in the other patch.
    const double places[] = {0, 1};
    for (int i = 0; i < AZ_COUNT(places); i++) {
        double x = places[i];
        AzGame *game = MAKE_GAME(
            "{'patches': [{'rect': [2, 2]}, {'rect': [2, 2]}], 'seams': [{'join': ['0.east', "
            "'1.west']}], 'objects': ["
            "{'objectType': 'Player', 'patch': 0, 'at': [%g, 0]},"
            "{'objectType': 'Switch', 'name': 's', 'patch': 0, 'at': [%g, 0.2], 'state': 1},"
            "{'objectType': 'Door', 'patch': 0, 'from': [%g, -1], 'to': [%g, 1], 'open': {'all': "
            "['s']}}]}",
            x - 0.4, x - 0.2, x, x);
        push(game, (AzVec2){1, 0}, 30);
        az_game_tick(game, (AzInput){.press = AZ_PRESS_USE});
        push(game, (AzVec2){0, 0}, 60);
        assert_false(object_of(game, 1)->on);
        assert_true(object_of(game, 2)->on);
        push(game, (AzVec2){1, 0}, 10);
        assert_false(object_of(game, 2)->on);
        push(game, (AzVec2){-1, 0}, 60);
        assert_int_equal(object_of(game, 0)->pose.patch, i);
        EXPECT_NEAR(object_of(game, 0)->pose.frame.p.x, 0.15 - x, 1e-5);
        az_game_destroy(game);
    }
}

TEST(random_play_in_random_worlds_never_leaves_them)
{
    // These are cluttered past all reason: passing a link's end can bring a wall into the body.
    for (int seed = 0; seed < cases(48); seed++) {
        AzLevel *level = any_random_map(seed);
        Random random = {(uint64_t)seed};
        scatter_balls(level, &random, 3, 0.1, 3);
        AzGame *game = az_game_create(level);
        AzInput input = {.move = {1, 0}};
        for (int tick = 0; tick < 1000; tick++) {
            input = wander(&random, input);
            az_game_tick(game, input);
            AZ_EACH (const AzObject, object, game->stage.state.objects) {
                assert_true(is_on_floor(&level->world, &object->pose, 1e-9));
                EXPECT_AT_MOST(az_length2(object->velocity), AZ_MAX_SPEED + 1e-9);
                EXPECT_AT_MOST(fabs(log2(object->pose.size)), 6 + 1e-6);
            }
        }
        az_game_destroy(game);
    }
}
