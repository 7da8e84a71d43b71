// The warnings for maps that plainly cannot be won, and the maps that only look like those.
#include "support/maps.h"

#include <string.h>

/// The player is in a, which a shunt may join to b. Nothing leads to c.
#define ROOMS                                                                                      \
    "{'patches': [{'name': 'a', 'rect': [4, 4]}, {'name': 'b', 'rect': [4, 4]},"                   \
    "             {'name': 'c', 'rect': [4, 4]}],"                                                 \
    " 'seams': [{'join': ['a.east', 'b.west'], 'shunt': 's'}],"                                    \
    " 'objects': [{'objectType': 'Player', 'patch': 'a', 'at': [-1, -1], 'script': 'Portals'},"    \
    "             {'objectType': 'Switch', 'name': 's', 'patch': 'a'}, %s]}"

#define IN(patch, type, keys) "{'objectType': '" #type "', 'patch': '" #patch "', " keys "},"
#define GOAL(terms) IN(a, Goal, "'when': {'all': [" terms "]}")
#define DOOR(keys) IN(a, Door, "'from': [1, 0], 'to': [1, 1], " keys)

typedef struct Case {
    const char *objects;
    const char *warning; ///< Part of the only one, or NULL for none.
} Case;

// clang-format off
static const Case CASES[] = {
    {"", NULL},
    {IN(b, Goal, ""), NULL},
    {IN(c, Goal, ""), "the goal is in no patch that is connected"},
    {IN(c, Goal, "") IN(b, Goal, ""), NULL},
    {IN(c, Goal, "") IN(c, Player, ""), NULL},
    {IN(c, Goal, "'name': 'g'") IN(b, Echo, "'carries': 'g'"), NULL},
    {IN(a, Goal, "'name': 'g'") IN(c, Echo, "'carries': 'g'"), "the goal is in no patch"},

    {GOAL("'s', '!s'"), "wants \"s\" both on and off"},
    {GOAL("'s'") DOOR("'open': {'all': ['!s']}"), NULL},

    {IN(a, Socket, "'name': 'x'") GOAL("'x'"), "no blue key can be brought"},
    {IN(a, Socket, "'tag': 'red'") IN(a, Key, ""), "no red key"},
    {IN(a, Socket, "") IN(c, Key, ""), "no blue key"},
    {IN(a, Socket, "") IN(a, Key, "'at': [1, 1], 'fixed': true"), "no blue key"},
    {IN(a, Socket, "") IN(a, Key, "'fixed': true"), NULL},
    {IN(a, Socket, "") IN(b, Key, ""), NULL},
    {IN(c, Socket, "") IN(c, Key, ""), NULL},

    {IN(a, Eye, "'sees': 'beam'") IN(a, Key, ""), "no blue lamp"},
    {IN(a, Eye, "'sees': 'beam', 'tag': 'red'") IN(a, Key, "'beam': true"), "no red lamp"},
    {IN(c, Eye, "'sees': 'beam', 'name': 'x'") IN(c, Key, "'beam': true") GOAL("'x'"), NULL},

    {IN(a, Crate, "'name': 'x'") GOAL("'x'") GOAL("'x'"), "\"x\", which is never on: its type"},
    {IN(a, Crate, "'name': 'x'") GOAL("'!x'"), NULL},
    {IN(a, Crate, "'name': 'x', 'script': 'Tally', 'of': 0, 'event': 'patch'") GOAL("'x'"), NULL},
    {IN(a, Key, "'name': 'x', 'fixed': true") GOAL("'x'"), "that one is fixed"},
    {IN(c, Eye, "'name': 'x'") GOAL("'x'"), "no seam or link leads"},
    {IN(c, Switch, "'name': 'x'") GOAL("'x'"), "no seam or link leads"},
    {IN(c, Switch, "'name': 'x', 'state': 1") GOAL("'x'"), NULL},
    {IN(c, Switch, "'name': 'x', 'trigger': 'cross'") GOAL("'x'"), NULL},
    {IN(c, Switch, "'name': 'x'") IN(a, Switch, "'works': 'x'") GOAL("'x'"), NULL},
    {DOOR("'name': 'x'") GOAL("'x'"), "a door that never opens"},
    {DOOR("'name': 'x', 'open': {'all': ['x']}") GOAL("'x'"), "waits for this object in turn"},
    {DOOR("'name': 'x', 'open': {'all': ['y']}") DOOR("'name': 'y', 'open': {'all': ['x']}"),
     "waits for this object in turn"},
    {DOOR("'name': 'x', 'open': {'all': ['!y']}") DOOR("'name': 'y', 'open': {'all': ['x']}"), NULL},
};
// clang-format on

TEST(each_dead_end_gets_one_warning_and_the_map_still_loads)
{
    for (int i = 0; i < AZ_COUNT(CASES); i++) {
        const char *expected = CASES[i].warning;
        char *text = az_text_format(ROOMS, CASES[i].objects);
        AzText faults = {0};
        AzLevel *level = try_map(text, &faults);
        bool right = expected ? strstr(faults.items, expected) && !strchr(faults.items, '\n')[1]
                              : faults.count == 0;
        if (!level || !right) {
            fail_msg("%s\nshould give %s, but gave:\n%s", CASES[i].objects,
                     expected ? expected : "nothing", faults.items);
        }
        az_level_destroy(level);
        free(faults.items);
        free(text);
    }
}

TEST(no_shipped_map_gets_a_warning)
{
    AzStrings paths = shipped_maps();
    for (int i = 0; i < paths.count; i++) {
        AzReport report = {0};
        az_level_destroy(az_map_load(paths.items[i], ASSETS, &report));
        az_report_print(&report, stderr);
        assert_int_equal(report.faults.count, 0);
        az_report_release(&report);
    }
    az_strings_release(&paths);
}
