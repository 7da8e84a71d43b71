// Lists, restoring a state, and the key of a position.
#include "support/driver.h"

#include "game/replay_file.h"
#include "objects/registry.h"
#include "objects/tick.h"
#include "objects/types/link_tags.h"

static void hash_byte(AzHash *hash, const void *item)
{
    AZ_HASH(hash, *(const unsigned char *)item);
}

TEST(lists_keep_their_items_however_their_neighbours_are_resized)
{
    enum {
        OWNERS = 3,
        LONGEST = 20
    };
    static const AzListKind kinds[] = {{"b", 1, hash_byte}, {"a", 1, hash_byte}};
    unsigned char expected[OWNERS][AZ_COUNT(kinds)][LONGEST + 1] = {0}; // Each ends with a zero.
    AzState lists = {0};
    Random random = {1};
    for (int round = 1; round < 2000; round++) {
        int owner = random_index(&random, OWNERS);
        int kind = random_index(&random, AZ_COUNT(kinds));
        int count = random_index(&random, LONGEST + 1);
        unsigned char *items = az_state_resize_list(&lists, &kinds[kind], owner - 1, count);
        for (int i = 0; i < LONGEST; i++) {
            if (i < count) {
                assert_int_equal(items[i], expected[owner][kind][i]);
                items[i] = (unsigned char)(1 + (round + i) % 255);
            }
            expected[owner][kind][i] = i < count ? items[i] : 0;
        }
        if (round % 50 == 0) {
            az_state_drop_lists(&lists, owner - 1, owner - 1);
            memset(expected[owner], 0, sizeof expected[owner]);
        }
    }
    AZ_EACH (const AzStateList, list, lists.lists) {
        assert_int_equal(list->start % sizeof(double), 0);
    }
    az_state_release(&lists);
}

static void for_each_shipped_map(void (*check)(const AzLevel *, const AzReplay *, const char *path))
{
    AzStrings paths = sampled_maps();
    for (int i = 0; i < paths.count; i++) {
        AzLevel *level = load_map(paths.items[i]);
        char *path = az_solution_path(paths.items[i]);
        AzReplay solution = load_replay(path);
        check(level, &solution, paths.items[i]);
        AZ_RELEASE(solution);
        free(path);
        az_level_destroy(level);
    }
    az_strings_release(&paths);
}

// One game plays the solution. Another, which is off playing at random, keeps jumping to its state.
static void jump_about(const AzLevel *level, const AzReplay *solution, const char *path)
{
    AzGame *steady = az_game_create_sharing(level);
    AzGame *jumping = az_game_create_sharing(level);
    AzReplay noise = random_replay(1, az_replay_length(solution));
    for (int tick = 0; tick < az_replay_length(solution); tick++) {
        bool jumps = tick % 41 == 0;
        if (jumps) {
            az_stage_restore(&jumping->stage, &steady->stage.state);
            expect_valid(jumping);
        }
        az_stage_tick(&steady->stage, az_replay_at(solution, tick));
        az_stage_tick(&jumping->stage, az_replay_at(jumps ? solution : &noise, tick));
        if (jumps && az_state_hash(&jumping->stage.state) != az_state_hash(&steady->stage.state)) {
            fail_msg("%s: a restore changes tick %d", path, tick);
        }
    }
    expect_valid(steady);
    AZ_RELEASE(noise);
    az_game_destroy(steady);
    az_game_destroy(jumping);
}

TEST(a_state_from_another_game_of_the_level_plays_on_alike)
{
    for_each_shipped_map(jump_about);
}

