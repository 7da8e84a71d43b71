// Events, listeners, conditions, and the object types that use them.
#include "support/play.h"

#include "objects/draw.h"
#include "objects/registry.h"

#define ROOM                                                                                       \
    "{'patches': [{'rect': [4, 4]}], 'seams': [{'join': ['0.east', '0.west']}], 'objects': "       \
    "[{'objectType': 'Player'},"

static void idle(AzGame *game, int ticks)
{
    hold(game, (AzVec2){0, 0}, ticks);
}

static void use(AzGame *game)
{
    az_game_tick(game, (AzInput){.press = AZ_PRESS_USE});
}

static bool is_on(const AzGame *game, const char *name)
{
    return object_of(game, az_stage_find(&game->stage, name))->on;
}

static int count_of(const AzGame *game, const AzObjectType *type)
{
    int count = 0;
    AZ_EACH (const AzObject, object, game->stage.state.objects) {
        count += object->exists && az_object_is(object, type);
    }
    return count;
}

TEST(each_of_the_nine_events_reaches_a_listener_on_its_tick)
{
    const char *const bullet = "'objectType': 'Bullet', 'at': [0, 1.45], 'velocity': [0, 1.2]";
    const struct {
        const char *event, *subject;
        int tick;
    } table[] = {
        {"position", "'objectType': 'Ball', 'at': [1, 1], 'velocity': [1, 0]", 1},
        {"patch", "'objectType': 'Ball', 'at': [1.895, 1], 'velocity': [1.2, 0]", 11},
        {"texture", "'objectType': 'Switch', 'at': [0.5, 0]", 5},
        {"offset", "'objectType': 'Decal', 'script': 'Animate', 'columns': 2, 'rate': 6", 20},
        {"size", "'objectType': 'Decal'", 8},
        {"activate", "'objectType': 'Crate', 'at': [0.5, 0]", 5},
        {"collision", "'objectType': 'Ball', 'at': [0, 1.755], 'velocity': [0, 1.2]", 10},
        {"death", bullet, 40},
        {"delete", bullet, 40},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        AzGame *game = MAKE_GAME(
            ROOM
            "{'name': 'subject', %s}, {'name': 'tally', 'objectType': 'Decal', 'script': 'Tally',"
            "'of': 'subject', 'event': '%s'}]}",
            table[i].subject, table[i].event);
        for (int tick = 1; tick <= table[i].tick; tick++) {
            assert_false(is_on(game, "tally"));
            if (tick == 8) {
                az_stage_set_crop(&game->stage, 1, (AzCrop){{0, 0}, {0.5, 1}});
            }
            az_game_tick(game, (AzInput){.press = tick == 5 ? AZ_PRESS_USE : 0});
        }
        assert_true(is_on(game, "tally"));
        az_game_destroy(game);
    }
}

TEST(objects_come_and_go_by_name_and_removal_is_not_death)
{
    AzGame *game = MAKE_GAME(ROOM "{'name': 'crate', 'objectType': 'Crate', 'at': [1, 0]},"
                                  "{'name': 'mourner', 'objectType': 'Decal', 'script': 'Tally', "
                                  "'of': 'crate', 'event': 'death'},"
                                  "{'name': 'clerk', 'objectType': 'Decal', 'script': 'Tally', "
                                  "'of': 'crate', 'event': 'delete'}]}");
    AzStage *stage = &game->stage;
    az_stage_remove(stage, az_stage_find(stage, "crate"));
    AzObject ball = az_object_make(&az_ball_type);
    ball.pose.frame.p.y = 1;
    ball.velocity.x = 1.2;
    assert_true(az_stage_add(stage, &ball, "new"));
    assert_int_equal(az_stage_find(stage, "new"), AZ_NONE);
    hold(game, (AzVec2){1, 0}, 101);

    assert_int_equal(az_stage_find(stage, "crate"), AZ_NONE);
    assert_true(is_on(game, "clerk") && !is_on(game, "mourner"));
    assert_int_equal(stage->state.listeners.count, 0);
    EXPECT_NEAR(object_of(game, 0)->pose.frame.p.x, 101.0 / 60, 1e-12);
    EXPECT_NEAR(object_of(game, az_stage_find(stage, "new"))->pose.frame.p.x, 1, 1e-12);
    az_game_destroy(game);
}

