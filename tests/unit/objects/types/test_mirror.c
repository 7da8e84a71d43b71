// Mirrors.
#include "support/play.h"

#include "objects/optics.h"
#include "objects/registry.h"
#include "world/route.h"

#define BENCH                                                                                      \
    "{'spaces': [%s], 'objects': [{'objectType': 'Player', 'at': [-0.3, -0.9]},"                   \
    "{'objectType': 'Key', 'name': 'lamp', 'beam': true, 'fixed': true, 'angle': %g},"             \
    "{'objectType': 'Key', 'name': 'glass', 'mirror': true, 'hand': %d,"                           \
    " 'at': {'start': 'lamp', 'go': [[0, %g]]}, 'angle': %g}]}"

static const char *const SPACES[] = {
    "{'kind': 'torus', 'size': [2.9, 7]}", "{'kind': 'klein', 'size': [2.9, 7]}",
    "{'kind': 'sphere', 'radius': 1.6}", "{'kind': 'tiling', 'p': 5, 'q': 4, 'rings': 3}"};

// Where a beam that is turned by twice the mirror's angle has got to.
static AzPose by_the_law(const AzGame *game, double before, double degrees, double after)
{
    AzPose pose = object_of(game, 1)->pose;
    az_walk_by(&game->level->world, &pose, (AzVec2){before, 0}, 0);
    az_walk_by(&game->level->world, &pose, az_scale2(az_bearing(2 * degrees), after), 0);
    return pose;
}

TEST(a_beam_leaves_a_mirror_at_the_angle_that_it_came_in_any_space)
{
    Random random = {7};
    for (int i = 0; i < cases(60); i++) {
        double before = random_between(&random, 0.6, 1.9);
        double degrees = random_between(&random, 25, 155);
        AzGame *game = MAKE_GAME(BENCH, SPACES[i % AZ_COUNT(SPACES)],
                                 random_between(&random, -15, 15), i % 3 ? 1 : -1, before, degrees);
        const AzTrail *beam = az_optics_beam(&game->stage, 1, before + 0.7);
        const AzTrack *last = &beam->items[beam->count - 1];
        AzPose expected = by_the_law(game, before, degrees, 0.7);
        if (!az_route(&game->level->world, &expected, (AzSite){last->patch, last->to}, 1e-5)
                 .found) {
            fail_msg("case %d: the beam ends elsewhere", i);
        }
        EXPECT_NEAR(last->travelled, before + 0.7, 1e-9);
        az_game_destroy(game);
    }
}

#define ROOM                                                                                       \
    "{'patches': [{'rect': [9, 9]}], 'objects': [{'objectType': 'Player', 'at': [0, -1]},"         \
    "{'objectType': 'Key', 'beam': true, 'fixed': true, 'at': [-3, 0]},"                           \
    "{'objectType': 'Eye', 'sees': 'beam', 'at': [0, 3]},"                                         \
    "{'objectType': 'Eye', 'sees': 'beam', 'at': [3, 0]},"                                         \
    "{'objectType': 'Key', 'mirror': true, %s}]}"

TEST(a_carried_mirror_turns_a_beam_and_a_rewind_turns_it_back)
{
    AzGame *game = MAKE_GAME(ROOM, "'at': [0, -1.3], 'angle': 45");
    press(game, AZ_PRESS_USE);
    hold(game, (AzVec2){0, 1}, 60);
    press(game, 0);
    assert_true(object_of(game, 2)->on && !object_of(game, 3)->on);
    az_game_rewind(game, 55);
    press(game, 0);
    assert_true(!object_of(game, 2)->on && object_of(game, 3)->on);
    az_game_destroy(game);
}

TEST(a_fixed_mirror_stops_the_player_and_lets_a_beam_by_edge_on)
{
    AzGame *game = MAKE_GAME(ROOM, "'fixed': true");
    hold(game, (AzVec2){0, 1}, 120);
    EXPECT_NEAR(object_of(game, 0)->pose.frame.p.y, -0.57, 1e-3);
    assert_false(az_frame_is_mirrored(object_of(game, 0)->pose.frame));
    assert_true(object_of(game, 3)->on);
    expect_valid(game);
    az_game_destroy(game);
}

TEST(a_beam_between_two_close_mirrors_ends)
{
    AzGame *game =
        MAKE_GAME(ROOM, "'at': [-2.97, 0], 'angle': 90},"
                        "{'objectType': 'Key', 'mirror': true, 'at': [-3.03, 0], 'angle': 90");
    assert_in_range(az_optics_beam(&game->stage, 1, 20)->count, 60, 70);
    assert_false(object_of(game, 3)->on);
    az_game_destroy(game);
}

TEST(a_mirror_rides_a_block)
{
    AzGame *game = MAKE_GAME(
        "{'spaces': [{'kind': 'board', 'rows': ['--s-', 'l---', '--m-', '--@-'], 'legend': {"
        "'l': {'objectType': 'Key', 'beam': true, 'fixed': true},"
        "'s': {'objectType': 'Eye', 'sees': 'beam', 'name': 'sensor'},"
        "'m': [{'objectType': 'Block', 'carries': 'glass'},"
        "      {'objectType': 'Key', 'mirror': true, 'angle': 45, 'name': 'glass'}]}}]}");
    const AzObject *sensor = object_of(game, az_stage_find(&game->stage, "sensor"));
    assert_false(sensor->on);
    hold(game, (AzVec2){0, 1}, 35);
    hold(game, (AzVec2){0, 0}, 40);
    assert_true(sensor->on);
    az_game_destroy(game);
}
