// Each piece names itself in the legend of a level that has it.
#include "support/play.h"

#include "objects/legend.h"

#include <stdio.h>

TEST(a_level_lists_its_pieces_once_each)
{
    const struct {
        const char *mechanic, *legend;
    } table[] = {
        {"torus", ""},
        {"eyes", "eye sentry dwell latch wire negated "},
        {"apparent-size", "size dwell latch wire "},
        {"keys", "socket wire sieve "},
        {"beams", "lamp alarm shade wire negated "},
        {"cords", "cord wire "},
        {"shunts", "pad shunt "},
        {"unseen-seams", "eye socket wire unseen "},
        {"counter", "counter wire "},
        {"echo", "echo "},
        {"attractor", "attractor ball "},
        {"balls", "ball "},
        {"crates", "crate "},
        {"turret", "turret wire "},
        {"past", "door wire negated past "},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        char *path =
            az_text_format(SOURCE_FOLDER "/tests/formats/1/mechanics/%s.json", table[i].mechanic);
        AzLevel *level = load_map(path);
        AzLegend legend = {0};
        az_level_legend(level, &legend);
        char names[200] = "";
        for (int j = 0, at = 0; j < legend.count; j++) {
            at += snprintf(names + at, sizeof names - (size_t)at, "%s ", legend.items[j]);
        }
        if (strcmp(names, table[i].legend) != 0) {
            fail_msg("%s has the legend \"%s\"", table[i].mechanic, names);
        }
        AZ_RELEASE(legend);
        az_level_destroy(level);
        free(path);
    }
}

TEST(slits_and_a_cord_that_can_hold_a_seam_are_explained)
{
    AzGame *game = MAKE_GAME("{'patches': [{'name': 'a', 'rect': [6, 4]}],"
                             "'seams': [{'join': ['a.east', 'a.west'], 'shunt': 's'}],"
                             "'objects': [{'objectType': 'Player'},"
                             "{'name': 's', 'objectType': 'Eye', 'at': [1, 0], 'sees': 'beam',"
                             "'slits': [[0, 30]]}, {'objectType': 'Key', 'cord': 5}]}");
    AzLegend legend = {0};
    az_level_legend(game->level, &legend);
    assert_int_equal(legend.count, 4);
    assert_string_equal(legend.items[0], "slits");
    assert_string_equal(legend.items[2], "held_seam");
    AZ_RELEASE(legend);
    az_game_destroy(game);
}

// Destroys the level.
static bool level_explains(AzLevel *level, const char *name)
{
    AzLegend legend = {0};
    az_level_legend(level, &legend);
    bool found = false;
    for (int i = 0; i < legend.count; i++) {
        found |= strcmp(legend.items[i], name) == 0;
    }
    AZ_RELEASE(legend);
    az_level_destroy(level);
    return found;
}

static bool explains(const char *objects, const char *name)
{
    return level_explains(make_map("{'patches': [{'rect': [6, 4]}], 'objects': [%s]}", objects),
                          name);
}

#define LEVEL(name) load_map(SOURCE_FOLDER "/maps/levels/" name ".json")

TEST(cone_points_are_explained_only_where_joined_blocks_can_catch_on_one)
{
    assert_true(level_explains(LEVEL("all-of-a-piece"), "piece"));
    assert_false(level_explains(LEVEL("all-of-a-piece"), "cone_point"));
    assert_false(level_explains(LEVEL("pinwheel"), "cone_point"));
    assert_true(level_explains(LEVEL("contraflow"), "cone_point"));
}

#define SOCKET "{'objectType': 'Player'}, {'objectType': 'Socket', 'at': [1, 1]}, "

TEST(a_tool_that_fits_a_socket_and_a_players_powers_are_explained)
{
    assert_true(explains(SOCKET "{'objectType': 'Key', 'shade': 1}", "tool_fits"));
    assert_false(explains(SOCKET "{'objectType': 'Key', 'shade': 1, 'tag': 'red'}", "tool_fits"));
    assert_false(explains(SOCKET "{'objectType': 'Key'}", "tool_fits"));
    assert_true(explains("{'objectType': 'Player', 'script': 'Attract'}", "own_magnet"));
    assert_false(explains(SOCKET "{'objectType': 'Attractor', 'at': [2, 0]}", "own_magnet"));
    assert_true(explains("{'objectType': 'Player', 'script': 'Portals'}", "portals"));
}
