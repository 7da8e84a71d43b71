#include "support/keys.h"

#include "game/timeline.h"

/// So long that all the work is done at once.
#define AMPLE_SECONDS 1e6

static void show(AzTimeline *timeline, AzGame *game, int moment)
{
    az_timeline_update(timeline, game, AMPLE_SECONDS);
    az_timeline_move(timeline, moment);
    az_timeline_update(timeline, game, AMPLE_SECONDS);
}

TEST(each_moment_is_as_it_was_played_and_looking_changes_nothing)
{
    for (int seed = 0; seed < cases(3); seed++) {
        Random random = {(uint64_t)seed};
        AzGame *game = az_game_create(load_example("12-crates"));
        uint64_t hashes[300] = {az_state_hash(&game->stage.state)};
        AzInput input = {0};
        for (int tick = 1; tick < AZ_COUNT(hashes); tick++) {
            input = wander(&random, input);
            az_game_tick(game, input);
            hashes[tick] = az_state_hash(&game->stage.state);
        }
        int present = game->moment;
        AzTimeline timeline;
        az_timeline_open(&timeline, game);
        for (int i = 0; i < 10; i++) {
            int moment = random_index(&random, present);
            show(&timeline, game, moment);
            assert_int_equal(az_state_hash(&game->stage.state), hashes[moment]);
            show(&timeline, game, present + moment);
        }
        az_timeline_close(&timeline, game, false);
        assert_int_equal(az_state_hash(&game->stage.state), hashes[present]);
        assert_int_equal(az_replay_length(&game->history.inputs), present);
        az_game_destroy(game);
    }
}

TEST(it_foretells_when_an_earlier_self_will_use_a_switch)
{
    AzGame *game = az_game_create(load_example("30-past"));
    const AzObject *lever = object_of(game, 1);
    walk_to(game, -1.7, 0.4);
    hold(game, (AzVec2){0, 0}, 240);
    use(game);
    assert_true(lever->on);
    walk_to(game, -1, 0.4);
    walk(game, 90, 2);
    hold(game, (AzVec2){0, 0}, 30);
    assert_false(object_of(game, 1)->on);

    AzTimeline timeline;
    az_timeline_open(&timeline, game);
    show(&timeline, game, timeline.present);
    assert_true(timeline.coming.count > 0);
    AzComingEvent first = timeline.coming.items[0];
    assert_int_equal(first.kind, AZ_LOG_USE);
    assert_int_equal(az_timeline_next_stop(&timeline, game, 1), first.moment);
    az_timeline_close(&timeline, game, false);

    hold(game, (AzVec2){0, 0}, first.moment - game->moment - 1);
    assert_false(object_of(game, 1)->on);
    hold(game, (AzVec2){0, 0}, 1);
    assert_true(object_of(game, 1)->on);
    az_game_destroy(game);
}

TEST(a_still_level_has_no_future_and_staying_forgets_what_came_later)
{
    AzGame *game = MAKE_GAME(ROOM "{'objectType': 'Key', 'at': [0, 2]}]}");
    walk(game, 0, 2);
    hold(game, (AzVec2){0, 0}, 30);
    AzTimeline timeline;
    az_timeline_open(&timeline, game);
    show(&timeline, game, 60);
    assert_int_equal(timeline.last, timeline.present);
    az_timeline_close(&timeline, game, true);
    assert_int_equal(az_replay_length(&game->history.inputs), 60);
    EXPECT_NEAR(place_of(game, 0).x, 1, 0.05);
    az_game_destroy(game);
}
