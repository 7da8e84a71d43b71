// Reading and writing replays.
#include "support/play.h"

#include "game/replay_file.h"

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
    assert_int_equal(az_state_hash(&watched->stage.state), az_state_hash(&played->stage.state));
    az_game_destroy(watched);
    az_game_destroy(played);
    AZ_RELEASE(recording);
    AZ_RELEASE(read);
    free(text);
    free(again);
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
