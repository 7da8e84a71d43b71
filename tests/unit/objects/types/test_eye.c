// Eyes, sensors, beams and shades.
#include "support/play.h"

#include "objects/optics.h"
#include "objects/registry.h"

#define TORUS "{'spaces': [{'kind': 'torus', 'size': [5, 5]}], 'objects': ["
#define SPHERE "{'spaces': [{'kind': 'sphere', 'radius': 1.5}], 'objects': ["

TEST(views_on_a_torus_are_the_lattice_points_in_range)
{
    Random random = {1};
    for (int i = 0; i < cases(60); i++) {
        // Some stand exactly on a seam, in a corner, or in line with one.
        AzVec2 at = {i % 3 ? random_between(&random, -2.5, 2.5) : 2.5,
                     i % 4 ? random_between(&random, -2.5, 2.5) : -2.5};
        AzGame *game =
            MAKE_GAME(TORUS "{'objectType': 'Player', 'at': [%.9f, %.9f]}, {'objectType': 'Eye'}]}",
                      at.x, at.y);
        int expected = 0;
        for (int cell = 0; cell < 49; cell++) {
            int row = cell / 7;
            expected += hypot(at.x + 5 * (cell % 7 - 3), at.y + 5 * (row - 3)) <= 9;
        }
        assert_int_equal(az_optics_sight_lines(&game->stage, 1, 9)->count, expected);
        az_game_destroy(game);
    }
}

TEST(in_any_world_each_line_of_sight_is_a_walk_to_the_eye)
{
    int lines = 0;
    for (int seed = 0; seed < cases(60); seed++) {
        AzLevel *level = any_random_map(seed);
        AzObject eye = az_object_make(&az_eye_type);
        eye.pose = level->objects.items[0].pose;
        az_walk_by(&level->world, &eye.pose, (AzVec2){0.9, 0.4}, AZ_BLOCKS_ALL);
        az_walk_by(&level->world, &eye.pose, (AzVec2){-0.1, -0.05}, AZ_BLOCKS_ALL);
        AZ_PUSH(level->objects, eye);
        AzGame *game = az_game_create(level);
        const AzSightLines *found =
            az_optics_sight_lines(&game->stage, level->objects.count - 1, 3);
        int tried = 0;
        int arrived = 0;
        AZ_EACH (const AzSightLine, line, *found) {
            if (az_length2(line->from_player) > 3) {
                continue; // The player is tiny along it, which magnifies a lens's error.
            }
            tried++;
            AzPose pose = object_of(game, 0)->pose;
            az_walk_by(&level->world, &pose, line->from_player, AZ_BLOCKS_SIGHT);
            arrived += pose.patch == eye.pose.patch &&
                       az_distance(level->world.patches.items[pose.patch].k, pose.frame.p,
                                   eye.pose.frame.p) < 0.05 * pose.size;
        }
        // One that grazes a corner may go the other side of it.
        EXPECT_AT_MOST(tried - arrived, 0.1 * tried);
        lines += arrived;
        az_game_destroy(game);
    }
    assert_true(lines > cases(60));
}

TEST(an_eye_fills_the_angle_that_spherical_trigonometry_says)
{
    const double distances[] = {1.15, 2.356, 3, 4.2, 4.55, 1.5 * AZ_PI};
    for (int i = 0; i < AZ_COUNT(distances); i++) {
        AzGame *game = MAKE_GAME(
            SPHERE "{'objectType': 'Player', 'at': {'go': [[20, %.12f]]}}, {'objectType': 'Eye'}]}",
            distances[i]);
        double sine = sin(0.3 / 1.5) / fabs(sin(distances[i] / 1.5));
        double one = sine < 1 ? 2 * asin(sine) * 180 / AZ_PI : 180;
        EXPECT_NEAR(az_optics_degrees(&game->stage, 1, 6), distances[i] > 4 ? 2 * one : one, 0.05);
        az_game_destroy(game);
    }
}

