// Taking and placing keys.
#include "support/keys.h"

#include "objects/registry.h"

TEST(a_key_taken_across_any_link_is_carried_to_the_player_without_turning)
{
    int taken = 0;
    for (int seed = 0; seed < cases(300); seed++) {
        AzLevel *level = random_map((uint64_t)seed, (RandomMapDesc){.resizing = seed % 2});
        Random random = {(uint64_t)seed};
        AzPose *player = &level->objects.items[0].pose;
        az_walk_by(&level->world, player, az_scale2(random_direction(&random), 1.1),
                   AZ_BLOCKS_BODIES);
        AzObject key = az_object_make(&az_key_type);
        AzTurn turn = {random_direction(&random), seed % 3 == 0};
        key.pose = *player;
        az_walk_by(&level->world, &key.pose, az_scale2(random_direction(&random), 0.3),
                   AZ_BLOCKS_BODIES);
        key.pose.frame = az_frame_orient(key.pose.frame, turn);
        AZ_PUSH(level->objects, key);
        AzGame *game = az_game_create(level);
        int id = level->objects.count - 1;
        bool one_way = az_stage_survey(&game->stage, (AzProbe){*player, 0, 0.31, 0})->count == 1;
        press(game, AZ_PRESS_USE);
        if (one_way && object_of(game, 0)->load == id) {
            EXPECT_FRAME(object_of(game, id)->pose.frame,
                         az_frame_orient(object_of(game, 0)->pose.frame, turn), 0.03);
            taken++;
        }
        az_game_destroy(game);
    }
    assert_true(taken > cases(150));
}

TEST(a_large_player_has_a_long_reach_but_not_through_a_gap_that_it_does_not_fit)
{
    const double half_gaps[] = {0.2, 1.2};
    for (int i = 0; i < AZ_COUNT(half_gaps); i++) {
        AzLevel *level = make_map(
            "{'patches': [{'rect': [8, 8], 'walls': [{'from': [0.6, -4], 'to': [0.6, %g]}, "
            "{'from': [0.6, %g], 'to': [0.6, 4]}]}], 'objects': [" PLAYER
            "{'objectType': 'Key', 'at': [2, 0]}]}",
            -half_gaps[i], half_gaps[i]);
        level->objects.items[0].pose.size = 4;
        AzGame *game = az_game_create(level);
        assert_int_equal(use(game), half_gaps[i] < 0.6 ? AZ_NONE : 1);
        az_game_destroy(game);
    }
}

TEST(a_key_that_dies_in_the_hand_leaves_it_free)
{
    AzGame *game = MAKE_GAME(ROOM "{'objectType': 'Key', 'at': [0.4, 0], 'script': 'Fragile'},"
                                  "{'objectType': 'Key', 'at': [-0.5, 0]}]}");
    use(game);
    assert_false(object_of(game, 1)->exists);
    assert_int_equal(object_of(game, 0)->load, AZ_NONE);
    assert_int_equal(object_of(game, 0)->also_blocks, 0);
    assert_int_equal(use(game), 2);
    expect_valid(game);
    az_game_destroy(game);
}
