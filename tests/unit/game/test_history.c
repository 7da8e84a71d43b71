// Replays, rewinding and restarting: the same inputs always give the same state.
#include "support/play.h"

#include "app/session.h"
#include "game/replay_file.h"
#include "render/scene.h"

static uint64_t hash_of(const AzGame *game)
{
    return az_state_hash(&game->stage.state);
}

static AzReplay random_replay(uint64_t seed, int ticks)
{
    Random random = {seed};
    AzReplay replay = {0};
    AzInput input = {0};
    for (int i = 0; i < ticks; i++) {
        input = wander(&random, input);
        az_replay_append(&replay, input, 1);
    }
    return replay;
}

static bool parse(AzReplay *replay, const char *text, AzText *faults)
{
    AzBytes bytes = quoted(text);
    AzReport report = {0};
    bool parsed = az_replay_parse(replay, "r", bytes, &report);
    AZ_EACH (const AzFault, fault, report.faults) {
        az_text_append(faults, "%d: %s\n", fault->column, fault->message);
    }
    az_report_release(&report);
    free(bytes.data);
    return parsed;
}

TEST(rewinding_gives_back_each_earlier_state_and_playing_on_repeats_it)
{
    enum {
        TICKS = 900
    };
    AzStrings paths = shipped_maps();
    for (int i = 0; i < cases(paths.count); i++) {
        AzLevel *level = load_map(paths.items[i % paths.count]);
        Random random = {(uint64_t)i};
        scatter_balls(level, &random, 6, 0.2, 3);
        AzGame *game = az_game_create(level);
        AzReplay replay = random_replay((uint64_t)i, TICKS);
        uint64_t hashes[TICKS + 1] = {hash_of(game)};
        for (int tick = 0; tick < TICKS; tick++) {
            az_game_tick(game, az_replay_at(&replay, tick));
            hashes[tick + 1] = hash_of(game);
            assert_int_not_equal(hashes[tick + 1], hashes[tick]);
        }
        for (int now = TICKS; now > 0;) {
            int back = (int)az_min(now, 1 + random_index(&random, 150));
            az_game_rewind(game, back);
            now -= back;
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

TEST(a_saved_recording_plays_to_the_same_state)
{
    AzGame *played = az_game_create(load_example("14-turret"));
    Random random = {5};
    AzInput input = {0};
    for (int i = 0; i < 2000 && !played->stage.state.won; i++) {
        input = wander(&random, input);
        input.press |= i % 97 == 0 ? AZ_PRESS_FIRE : 0;
        input.aim = random_direction(&random);
        az_game_tick(played, input);
        az_game_rewind(played, i % 300 == 299 ? 70 : 0);
    }
    AzReplay recording = az_game_recording(played);
    char *text = az_replay_print(&recording);
    AzReplay read = {0};
    assert_true(parse(&read, text, NULL));
    char *again = az_replay_print(&read);
    assert_string_equal(again, text);

    AzGame *watched = az_game_create(load_example("14-turret"));
    while (az_game_follow(watched, &read)) {
    }
    assert_int_equal(hash_of(watched), hash_of(played));
    az_game_destroy(watched);
    az_game_destroy(played);
    AZ_RELEASE(recording);
    AZ_RELEASE(read);
    free(text);
    free(again);
}

TEST(frame_rate_and_window_size_make_no_difference)
{
    AzReplay replay = random_replay(3, 601);
    uint64_t hashes[4];
    for (int i = 0; i < AZ_COUNT(hashes); i++) {
        const int ticks_per_frame[] = {600, 1, 3, 25};
        AzGame *game = az_game_create(load_example("11-balls"));
        AzSession session = {.replay = &replay};
        AzScene scene = {0};
        while (game->stage.state.tick < 600) {
            az_session_advance(&session, game, ticks_per_frame[i]);
            az_scene_build(&scene, game,
                           &(AzView){.disc = 50 + 300 * i, .radius = 3, .lag = 0.3 * i});
        }
        hashes[i] = hash_of(game);
        assert_int_equal(hashes[i], hashes[0]);
        az_scene_release(&scene);
        az_game_destroy(game);
    }
    AZ_RELEASE(replay);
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
        early = tick == 12345 ? hash_of(game) : early;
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

TEST(a_press_acts_on_the_first_tick_of_its_entry)
{
    AzReplay replay = {0};
    assert_true(parse(&replay,
                      "{'inputs': [{'ticks': 2, 'move': [0.71, 0.71]}, {'ticks': 0},"
                      "{'ticks': 3.0, 'press': ['use', 'Fire'], 'aim': 90, 'move': [0, 1]}]}",
                      NULL));
    assert_int_equal(az_replay_length(&replay), 5);
    EXPECT_NEAR(az_length2(az_replay_at(&replay, 1).move), 1, 1e-15);
    assert_int_equal(az_replay_at(&replay, 2).press, AZ_PRESS_USE | AZ_PRESS_FIRE);
    EXPECT_NEAR(az_replay_at(&replay, 2).aim.y, 1, 0);
    assert_int_equal(az_replay_at(&replay, 3).press, 0);
    EXPECT_NEAR(az_replay_at(&replay, 4).move.y, 1, 0);
    AZ_RELEASE(replay);
}

TEST(faulty_replays_are_refused_with_the_place_and_the_cause)
{
    const char *const table[][2] = {
        {"{}", "1: a replay needs \"inputs\""},
        {"{'format': 2}", "12: format 2 is newer"},
        {"{'inputs': [{'move': [0, 1]}]}", "13: an input needs \"ticks\""},
        {"{'inputs': [{'ticks': -1}]}", "23: \"ticks\" is -1"},
        {"{'inputs': [{'ticks': 1.5}]}", "23: \"ticks\" is 1.5, but must be a whole number"},
        {"{'inputs': [{'ticks': 1, 'move': [1, 1]}]}", "34: this move is 1.41421 long"},
        {"{'inputs': [{'ticks': 1, 'press': ['jump']}]}",
         "36: unknown name \"jump\"; use one of: use, fire"},
        {"{'inputs': [{'ticks': 6e6}, {'ticks': 6e6}]}",
         "29: here the replay passes the limit of 10,000,000 ticks"},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        AzReplay replay = {0};
        AzText faults = {0};
        assert_false(parse(&replay, table[i][0], &faults));
        assert_null(replay.items);
        EXPECT_CONTAINS(faults.items, table[i][1]);
        free(faults.items);
    }
}
