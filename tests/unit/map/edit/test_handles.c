// Dragging a handle changes one size, and what is sewn to it follows.
#include "support/edits.h"

#include "map/edit/handles.h"

// Drags the handle that is farthest towards `offset`.
static void drag(AzOpenMap *work, AzItem item, AzVec2 offset)
{
    AzHandles handles = az_item_handles(&work->document, work->game->level, item);
    assert_true(handles.count > 0);
    AzHandle best = handles.items[0];
    AZ_EACH (const AzHandle, handle, handles) {
        if (az_dot2(az_unit2(az_xy(handle->pose.frame.p)), offset) >
            az_dot2(az_unit2(az_xy(best.pose.frame.p)), offset)) {
            best = *handle;
        }
    }
    AZ_RELEASE(handles);
    AzEdit edit;
    EXPECT_EDITED(work, az_edit_drag_handle(&edit, &best, offset, 0.1));
}

EDIT_TEST(a_chain_of_sewn_neighbours_follows_a_side)
{
    AzOpenMap *work = bench_text(
        state, "{'patches': [{'name': 'a', 'rect': [4, 3]}, {'name': 'c', 'regular': {'sides': 5, "
               "'edge': 3}}], 'spaces': [{'name': 'b', 'kind': 'floor', 'size': [2, 3]}], 'seams': "
               "[{'join': ['a.east', 'b.west']}, {'join': ['b.east', 'c.0']}], 'objects': "
               "[{'objectType': 'Player'}]}");
    drag(work, (AzItem){AZ_ITEM_PATCH}, (AzVec2){0, 0.5});
    expect_in_text(work, "'rect': [4, 4]");
    expect_in_text(work, "'size': [2, 4]");
    expect_in_text(work, "'edge': 4}");
    assert_true(set_field(work, (AzItem){AZ_ITEM_SPACE}, "size y", "2.5"));
    expect_in_text(work, "'rect': [4, 2.5]");
}

EDIT_TEST(a_corner_of_a_polygon_moves_and_its_neighbour_follows)
{
    AzOpenMap *work = bench_text(
        state, "{'patches': [{'polygon': [[-1, -1], [1, -1], [1, 1], [-1, 1]]}, {'rect': [2, 2]}], "
               "'seams': [{'join': ['0.2', '1.south']}], 'objects': [{'objectType': 'Player', "
               "'patch': 0}]}");
    drag(work, (AzItem){AZ_ITEM_PATCH}, (AzVec2){1, 0.01});
    expect_in_text(work, "[2, 1], [-1, 1]]}, {'rect': [3, 2]}");
}

EDIT_TEST(a_wormhole_grows_at_both_ends_whichever_is_dragged)
{
    static const char *const radii[] = {"0.5", "'auto'"};
    for (int i = 0; i < AZ_COUNT(radii); i++) {
        char *text = az_text_format(
            "{'spaces': [{'name': 'hall', 'kind': 'floor', 'size': [10, 8], 'holes': [{'name': "
            "'a', "
            "'at': [-2, 0], 'radius': 0.5}, {'name': 'b', 'at': [0, 2], 'radius': %s}]}], 'seams': "
            "[{'join': ['hall.a', 'hall.b']}], 'objects': [{'objectType': 'Player'}]}",
            radii[i]);
        AzOpenMap *work = bench_text(state, text);
        free(text);
        drag(work, (AzItem){AZ_ITEM_HOLE, 1}, (AzVec2){0.3, 0});
        AZ_EACH (const AzHole, hole, work->game->level->holes->list) {
            EXPECT_NEAR(hole->radius, 0.8, 1e-6);
        }
    }
}

EDIT_TEST(a_cone_and_a_lens_are_moved_from_beside_them)
{
    AzOpenMap *work = bench_text(
        state, "{'spaces': [{'kind': 'floor', 'size': [10, 8], 'cones': [{'at': [3, 0], 'angle': "
               "300}], 'lenses': [{'at': [-2, 0], 'radius': 1, 'curvature': 0.5}]}], 'objects': "
               "[{'objectType': 'Player'}]}");
    for (int i = 0; i < 2; i++) {
        AzHandle handle;
        AzEdit edit;
        AzItem item = {i == 0 ? AZ_ITEM_CONE : AZ_ITEM_LENS};
        assert_true(
            az_centre_handle(&work->document, work->game->level, item, &work->eye, &handle));
        EXPECT_EDITED(work, az_edit_drag_handle(&edit, &handle, (AzVec2){0.02, 0.51}, 0.1));
    }
    expect_in_text(work, "{'at': [3, 0.5], 'angle'");
    expect_in_text(work, "{'at': [-2, 0.5], 'radius'");
}
