#include "support/keys.h"

#include "game/coming_paths.h"
#include "world/validate.h"

static void look_ahead(AzComingPaths *paths, const AzGame *game)
{
    for (int frame = 0; frame < AZ_PATH_TICKS && paths->ready.count == 0; frame++) {
        az_coming_paths_update(paths, game, (AzVec2){0, 0});
    }
}

TEST(a_ball_goes_where_its_path_said_through_seams_and_off_walls)
{
    AzGame *game = MAKE_GAME("{'spaces': [{'kind': 'mobius', 'size': [4, 3]}], 'objects': ["
                             "{'objectType': 'Player', 'at': [0, -1.2], 'radius': 0.05},"
                             "{'objectType': 'Ball', 'at': [1, 0], 'velocity': [1.5, 0.7]}]}");
    uint64_t hash = az_state_hash(&game->stage.state);
    AzComingPaths paths = {0};
    look_ahead(&paths, game);
    assert_int_equal(az_state_hash(&game->stage.state), hash);
    assert_int_equal(paths.ready.count, 1);
    AzLegs legs = az_coming_path(&paths.ready.items[0], game);
    assert_true(legs.count > 20);
    AZ_EACH (const AzLeg, leg, legs) {
        hold(game, (AzVec2){0, 0}, leg->moment - game->moment);
        double after = az_length2(az_subtract2(place_of(game, 1), az_xy(leg->from.frame.p)));
        bool begins_at_seam = fabs(fabs(leg->from.frame.p.x) - 2) < 1e-3;
        EXPECT_AT_MOST(begins_at_seam ? 0 : after, 0.02);
    }
    az_coming_paths_release(&paths);
    az_game_destroy(game);
}

TEST(a_ball_at_rest_beside_the_player_shows_where_a_kick_would_send_it)
{
    AzGame *game = MAKE_GAME(ROOM "{'objectType': 'Ball', 'at': [0.5, 0.5]},"
                                  "{'objectType': 'Key', 'at': [-2, 0]}]}");
    AzComingPaths paths = {0};
    look_ahead(&paths, game);
    assert_int_equal(paths.ready.count, 1);
    AzLegs legs = az_coming_path(&paths.ready.items[0], game);
    assert_true(legs.count > 3);
    EXPECT_NEAR(az_degrees(az_xy(legs.items[3].to)), 45, 1);
    az_coming_paths_release(&paths);
    az_game_destroy(game);
}

// A reload frees the old level first. Zeroing a copy shows a late read with no sanitizer.
TEST(paths_can_be_released_after_their_level)
{
    AzLevel *level = make_map(ROOM "{'objectType': 'Ball', 'name': 'ball', 'at': [0.5, 0.5]}]}");
    AzLevel copy = *level;
    AzGame *game = az_game_create_sharing(&copy);
    AzComingPaths paths = {0};
    look_ahead(&paths, game);
    assert_int_equal(paths.ready.count, 1);
    az_game_destroy(game);
    copy = (AzLevel){0};
    az_coming_paths_release(&paths);
    assert_true(az_world_validate(&level->world, &(AzError){0}));
    az_level_destroy(level);
}
