// Edits keep to names wherever a map gives them, and whatever they look like.
#include "support/edits.h"

#include "map/edit/presets.h"
#include "map/edit/remove.h"
#include "map/edit/transform.h"
#include "objects/registry.h"

#define BOARD_WITH_A_SWITCH(objects)                                                               \
    "{'spaces': [{'kind': 'board', 'rows': ['@---', '--s-', '----'],"                              \
    " 'legend': {'s': {'name': 'switch', 'objectType': 'Switch'}}}], 'objects': [" objects "]}"

EDIT_TEST(a_new_object_avoids_the_names_in_a_legend)
{
    AzOpenMap *work = bench_text(state, BOARD_WITH_A_SWITCH(""));
    AzEdit edit;
    AzPose pose = pose_on(work, (AzItem){AZ_ITEM_SPACE}, -1, -1);
    AzPreset preset = {.name = "Switch", .type = &az_switch_type, .keys = ""};
    EXPECT_EDITED(work, az_edit_place_preset(&edit, preset, &pose));
    expect_in_text(work, "{'name': 'switch2', 'objectType': 'Switch'");
}

EDIT_TEST(a_walk_from_a_legends_object_stays_one_when_it_is_moved)
{
    AzOpenMap *work = bench_text(
        state,
        BOARD_WITH_A_SWITCH("{'objectType': 'Goal', 'at': {'start': 'switch', 'go': [[90, 1]]}}"));
    AzEdit edit;
    AzAnchors anchors = {{{.key = "at", .pose = pose_on(work, (AzItem){AZ_ITEM_SPACE}, -1, 0)}}, 1};
    EXPECT_EDITED(work, az_edit_move(&edit, OBJECT(0), &anchors));
    expect_in_text(work, "'at': {'start': 'switch', 'go': [[180, 1.5]]}");
}

EDIT_TEST(a_renamed_space_keeps_the_needs_that_name_its_seams)
{
    AzOpenMap *work =
        bench_text(state, "{'needs': ['box.far', 'box', 'boxer'], 'spaces': [{'name': 'box', "
                          "'kind': 'cube', 'edge': 3}], 'objects': [{'objectType': 'Player', "
                          "'name': 'boxer'}]}");
    assert_true(set_field(work, (AzItem){AZ_ITEM_SPACE}, "name", "die"));
    expect_in_text(work, "'needs': ['die.far', 'die', 'boxer']");
}

// The C library reads "1e3" and "infinity" as numbers, but to a map they are names.
EDIT_TEST(deleting_a_link_leaves_the_names_of_the_others)
{
    AzOpenMap *work =
        bench_text(state, "{'patches': [{'rect': [4, 4], 'links': ["
                          "{'edge': 'south', 'dest': [0, 1]}, {'edge': 'north', 'dest': [0, 0]},"
                          "{'name': '1e3', 'edge': 'east', 'dest': [0, 'infinity']},"
                          "{'name': 'infinity', 'edge': 'west', 'dest': [0, '1e3']}]}],"
                          "'objects': [{'objectType': 'Player'}]}");
    AzEdit edit;
    EXPECT_EDITED(work, az_edit_delete(&edit, (AzItem){AZ_ITEM_LINK}));
    expect_in_text(work, "'dest': [0, 'infinity']");
    expect_in_text(work, "'dest': [0, '1e3']");
}