TEST(a_thing_that_is_put_somewhere_else_is_met_there)
{
    AzGame *game = MAKE_GAME(ROOM "{'objectType': 'Goal', 'at': [0, 1.5]}]}");
    idle(game, 1);
    assert_false(game->stage.state.won);
    az_stage_place(&game->stage, 1, object_of(game, 0)->pose);
    idle(game, 1);
    assert_true(game->stage.state.won);
    az_game_destroy(game);
}

TEST(using_reaches_the_nearest_switch_over_a_seam_but_not_through_glass)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [4, 4], 'walls': [{'from': [1, 0.2], 'to': [2, "
                             "0.2], 'glass': true}]}], 'seams': [{'join': ['0.east', '0.west']}],"
                             "'objects': [{'objectType': 'Player', 'at': [1.7, 0]}, {'name': "
                             "'far', 'objectType': 'Switch', 'at': [1.1, 0]},"
                             "{'name': 'near', 'objectType': 'Switch', 'at': [-1.8, 0]}, {'name': "
                             "'glazed', 'objectType': 'Switch', 'at': [1.7, 0.3]}]}");
    int off_texture = object_of(game, 2)->look.texture;
    use(game);
    assert_true(is_on(game, "near") && !is_on(game, "far") && !is_on(game, "glazed"));
    assert_int_not_equal(object_of(game, 2)->look.texture, off_texture);
    use(game);
    assert_false(is_on(game, "near"));
    assert_int_equal(object_of(game, 2)->look.texture, off_texture);
    az_game_destroy(game);
}

TEST(a_pad_goes_to_its_next_state_once_for_each_step_onto_it)
{
    AzGame *game = MAKE_GAME(
        ROOM
        "{'name': 'pad', 'objectType': 'Switch', 'at': [1, 0], 'trigger': 'step', 'states': 3}]}");
    for (int lap = 1; lap <= 4; lap++) {
        hold(game, (AzVec2){1, 0}, 240);
        assert_int_equal(is_on(game, "pad"), lap != 3);
    }
    az_game_destroy(game);
}

// How many ticks pass before the door is open, or shut. −1 for never.
static int ticks_until(AzGame *game, bool open)
{
    for (int ticks = 0; ticks < 500; ticks++) {
        if (is_on(game, "door") == open) {
            return ticks;
        }
        idle(game, 1);
    }
    return -1;
}

TEST(conditions_dwell_hold_and_latch)
{
    const struct {
        const char *keys;
        int opens, shuts;
    } table[] = {{"", 1, 1},
                 {", 'dwell': 0.5", 60, 1},
                 {", 'hold': 1", 1, 121},
                 {", 'dwell': 0.25, 'latch': true", 30, -1}};
    for (int i = 0; i < AZ_COUNT(table); i++) {
        AzGame *game = MAKE_GAME(ROOM "{'name': 'door', 'objectType': 'Door', 'from': [1, -1], "
                                      "'to': [1, 1], 'open': {'all': ['a', '!b']%s}},"
                                      "{'name': 'a', 'objectType': 'Switch'}, {'name': 'b', "
                                      "'objectType': 'Switch', 'at': [0, 1.5]}]}",
                                 table[i].keys);
        assert_int_equal(ticks_until(game, true), -1);
        if (i == 1) { // A dwell that is broken off starts again.
            use(game);
            idle(game, 40);
            use(game);
            idle(game, 1);
        }
        use(game);
        assert_int_equal(ticks_until(game, true), table[i].opens);
        use(game);
        assert_int_equal(ticks_until(game, false), table[i].shuts);
        az_game_destroy(game);
    }
}

TEST(a_door_starts_as_its_condition_says_and_blocks_what_it_is_told_to)
{
    AzGame *game = MAKE_GAME(
        ROOM "{'objectType': 'Door', 'from': [1, -1], 'to': [1, 1], 'open': {'all': ['s']}},"
             "{'objectType': 'Door', 'from': [1.2, -1], 'to': [1.2, 1], 'blocks': ['light']},"
             "{'objectType': 'Door', 'from': [1.5, -1], 'to': [1.5, 1], 'blocks': ['body']},"
             "{'name': 's', 'objectType': 'Switch', 'state': 1}]}");
    assert_true(object_of(game, 1)->on);
    hold(game, (AzVec2){1, 0}, 200);
    EXPECT_NEAR(object_of(game, 0)->pose.frame.p.x, 1.35, 1e-5);
    az_game_destroy(game);
}

TEST(a_sleeping_goal_does_not_win_until_it_wakes_under_the_player)
{
    AzGame *game = MAKE_GAME(
        ROOM
        "{'objectType': 'Goal', 'when': {'all': ['s']}}, {'name': 's', 'objectType': 'Switch'},"
        "{'objectType': 'Ball', 'at': [1, 0], 'velocity': [-9, 0], 'body': 'pass'}]}");
    idle(game, 50);
    use(game);
    assert_false(game->stage.state.won);
    idle(game, 1);
    assert_true(game->stage.state.won);
    az_game_destroy(game);
}

TEST(bullets_push_what_they_hit_and_die_and_their_places_are_used_again)
{
    AzGame *game =
        MAKE_GAME(ROOM "{'objectType': 'Turret', 'at': [-1, -1.5], 'angle': 90, 'period': 0.5},"
                       "{'objectType': 'Goal', 'at': [-1, -0.7]}, {'objectType': 'Ball', 'at': "
                       "[-1, 0], 'friction': 1}]}");
    idle(game, 30);
    assert_int_equal(count_of(game, &az_bullet_type), 1); // It has flown over the goal.
    idle(game, 10);
    assert_int_equal(count_of(game, &az_bullet_type), 0);
    EXPECT_AT_MOST(1, object_of(game, 3)->velocity.y);
    idle(game, 6000);
    EXPECT_AT_MOST(game->stage.state.objects.count, 7);
    assert_false(game->stage.state.won);
    az_game_destroy(game);
}

TEST(a_shot_never_appears_inside_a_body_that_has_just_reached_the_muzzle)
{
    for (int i = 0; i < 24; i++) {
        AzGame *game =
            MAKE_GAME(ROOM "{'objectType': 'Turret', 'at': [-1, -1], 'angle': 90, 'period': 0.05},"
                           "{'objectType': 'Ball', 'at': [%g, -0.6], 'radius': 0.2, 'mass': 100}]}",
                      -1.3 - 0.01 * i);
        object_of(game, 2)->velocity = (AzVec2){6, 0};
        for (int tick = 0; tick < 15; tick++) {
            idle(game, 1);
            EXPECT_AT_MOST(overlap_of(game, 2), 0.01);
        }
        az_game_destroy(game);
    }
}

TEST(any_object_can_be_the_eye_and_the_view_outlasts_it)
{
    AzGame *game =
        MAKE_GAME(ROOM "{'objectType': 'Turret', 'at': [-1, 1], 'angle': 90, 'period': 0.5}]}");
    idle(game, 1);
    az_stage_set_eye(&game->stage, 2);
    idle(game, 200);
    assert_false(object_of(game, 2)->exists);
    EXPECT_NEAR(az_game_pose(game, game->stage.state.eye, 0.5).frame.p.y, 2 - 0.35 * 0.15, 1e-5);
    az_game_destroy(game);
}

TEST(scripts_run_in_the_order_given_and_may_drive_any_type)
{
    AzGame *game = MAKE_GAME(
        ROOM "{'objectType': 'Player', 'at': [1, 1], 'script': ['NikolaiScript', 'Fall']},"
             "{'objectType': 'Player', 'at': [-1, 1], 'script': ['Fall', 'NikolaiScript']},"
             "{'objectType': 'Decal', 'at': [0, -1], 'script': 'NikolaiScript'}]}");
    hold(game, (AzVec2){1, 0}, 1);
    EXPECT_NEAR(object_of(game, 1)->velocity.y, 4 * AZ_TICK_SECONDS, 1e-12);
    EXPECT_NEAR(object_of(game, 2)->velocity.y, 0, 0);
    EXPECT_NEAR(object_of(game, 3)->pose.frame.p.x, 1.0 / 60, 1e-12);
    az_game_destroy(game);
}

TEST(scripts_draw_without_changing_the_state)
{
    AzGame *game = az_game_create(load_example("13-doors"));
    AzGui gui = {0};
    az_stage_draw(&game->stage, &gui);
    assert_true(gui.lines.count > 0 && gui.offer == AZ_OFFER_NOTHING);
    hold(game, (AzVec2){0, 1}, 60);
    uint64_t hash = az_state_hash(&game->stage.state);
    az_stage_draw(&game->stage, &gui);
    assert_int_equal(gui.offer, AZ_OFFER_USE);
    assert_int_equal(az_state_hash(&game->stage.state), hash);
    az_gui_release(&gui);
    az_game_destroy(game);
}
