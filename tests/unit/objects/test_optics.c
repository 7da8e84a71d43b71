// What the optics keep never changes an answer, and their work is limited.
#include "support/play.h"

#include "objects/draw.h"
#include "objects/optics.h"
#include "objects/tick.h"

#define GENUS_2                                                                                    \
    "{'spaces': [{'kind': 'genus2', 'curvature': -2}], 'objects': [{'objectType': 'Player'}"

// The share of the player's view that the disc fills, by one ray for each third of a degree.
static double degrees_by_rays(const AzGame *game, AzObjectId id, double range)
{
    const AzObject *disc = object_of(game, id);
    int hits = 0;
    for (int ray = 0; ray < 1080; ray++) {
        az_optics_begin_round(game->stage.optics);
        const AzTrail *trail = az_optics_shine(&game->stage, object_of(game, 0)->pose,
                                               az_scale2(az_bearing(0.1 + ray / 3.0), range));
        if (az_optics_entries(&game->stage, trail, &disc->pose, disc->radius)->count > 0) {
            hits++;
        }
    }
    return hits / 3.0;
}

TEST(far_images_fill_about_the_degrees_that_rays_find)
{
    const struct {
        const char *space;
        double range;
    } worlds[] = {{"'kind': 'genus2', 'curvature': -2", 4.5},
                  {"'kind': 'torus', 'size': [1.3, 1.7]", 20}};
    for (int i = 0; i < AZ_COUNT(worlds); i++) {
        AzGame *game = MAKE_GAME("{'spaces': [{%s}], 'objects': [{'objectType': 'Player'},"
                                 "{'objectType': 'Decal', 'at': [-0.36, -0.41], 'radius': 0.03}]}",
                                 worlds[i].space);
        EXPECT_AT_MOST(400, az_optics_view(&game->stage, 0, worlds[i].range)->node_count);
        double found = az_optics_degrees(&game->stage, 1, worlds[i].range);
        double expected = degrees_by_rays(game, 1, worlds[i].range);
        EXPECT_NEAR(found, expected, 3 + 0.03 * expected);
        az_game_destroy(game);
    }
}

TEST(a_tick_is_charged_the_same_whatever_is_kept)
{
    AzLevel *level = make_map(
        GENUS_2
        ", {'objectType': 'Key', 'at': [0.3, 0], 'shade': 0.2, 'beam': true},"
        "{'objectType': 'Key', 'at': [0, -0.6], 'beam': true, 'fixed': true},"
        "{'objectType': 'Eye', 'at': [0.6, 0.6], 'radius': 0.1, 'range': 3},"
        "{'objectType': 'Eye', 'at': [-0.6, 0.6], 'radius': 0.1, 'range': 3, 'degrees': 30},"
        "{'objectType': 'Eye', 'at': [-0.6, -0.6], 'sees': 'beam'}]}");
    AzGame *warm = az_game_create_sharing(level);
    AzReplay replay = random_replay(2, 300);
    AzGui gui = {0};
    press(warm, AZ_PRESS_USE);
    for (int tick = 0; tick < az_replay_length(&replay); tick++) {
        AzGame *cold = az_game_create_sharing(level);
        az_stage_restore(&cold->stage, &warm->stage.state);
        az_stage_draw(&warm->stage, &gui);
        az_stage_tick(&warm->stage, az_replay_at(&replay, tick));
        az_stage_tick(&cold->stage, az_replay_at(&replay, tick));
        EXPECT_NEAR(az_optics_effort(cold->stage.optics), az_optics_effort(warm->stage.optics),
                    1e-3);
        assert_true(az_state_hash(&cold->stage.state) == az_state_hash(&warm->stage.state));
        az_game_destroy(cold);
    }
    az_gui_release(&gui);
    AZ_RELEASE(replay);
    az_game_destroy(warm);
    az_level_destroy(level);
}

static AzLevel *try_eyes(int count, AzText *faults)
{
    AzText text = {0};
    az_text_append(&text, GENUS_2);
    for (int i = 0; i < count; i++) {
        az_text_append(
            &text,
            ",\n{'objectType': 'Eye', 'at': {'go': [[%d, 0.9]]}, 'radius': 0.03, 'degrees': 90}",
            5 * i);
    }
    az_text_append(&text, "]}");
    AzLevel *level = try_map(text.items, faults);
    free(text.items);
    return level;
}

static bool door_outdates_trees(const char *glass)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [6, 4]}], 'objects': [{'objectType': 'Player'},"
                             "{'name': 'switch', 'objectType': 'Switch', 'at': [0.5, 0]},"
                             "{'objectType': 'Door', 'from': [2, -1], 'to': [2, 1], 'glass': %s, "
                             "'open': {'all': ['switch']}}]}",
                             glass);
    unsigned before = game->stage.sight_layout;
    press(game, AZ_PRESS_USE);
    hold(game, (AzVec2){0, 0}, 5);
    assert_true(object_of(game, 2)->on);
    bool outdated = game->stage.sight_layout != before;
    az_game_destroy(game);
    return outdated;
}

TEST(a_door_makes_eyes_look_again_only_if_it_stops_sight)
{
    assert_true(door_outdates_trees("false"));
    assert_false(door_outdates_trees("true"));
}

TEST(too_much_light_is_refused_at_the_eye_that_passes_the_limit)
{
    AzText faults = {0};
    AzLevel *level = try_eyes(2, &faults);
    assert_non_null(level);
    assert_null(try_eyes(64, &faults));
    EXPECT_CONTAINS(faults.items, "the limit on light");
    assert_null(strchr(faults.items, '\n')[1] ? faults.items : NULL); // One line.
    az_level_destroy(level);
    free(faults.items);
}

TEST(no_shipped_map_uses_a_tenth_of_the_limit)
{
    AzStrings paths = shipped_maps();
    for (int i = 0; i < paths.count; i++) {
        AzGame *game = az_game_create(load_map(paths.items[i]));
        press(game, 0);
        if (az_optics_effort(game->stage.optics) > AZ_OPTICS_START_EFFORT / 10) {
            fail_msg("%s uses %g", paths.items[i], az_optics_effort(game->stage.optics));
        }
        az_game_destroy(game);
    }
    az_strings_release(&paths);
}
