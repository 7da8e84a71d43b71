// SPACE.cut opens a space into a net, and SPACE.far shuts off its far side.
#include "map/cuts.h"
#include "support/play.h"

static AzLevel *make_space(const char *keys)
{
    return make_map("{'needs': ['it.cut'], 'spaces': [{'name': 'it', %s}],"
                    "'objects': [{'objectType': 'Player', 'at': [0.4, 0.1]}]}",
                    keys);
}

static int seams_named(const AzLevel *level, const char *name)
{
    AzInts links = {0};
    bool found = az_add_cut_links(&links, level, name);
    AZ_EACH (const int, link, links) {
        assert_true(az_ints_contain(&links, az_world_link(&level->world, *link)->partner));
    }
    int seams = links.count / 2;
    assert_int_equal(found, seams > 0);
    AZ_RELEASE(links);
    return seams;
}

TEST(a_cut_has_one_seam_for_each_loop)
{
    const struct {
        const char *keys;
        int loops;
    } spaces[] = {
        {"'kind': 'cone', 'radius': 3, 'angle': 270", 1},
        {"'kind': 'cone', 'radius': 3, 'angle': 120", 1},
        {"'kind': 'torus', 'size': [3, 3]", 2},
        {"'kind': 'cube', 'edge': 3", 7},
        {"'kind': 'tiling', 'p': 4, 'q': 5, 'rings': 1", 4},
        {"'kind': 'floor', 'size': [8, 8], 'cones': [{'at': [-2, 0], 'angle': 270}, {'at': [2, 0], "
         "'angle': 420}]",
         2},
    };
    for (int i = 0; i < AZ_COUNT(spaces); i++) {
        AzLevel *level = make_space(spaces[i].keys);
        assert_int_equal(seams_named(level, "it.cut"), spaces[i].loops);
        assert_int_equal(level->needs.count, 1);
        az_level_destroy(level);
    }
}

TEST(the_far_side_of_a_sphere_holds_the_antipode_of_its_origin)
{
    AzLevel *level = make_map("{'spaces': [{'name': 'it', 'kind': 'sphere', 'radius': 1}],"
                              "'objects': [{'objectType': 'Player', 'at': [3.14, 0]}]}");
    AzPatchId antipode = level->objects.items[0].pose.patch;
    AzInts links = {0};
    assert_true(az_add_cut_links(&links, level, "it.far"));
    assert_int_equal(links.count, 8);
    for (AzLinkId id = 0; id < level->world.links.count; id++) {
        assert_true(az_world_link(&level->world, id)->patch != antipode ||
                    az_ints_contain(&links, id));
    }
    AZ_RELEASE(links);
    az_level_destroy(level);
}

TEST(other_names_stand_for_nothing)
{
    AzLevel *level = make_map("{'spaces': [{'name': 'it', 'kind': 'cube', 'edge': 3},"
                              "{'name': 'flat', 'kind': 'floor', 'size': [3, 3]}],"
                              "'objects': [{'objectType': 'Player'}]}");
    const char *const names[] = {"",        "it",      "it.",      ".cut",    "i.cut",
                                 "its.cut", "it.cuts", "flat.cut", "flat.far"};
    for (int i = 0; i < AZ_COUNT(names); i++) {
        assert_int_equal(seams_named(level, names[i]), 0);
    }
    az_level_destroy(level);
}
