// Rewinding and restarting: the same inputs always give the same state.
#include "support/play.h"

static uint64_t hash_of(const AzGame *game)
{
    return az_state_hash(&game->stage.state);
}

TEST(rewinding_gives_back_each_earlier_state_and_playing_on_repeats_it)
{
    enum {
        TICKS = 900
    };
    AzStrings paths = sampled_maps();
    for (int i = 0; i < cases(paths.count); i++) {
        AzLevel *level = load_map(paths.items[i % paths.count]);
        Random random = {(uint64_t)i};
        scatter_balls(level, &random, 6, 0.2, 3);
        AzGame *game = az_game_create(level);
        AzReplay replay = random_replay((uint64_t)i, TICKS);
        uint64_t hashes[TICKS + 1] = {hash_of(game)};
        int moves = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            AzPose before = object_of(game, game->stage.state.eye)->pose;
            az_game_tick(game, az_replay_at(&replay, tick));
            hashes[tick + 1] = hash_of(game);
            if (!az_pose_equal(&before, &object_of(game, game->stage.state.eye)->pose)) {
                moves++;
            }
        }
        EXPECT_AT_MOST(TICKS / 10.0, moves); // Or there would be nothing to rewind.
        for (int now = TICKS; now > 0;) {
            int back = (int)az_min(now, 1 + random_index(&random, 150));
            az_game_rewind(game, back);
            now -= back;
            expect_valid(game);
            assert_int_equal(hash_of(game), hashes[now]);
            for (int ahead = now > 0 ? back / 2 : 0; ahead > 0; ahead--) {
                az_game_tick(game, az_replay_at(&replay, now++));
                assert_int_equal(hash_of(game), hashes[now]);
            }
        }
        AZ_RELEASE(replay);
        az_game_destroy(game);
    }
    az_strings_release(&paths);
}

TEST(rewinding_goes_back_through_a_restart_and_a_recording_starts_after_it)
{
    AzGame *game = az_game_create(load_example("13-doors"));
    const AzFace *door = &game->level->world.faces.items[object_of(game, 3)->face];
    uint64_t start = hash_of(game);
    hold(game, (AzVec2){0, 1}, 80);
    az_game_tick(game, (AzInput){.press = AZ_PRESS_USE});
    hold(game, (AzVec2){0, -1}, 160);
    az_game_tick(game, (AzInput){.press = AZ_PRESS_USE});
    hold(game, (AzVec2){0, 0}, 5);
    uint64_t before = hash_of(game);
    assert_int_equal(door->blocks, 0);

    az_game_restart(game);
    assert_int_equal(hash_of(game), start);
    assert_int_equal(door->blocks, AZ_BLOCKS_ALL);
    hold(game, (AzVec2){1, 0}, 100);
    AzReplay recording = az_game_recording(game);
    assert_int_equal(az_replay_length(&recording), 100);
    AZ_RELEASE(recording);

    az_game_rewind(game, 101);
    assert_int_equal(hash_of(game), before);
    assert_int_equal(door->blocks, 0);
    az_game_rewind(game, 1000000);
    assert_int_equal(hash_of(game), start);
    az_game_destroy(game);
}

TEST(an_hour_in_a_level_of_fifty_objects_keeps_under_64_mb_and_rewinds_to_the_start)
{
    AzLevel *level =
        make_map("{'patches': [{'rect': [30, 30]}], 'objects': [{'objectType': 'Player'}]}");
    Random random = {1};
    scatter_balls(level, &random, 49, 0.15, 0);
    for (int id = 1; id < level->objects.count; id++) {
        level->objects.items[id].material.friction =
            5; // Resting balls take as much room, and no time.
    }
    AzGame *game = az_game_create(level);
    assert_int_equal(game->stage.state.objects.count, 50);
    uint64_t early = 0;
    for (int tick = 1; tick <= 3600 * AZ_TICKS_PER_SECOND; tick++) {
        // The worst case, as from a stick: no two inputs alike.
        hold(game, az_bearing(tick * 0.1 + random_between(&random, 0, 9)), 1);
        if (tick == 12345) {
            early = hash_of(game);
        }
    }
    print_message("the history holds %.1f MB\n", (double)az_history_bytes(&game->history) / 1e6);
    EXPECT_AT_MOST((double)az_history_bytes(&game->history), 64e6);
    for (int i = 1; i < game->history.keyframes.count; i++) {
        const AzKeyframe *keyframe = &game->history.keyframes.items[i];
        EXPECT_AT_MOST(keyframe->moment - keyframe[-1].moment, 30 * AZ_TICKS_PER_SECOND);
    }
    az_game_rewind(game, game->stage.state.tick - 12345);
    assert_int_equal(hash_of(game), early);
    az_game_destroy(game);
}
