// No map can crash or hang the game: what fuzzing has found, and maps with extreme numbers.
#include "support/exercise.h"
#include "support/maps.h"

#include "map/spaces/registry.h"
#include "map/starter.h"

#define PLAYER "'objects': [{'objectType': 'Player'}]}"

static bool exercise(const char *text)
{
    return exercise_map((const uint8_t *)text, strlen(text), 0);
}

TEST(maps_that_once_crashed_or_stalled_the_game_are_refused)
{
    const char *const maps[] = {
        "{'spaces': [{'kind': 'floor', 'size': [7, 5], "
        "'cones': [{'at': [-41.5, 0], 'cut': 90}]}], " PLAYER,
        "{'spaces': [{'kind': 'cylinder', 'size': [1e-300, 3]}], " PLAYER,
        "{'spaces': [{'kind': 'cube', 'edge': 0.001}], " PLAYER,
    };
    for (int i = 0; i < AZ_COUNT(maps); i++) {
        AzBytes bytes = quoted(maps[i]);
        assert_false(exercise(bytes.data));
        free(bytes.data);
    }
}

TEST(objects_that_would_stall_a_tick_are_refused_by_name)
{
    const char *const table[][2] = {
        {"'objectType': 'Ball', 'radius': 0.01", "heaped up"},
        {"'objectType': 'Decal', 'radius': 50", "limit of 1,000,000 parts"}};
    for (int i = 0; i < AZ_COUNT(table); i++) {
        AzText text = {0};
        AzText faults = {0};
        az_text_append(&text, "{'spaces': [{'kind': 'torus', 'size': [1, 1]}], 'objects': [");
        for (int j = 0; j < 3000; j++) {
            az_text_append(&text, "{%s},", table[i][0]);
        }
        az_text_append(&text, "{'objectType': 'Player'}]}");
        assert_null(try_map(text.items, &faults));
        EXPECT_CONTAINS(faults.items, table[i][1]);
        free(text.items);
        free(faults.items);
    }
}

typedef struct Crowd {
    const char *space, *object;
    int count;
    const char *refusal; ///< NULL if it is to be accepted.
} Crowd;

#define TORUS(side) "'kind': 'torus', 'size': [" #side ", " #side "]"
#define FLOOR "'kind': 'floor', 'size': [12, 12]"
#define RAPID_TURRET "'objectType': 'Turret', 'period': 0.05, 'angle': 80"

TEST(motion_that_would_outlast_a_tick_is_refused_and_its_like_in_a_plain_room_is_not)
{
    static const Crowd crowds[] = {
        {TORUS(12), RAPID_TURRET, 20, "the bullets in flight"},
        {FLOOR, RAPID_TURRET, 20, NULL},
        {TORUS(1), RAPID_TURRET ", 'speed': 1000", 1, NULL}, // It stops its own bullets.
        {TORUS(1), "'objectType': 'Attractor', 'radius': 0.01, 'range': 50", 20, "Attract and"},
        {TORUS(1), "'objectType': 'Attractor', 'radius': 0.01, 'range': 50", 1, NULL},
        {FLOOR, "'objectType': 'Ball', 'radius': 0.01, 'script': 'Attract', 'range': 50", 50, NULL},
        {TORUS(1), "'objectType': 'Ball', 'radius': 0.01, 'script': 'Fall', 'range': 50", 90,
         "Attract and Fall"},
        {"'kind': 'floor', 'size': [40, 12]", "'objectType': 'Crate', 'radius': 0.2", 400, NULL},
        {TORUS(2), "'objectType': 'Ball', 'radius': 15", 3, "the bodies"},
        {TORUS(2), "'objectType': 'Ball', 'radius': 0.01, 'velocity': [0, 1000]", 30, NULL},
    };
    for (int i = 0; i < AZ_COUNT(crowds); i++) {
        const Crowd *crowd = &crowds[i];
        AzText text = {0};
        AzText faults = {0};
        az_text_append(&text, "{'spaces': [{%s}], 'objects': [", crowd->space);
        for (int j = 0; j < crowd->count; j++) {
            az_text_append(&text, "{%s, 'at': [%g, 0.4]},", crowd->object, 0.043 * j);
        }
        az_text_append(&text, "{'objectType': 'Player'}]}");
        az_level_destroy(try_map(text.items, &faults));
        if (crowd->refusal ? !strstr(faults.items, crowd->refusal) : faults.count > 0) {
            fail_msg("%d of {%s} in {%s} gave: %s", crowd->count, crowd->object, crowd->space,
                     faults.items);
        }
        free(text.items);
        free(faults.items);
    }
}

// Replaces about two of the text's numbers.
static char *with_extreme_numbers(const char *text, Random *random)
{
    const char *const extremes[] = {
        "0",    "-1",  "1",  "2",   "3",   "0.001", "0.0011", "1e-6", "1e-300", "0.05",
        "-100", "100", "64", "180", "360", "1000",  "1e6",    "-1e6", "1e300",  "3.14159265358979",
        "50"};
    AzText result = {0};
    int odds = 3 + (int)strlen(text) / 40;
    while (*text) {
        size_t length = strspn(text, "-0123456789.");
        bool is_number =
            length > 0 && result.count > 0 && strchr(" [", result.items[result.count - 1]);
        if (is_number && random_index(random, odds) == 0) {
            az_text_append(&result, "%s", extremes[random_index(random, AZ_COUNT(extremes))]);
        } else {
            if (length == 0) {
                length = strcspn(text, "-0123456789.");
            }
            az_text_append(&result, "%.*s", (int)length, text);
        }
        text += length;
    }
    return result.items;
}

TEST(extreme_numbers_are_either_refused_or_played)
{
    AzStrings originals = {0};
    AzStrings paths = sampled_maps();
    for (int i = 0; i < paths.count; i++) {
        AzBytes bytes;
        AzError error;
        assert_true(az_file_read(paths.items[i], 1, &bytes, &error));
        AZ_PUSH(originals, bytes.data);
    }
    for (int i = 0; az_space_kind_name(i); i++) {
        AZ_PUSH(originals, az_starter_map(az_space_kind_name(i)));
    }
    int played = 0;
    for (int seed = 0; seed < cases(1000) && originals.count > 0; seed++) {
        Random random = {(uint64_t)seed};
        char *text = with_extreme_numbers(originals.items[seed % originals.count], &random);
        played += exercise(text);
        free(text);
    }
    assert_in_range(played, cases(200), cases(800));
    az_strings_release(&paths);
    az_strings_release(&originals);
}

// The suite runs no fuzzer, so this keeps their slower steps working.
TEST(a_board_and_a_curved_world_survive_all_that_the_fuzzer_does)
{
    const char *const maps[] = {
        "{'spaces': [{'kind': 'board', 'wrap': 'klein', 'rows': ['@$-', '--.']}]}",
        "{'spaces': [{'kind': 'sphere', 'radius': 1}], " PLAYER,
    };
    for (int i = 0; i < AZ_COUNT(maps); i++) {
        AzBytes bytes = quoted(maps[i]);
        assert_true(exercise_map((uint8_t *)bytes.data, bytes.size, WITH_ATLAS | WITH_SOLVER));
        free(bytes.data);
    }
}
