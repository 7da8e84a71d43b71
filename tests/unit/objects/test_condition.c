// Conditions with "any".
#include "support/play.h"

#include <string.h>

#define SWITCHES                                                                                   \
    "{'patches': [{'rect': [9, 9]}], 'objects': [{'objectType': 'Player'},"                        \
    "{'objectType': 'Switch', 'name': 'a', 'at': [1, 2], 'state': %d},"                            \
    "{'objectType': 'Switch', 'name': 'b', 'at': [2, 2], 'state': %d},"                            \
    "{'objectType': 'Switch', 'name': 'c', 'at': [3, 2], 'state': %d},"                            \
    "{'objectType': 'Goal', 'at': [0, -3], 'when': %s}]}"

TEST(all_of_all_must_hold_and_one_of_any)
{
    const struct {
        const char *when, *truth; ///< For each of the switches' settings, with a as the lowest bit.
    } table[] = {
        {"{'any': ['a', 'b']}", "01110111"},
        {"{'any': ['a', '!b']}", "11011101"},
        {"{'all': ['c'], 'any': ['a', 'b']}", "00000111"},
        {"{'any': ['a', 'b'], 'all': ['!c']}", "01110000"},
        {"{'all': [], 'any': ['c']}", "00001111"},
        {"{'any': ['a', '!a']}", "11111111"},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        for (int bits = 0; bits < 8; bits++) {
            AzGame *game = MAKE_GAME(SWITCHES, bits & 1, bits >> 1 & 1, bits >> 2, table[i].when);
            press(game, 0);
            if (object_of(game, 4)->on != (table[i].truth[bits] == '1')) {
                fail_msg("%s is wrong for the setting %d", table[i].when, bits);
            }
            az_game_destroy(game);
        }
    }
}

#define DOORS                                                                                      \
    "{'patches': [{'rect': [9, 9]}], 'objects': [{'objectType': 'Player'},"                        \
    "{'objectType': 'Switch', 'name': 'lever', 'at': [1, 2]},"                                     \
    "{'objectType': 'Decal', 'name': 'stone'}, {'objectType': 'Decal', 'name': 'leaf'},"           \
    "{'objectType': 'Door', 'name': 'one', 'from': [3, 0], 'to': [3, 1], 'open': %s},"             \
    "{'objectType': 'Door', 'name': 'two', 'from': [4, 0], 'to': [4, 1], 'open': {'all': "         \
    "['one']}}]}"

TEST(any_is_faulted_only_when_it_can_never_hold)
{
    const struct {
        const char *open, *fault;
    } table[] = {
        {"{'any': ['stone', 'lever']}", NULL},
        {"{'any': ['stone', '!leaf']}", NULL},
        {"{'any': ['two', 'lever']}", NULL},
        {"{'any': ['lever', '!lever']}", NULL},
        {"{'all': ['lever'], 'any': ['!lever', '!stone']}", NULL},
        {"{'any': ['stone', 'leaf']}", "none is ever on"},
        {"{'all': ['stone'], 'any': ['lever']}", "which is never on"},
        {"{'any': []}", "is never true"},
        {"{'dwell': 1}", "\"all\""},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        char *map = az_text_format(DOORS, table[i].open);
        AzText faults = {0};
        az_level_destroy(try_map(map, &faults));
        const char *said = faults.count > 0 ? faults.items : "";
        if (table[i].fault ? !strstr(said, table[i].fault) : *said != 0) {
            fail_msg("%s gives \"%s\"", table[i].open, said);
        }
        AZ_RELEASE(faults);
        free(map);
    }
}