TEST(slits_range_and_walls_each_hide_the_player)
{
    const char *const eyes[] = {"", ", 'slits': [[180, 10]]", ", 'slits': [[160, 10]]",
                                ", 'slits': [[90, 5]], 'angle': 90", ", 'range': 1.9"};
    const bool on[] = {true, true, false, true, false};
    for (int i = 0; i < 3 * AZ_COUNT(eyes); i++) {
        const char *const walls[] = {"", "{'from': [0, -1], 'to': [0, 1], 'glass': true}",
                                     "{'from': [0, -1], 'to': [0, 1]}"};
        AzGame *game = MAKE_GAME(
            "{'patches': [{'rect': [4, 4], 'curvature': -0.3, 'walls': [%s]}], 'objects': "
            "[{'objectType': 'Player', 'at': [-1, 0]}, {'objectType': 'Eye', 'at': [1, 0]%s}]}",
            walls[i % 3], eyes[i / 3]);
        assert_int_equal(object_of(game, 1)->on, on[i / 3] && i % 3 != 2);
        az_game_destroy(game);
    }
}

TEST(a_sensor_counts_each_pass_of_a_beam_of_its_own_tag)
{
    // The beam is 20 long and the way round is 5. The sensor lies across the seam.
    const char *const sensors[] = {"'views': 4", "'views': 5", "'tag': 'red'",
                                   "'slits': [[180, 20]]", "'slits': [[0, 20]]"};
    const bool on[] = {true, false, false, true, false};
    for (int i = 0; i < AZ_COUNT(sensors); i++) {
        AzGame *game =
            MAKE_GAME(TORUS "{'objectType': 'Player', 'at': [0, 2]}, {'objectType': 'Eye', 'sees': "
                            "'beam', 'at': [-2.4, 0.1], %s}, {'objectType': 'Key', 'beam': true}]}",
                      sensors[i]);
        assert_int_equal(object_of(game, 1)->on, on[i]);
        az_game_destroy(game);
    }
}

TEST(a_shade_stops_what_enters_it_but_not_what_starts_inside)
{
    const double shades[] = {-1, 0, 1.4};
    const bool seen[] = {true, false, false};
    const bool lit[] = {true, false, false};
    for (int i = 0; i < AZ_COUNT(shades); i++) {
        AzGame *game = MAKE_GAME(
            "{'patches': [{'rect': [4, 4]}], 'objects': [{'objectType': 'Player', 'at': [-1, 0]}, "
            "{'objectType': 'Eye', 'at': [1.5, 0]}, {'objectType': 'Eye', 'sees': 'beam', 'at': "
            "[1.5, 0.3], 'radius': 0.1}, {'objectType': 'Key', 'beam': true, 'at': [-1, 0.3]}, "
            "{'objectType': 'Key', 'shade': 0.5, 'at': [%g, 0]}]}",
            shades[i]);
        assert_int_equal(object_of(game, 1)->on, seen[i]);
        assert_int_equal(object_of(game, 2)->on, lit[i]);
        az_game_destroy(game);
    }
}

TEST(a_door_that_opens_lets_a_kept_tree_see_through_and_a_rewind_shuts_it)
{
    AzGame *game = MAKE_GAME(
        "{'patches': [{'rect': [4, 2]}], 'objects': [{'objectType': 'Player', 'at': [-1, 0]}, "
        "{'objectType': 'Eye', 'at': [1, 0]}, {'objectType': 'Switch', 'at': [-1, 0.3]}, "
        "{'objectType': 'Door', 'from': [0, -1], 'to': [0, 1], 'open': {'all': [2]}}]}");
    press(game, AZ_PRESS_USE);
    hold(game, (AzVec2){0, 0}, 3);
    assert_true(object_of(game, 1)->on);
    az_game_rewind(game, 100);
    hold(game, (AzVec2){0, 0}, 3);
    assert_false(object_of(game, 1)->on);
    az_game_destroy(game);
}
