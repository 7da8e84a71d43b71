// Seams on parts of edges: doorways, and edges of different lengths.
#include "support/edits.h"

#include "map/build/edge.h"
#include "map/edit/board_size.h"
#include "map/edit/seams.h"

static const char ROOMS[] =
    "{'patches': [{'name': 'shed', 'rect': [2, 2]}], 'spaces': [{'name': 'hall', 'kind': 'floor', "
    "'size': [8, 6], 'holes': [{'name': 'well', 'at': [-2, 0], 'radius': 0.5}]}], 'objects': "
    "[{'objectType': 'Player'}]}";

static AzBorder border_at(const AzOpenMap *work, AzItemKind floor, double x, double y)
{
    AzPose pose = pose_on(work, (AzItem){floor}, x, y);
    return az_border_nearest(work->game->level, &pose);
}

// The floor that a walk east from that height in the hall ends on.
static AzItem floor_east_of(const AzOpenMap *work, double y)
{
    AzPose pose = pose_on(work, (AzItem){AZ_ITEM_SPACE}, 3, y);
    az_walk_by(&work->game->level->world, &pose, (AzVec2){1.5, 0}, AZ_BLOCKS_ALL);
    return az_item_of_patch(work->game->level, pose.patch);
}

EDIT_TEST(doorways_open_where_they_are_clicked_and_each_is_unsewn_alone)
{
    AzOpenMap *work = bench_text(state, ROOMS);
    AzEdit edit;
    EXPECT_EDITED(work, az_edit_join(&edit, border_at(work, AZ_ITEM_SPACE, 3.8, 2),
                                     border_at(work, AZ_ITEM_PATCH, -0.9, 0.1),
                                     (AzSeamStyle){.width = 1}));
    expect_in_text(work, "[{'edge': 'hall.east', 'from': 4.5, 'to': 5.5}, {'edge': 'shed.west', "
                         "'from': 0.5, 'to': 'auto'}]");
    EXPECT_EDITED(work, az_edit_grow(&edit, border_at(work, AZ_ITEM_SPACE, 3.8, -2), 4, 0, 1));
    assert_true(az_item_is(floor_east_of(work, 2), (AzItem){AZ_ITEM_PATCH}));
    assert_true(az_item_is(floor_east_of(work, -2), (AzItem){AZ_ITEM_PATCH, 1}));
    assert_int_equal(floor_east_of(work, 0).kind, AZ_ITEM_SPACE);
    expect_in_text(work, "{'edge': 'room.west', 'from': 1.5, 'to': 'auto'}");
    assert_true(set_field(work, (AzItem){AZ_ITEM_SPACE}, "size y", "9"));
    assert_true(az_item_is(floor_east_of(work, 2), (AzItem){AZ_ITEM_PATCH}));
    assert_true(az_item_is(floor_east_of(work, -2), (AzItem){AZ_ITEM_PATCH, 1}));

    assert_false(EDITED(work, az_edit_unjoin(&edit, border_at(work, AZ_ITEM_SPACE, 3.8, 0))));
    EXPECT_EDITED(work, az_edit_unjoin(&edit, border_at(work, AZ_ITEM_SPACE, 3.8, 2)));
    assert_int_equal(floor_east_of(work, 2).kind, AZ_ITEM_SPACE);
    assert_int_equal(floor_east_of(work, -2).kind, AZ_ITEM_PATCH);
}

EDIT_TEST(a_short_edge_is_sewn_whole_to_part_of_a_long_one_in_place_of_what_was_there)
{
    AzOpenMap *work = bench_text(state, ROOMS);
    AzEdit edit;
    for (int y = -3; y <= 3; y += 6) {
        EXPECT_EDITED(work,
                      az_edit_join(&edit, border_at(work, AZ_ITEM_SPACE, 3.9, 0.9 * y),
                                   border_at(work, AZ_ITEM_PATCH, -0.9, 0), (AzSeamStyle){0}));
    }
    expect_in_text(
        work, "[\n  {'join': [{'edge': 'hall.east', 'from': 4, 'to': 'auto'}, 'shed.west']}\n]");
}

EDIT_TEST(a_hole_changes_size_to_fit_what_it_is_sewn_to)
{
    AzOpenMap *work = bench_text(state, ROOMS);
    AzEdit edit;
    EXPECT_EDITED(work, az_edit_join(&edit, border_at(work, AZ_ITEM_SPACE, -1.45, 0),
                                     border_at(work, AZ_ITEM_PATCH, -0.9, 0), (AzSeamStyle){0}));
    expect_in_text(work, "{'join': ['hall.well', 'shed.west']}");
    EXPECT_NEAR(work->game->level->holes->list.items[0].radius, 1 / AZ_PI, 0.02);
}

EDIT_TEST(a_doorway_in_a_board_takes_whole_tiles_and_stays_on_them)
{
    AzOpenMap *work =
        bench_text(state, "{'spaces': [{'kind': 'board', 'rows': ['@-', '--', '--', '--']}]}");
    AzEdit edit;
    EXPECT_EDITED(work, az_edit_grow(&edit, border_at(work, AZ_ITEM_SPACE, 0.9, 0.1), 4, 0, 1));
    expect_in_text(work, "{'edge': 'board.east', 'from': 2, 'to': 3}");
    for (int side = AZ_SOUTH; side <= AZ_NORTH; side += 2) {
        EXPECT_EDITED(
            work, az_edit_resize_board(&edit, (AzItem){AZ_ITEM_SPACE}, side, true, &(AzVec2){0}));
        expect_in_text(work, "{'edge': 'board.east', 'from': 3, 'to': 4}");
    }
}
