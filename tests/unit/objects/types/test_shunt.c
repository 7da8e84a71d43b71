// Shunts.
#include "support/play.h"

#include "objects/types/shunt.h"
#include "world/spread.h"
#include "world/walk.h"

// A room whose east and west are walls, a plain seam or a mirrored one.
#define SHUNTED                                                                                    \
    "{'patches': [{'name': 'r', 'rect': [3, 3]}], 'seams': ["                                      \
    "{'join': ['r.east', 'r.west'], 'shunt': 'dial', 'state': 1},"                                 \
    "{'join': ['r.east', 'r.west'], 'shunt': 'dial', 'state': 2, 'mirror': true},"                 \
    "{'join': ['r.north', 'r.south'], 'shunt': 'dial', 'state': 2}], 'objects': ["

static AzWalk look(const AzGame *game, double degrees, double length, AzPose *end)
{
    *end = object_of(game, 0)->pose;
    return az_walk_by(&game->level->world, end, az_scale2(az_bearing(degrees), length),
                      AZ_BLOCKS_SIGHT);
}

TEST(each_state_has_its_own_sewing_and_a_rewind_brings_back_the_last)
{
    AzGame *game = MAKE_GAME(
        SHUNTED
        "{'objectType': 'Player'}, {'objectType': 'Switch', 'name': 'dial', 'states': 3}]}");
    for (int i = 0; i < 7; i++) {
        int expected = i < 4 ? i % 3 : 6 - i;
        AzPose end;
        assert_int_equal(look(game, 0, 3, &end).stopped, expected == 0);
        assert_int_equal(az_frame_is_mirrored(end.frame), expected == 2);
        assert_int_equal(look(game, 90, 3, &end).stopped, expected != 2);
        if (i < 3) {
            press(game, AZ_PRESS_USE);
            hold(game, (AzVec2){0, 0}, 1);
        } else {
            az_game_rewind(game, 2);
        }
    }
    az_game_destroy(game);
}

TEST(doorways_that_take_turns_may_differ_in_width)
{
    AzGame *game = MAKE_GAME(
        "{'patches': [{'name': 'hall', 'rect': [6, 4]}, {'name': 'booth', 'rect': [4, 2]}],"
        " 'seams': ["
        "  {'join': [{'edge': 'hall.north', 'from': 1, 'to': 5}, 'booth.south'],"
        "   'shunt': 'switch', 'state': 0},"
        "  {'join': [{'edge': 'hall.north', 'from': 2, 'to': 4}, 'booth.south'], 'resize': true,"
        "   'shunt': 'switch', 'state': 1}],"
        " 'objects': [{'objectType': 'Player', 'patch': 'hall'},"
        "  {'name': 'switch', 'objectType': 'Switch', 'patch': 'hall', 'at': [0, -0.5]}]}");
    for (int half_width = 2; half_width >= 1; half_width--) {
        for (int i = -11; i <= 11; i += 2) {
            double x = i / 4.0;
            AzPose pose = object_of(game, 0)->pose;
            pose.frame.p = (AzVec3){x, 1.9, 1};
            AzSpread spread = {0};
            az_spread(&spread, &game->level->world, &pose, 0.2, AZ_BLOCKS_BODIES);
            int beyond = 0;
            AZ_EACH (const AzSector, sector, spread.sectors) {
                beyond += sector->patch == 1;
            }
            az_spread_release(&spread);
            assert_int_equal(beyond > 0, fabs(x) < half_width);

            AzWalk walk =
                az_walk(&game->level->world, &pose, (AzWalkDesc){{0, 1}, 0.3, AZ_BLOCKS_BODIES});
            assert_int_equal(walk.stopped, fabs(x) > half_width);
            EXPECT_NEAR(walk.length, walk.stopped ? 0.1 : 0.3, 1e-6);
        }
        press(game, AZ_PRESS_USE);
        hold(game, (AzVec2){0, 0}, 3);
    }
    az_game_destroy(game);
}

TEST(a_shunt_waits_for_a_body_or_a_cord_to_get_clear)
{
    AzGame *game = MAKE_GAME(
        SHUNTED "{'objectType': 'Player', 'at': [1, 0]}, {'objectType': 'Switch', 'name': 'dial', "
                "'state': 1, 'at': [1.4, 0]}, {'objectType': 'Key', 'cord': 9, 'at': [0.6, 0]}]}");
    hold(game, (AzVec2){-1, 0}, 24);
    press(game, AZ_PRESS_USE);
    hold(game, (AzVec2){1, 0}, 54);
    press(game, AZ_PRESS_USE);
    assert_int_equal(object_of(game, 1)->state, 0);
    hold(game, (AzVec2){1, 0}, 60);
    assert_int_equal(az_shunt_state(&game->stage, 1), 1);
    hold(game, (AzVec2){-1, 0}, 100);
    assert_int_equal(az_shunt_state(&game->stage, 1), 0);
    az_game_destroy(game);
}

TEST(an_unseen_shunt_changes_only_out_of_sight)
{
    AzGame *game = MAKE_GAME(
        "{'view': {'radius': 3}, 'patches': [{'name': 'r', 'rect': [9, 2]}], 'seams': [{'join': "
        "['r.east', 'r.east'], 'shunt': 1, 'unseen': true}], 'objects': [{'objectType': 'Player', "
        "'at': [2, 0]}, {'objectType': 'Switch', 'at': [2, 0]}]}");
    press(game, AZ_PRESS_USE);
    hold(game, (AzVec2){-1, 0}, 25);
    assert_int_equal(az_shunt_state(&game->stage, 1), 0);
    hold(game, (AzVec2){-1, 0}, 10);
    assert_int_equal(az_shunt_state(&game->stage, 1), 1);
    az_game_destroy(game);
}

TEST(resewing_among_flying_balls_never_throws_one_out)
{
    int changes = 0;
    for (int seed = 0; seed < cases(12); seed++) {
        AzLevel *level = make_map(SHUNTED "{'objectType': 'Player'}, {'objectType': 'Switch', "
                                          "'name': 'dial', 'states': 3, 'radius': 1.2}]}");
        Random random = {(uint64_t)seed};
        scatter_balls(level, &random, 3, 0.15, 2 + 3 * seed);
        AzGame *game = az_game_create(level);
        AzInput input = {.move = {1, 0}};
        for (int tick = 0; tick < 2000; tick++) {
            int before = az_shunt_state(&game->stage, 1);
            input = wander(&random, input);
            az_game_tick(game, (AzInput){input.move, .press = tick % 7 == 0});
            changes += before != az_shunt_state(&game->stage, 1);
            AZ_EACH (const AzObjectId, id, game->stage.movers) {
                expect_clear_of_walls(game, *id);
            }
        }
        az_game_destroy(game);
    }
    assert_true(changes > 20 * cases(12));
}

TEST(an_edge_that_is_sewn_twice_at_once_is_refused)
{
    const char *const seconds[] = {"", ", 'shunt': 1", ", 'shunt': 0, 'state': 2"};
    for (int i = 0; i < AZ_COUNT(seconds); i++) {
        AzText faults = {0};
        char *map =
            az_text_format("{'patches': [{'name': 'r', 'rect': [3, 3]}], 'seams': [{'join': "
                           "['r.0', 'r.1'], 'shunt': 1}, {'join': ['r.0', 'r.2']%s}], 'objects': "
                           "[{'objectType': 'Player'}, {'objectType': 'Switch'}]}",
                           seconds[i]);
        assert_null(try_map(map, &faults));
        EXPECT_CONTAINS(faults.items, "sewn twice at once");
        free(map);
        free(faults.items);
    }
}