TEST(a_restore_keeps_the_trees_of_eyes_unless_a_wall_has_changed)
{
    const char *const examples[] = {"13-doors", "27-shunts", "29-portals"};
    for (int i = 0; i < AZ_COUNT(examples); i++) {
        AzGame *game = az_game_create(load_example(examples[i]));
        char *path = az_text_format(SOURCE_FOLDER "/maps/examples/%s.solution.json", examples[i]);
        AzReplay solution = load_replay(path);
        AzState before = {0};
        int changes = 0;
        for (int tick = 0; tick < az_replay_length(&solution); tick++) {
            az_state_copy(&before, &game->stage.state);
            unsigned layout = game->stage.layout;
            az_stage_tick(&game->stage, az_replay_at(&solution, tick));
            bool changed = game->stage.layout != layout;
            az_stage_restore(&game->stage, &before);
            assert_true(changed || game->stage.layout == layout);
            az_stage_tick(&game->stage, az_replay_at(&solution, tick));
            changes += changed ? 1 : 0;
        }
        assert_true(changes > 0 && game->stage.state.won);
        az_state_release(&before);
        AZ_RELEASE(solution);
        free(path);
        az_game_destroy(game);
    }
}

static bool moves_by_itself(const AzLevel *level)
{
    AZ_EACH (const AzObject, object, level->objects) {
        if (az_object_is(object, &az_turret_type) || az_object_is(object, &az_ball_type)) {
            return true;
        }
        for (int i = 0; i < object->script_count; i++) {
            const AzScript *script = az_script(object->scripts[i]);
            if (script == &az_patrol_script || script == &az_attractor_type.script) {
                return true;
            }
        }
    }
    return (level->link_tags & AZ_LINK_PAST) != 0; // An earlier self would wait just as long.
}

// Two games wait for different times, and then play the solution's first ticks.
static void wait_and_play(const AzLevel *level, const AzReplay *solution, const char *path)
{
    if (moves_by_itself(level)) {
        return;
    }
    AzGame *games[] = {az_game_create_sharing(level), az_game_create_sharing(level)};
    hold(games[0], (AzVec2){0, 0}, 600);
    hold(games[1], (AzVec2){0, 0}, 637);
    uint64_t idle = az_state_position_key(&games[0]->stage.state);
    for (int tick = 0; tick < az_replay_length(solution); tick++) {
        if (az_state_position_key(&games[0]->stage.state) !=
            az_state_position_key(&games[1]->stage.state)) {
            fail_msg("%s: the clock shows in the key after %d ticks", path, tick);
        }
        az_game_tick(games[0], az_replay_at(solution, tick));
        az_game_tick(games[1], az_replay_at(solution, tick));
    }
    assert_true(az_state_position_key(&games[0]->stage.state) != idle);
    assert_true(az_state_hash(&games[0]->stage.state) != az_state_hash(&games[1]->stage.state));
    az_game_destroy(games[0]);
    az_game_destroy(games[1]);
}

TEST(the_position_key_leaves_out_the_clock)
{
    for_each_shipped_map(wait_and_play);
}

TEST(the_position_key_leaves_out_looks_but_not_timers_or_cords)
{
    AzGame *game =
        MAKE_GAME("{'patches': [{'rect': [8, 8]}], 'objects': [{'objectType': 'Player'},"
                  "{'objectType': 'Key', 'name': 'key', 'at': [0.3, 0], 'cord': 5},"
                  "{'objectType': 'Goal', 'at': [3, 3], 'when': {'all': ['key'], 'dwell': 1}}]}");
    AzState *now = &game->stage.state;
    uint64_t key = az_state_position_key(now);
    uint64_t hash = az_state_hash(now);
    object_of(game, 1)->look.color = AZ_GOLD;
    assert_true(az_state_position_key(now) == key && az_state_hash(now) != hash);

    press(game, AZ_PRESS_USE);
    hold(game, (AzVec2){0, 0}, 10);
    key = az_state_position_key(now);
    hold(game, (AzVec2){0, 0}, 1);
    assert_true(az_state_position_key(now) != key);

    key = az_state_position_key(now);
    az_state_drop_lists(now, 1, 1);
    assert_true(az_state_position_key(now) != key);
    az_game_destroy(game);
}
