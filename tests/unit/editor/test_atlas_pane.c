// On the atlas, floors that cannot see each other are sewn, and things are selected and moved.
#include "support/editor_rig.h"

static const char ROOMS[] =
    "{'patches': [{'name': 'hall', 'rect': [4, 4]}, {'name': 'attic', 'rect': [2, 2]}], 'objects': "
    "[{'objectType': 'Player', 'patch': 0}, {'objectType': 'Key', 'patch': 'attic'}]}";

static AzVec2 on_atlas(Rig *rig, int patch, double x, double y)
{
    run_frames(rig, 1);
    const AzWorkspace *workspace = rig_workspace(rig);
    AzPose pose = pose_on(&workspace->map, (AzItem){AZ_ITEM_PATCH, patch}, x, y);
    AzVec2 pixel;
    assert_true(az_atlas_pane_locate(&workspace->atlas, &pose, &pixel));
    return pixel;
}

RIG_TEST(two_floors_are_sewn_and_their_seam_is_selected)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOMS);
    click_widget(rig, "Atlas");
    choose_tool(rig, "sew");
    click_at(rig, on_atlas(rig, 0, 1.9, 0));
    click_at(rig, on_atlas(rig, 1, -0.9, 0));
    expect_in_text(&workspace->map,
                   "[{'edge': 'hall.east', 'from': 1, 'to': 'auto'}, 'attic.west']");
    choose_tool(rig, "select");
    click_at(rig, on_atlas(rig, 0, -1, 1));
    assert_true(az_item_is(workspace->selection.item, (AzItem){AZ_ITEM_PATCH}));
    click_at(rig, on_atlas(rig, 0, 1.99, 0.5));
    assert_true(az_item_is(workspace->selection.item, (AzItem){AZ_ITEM_SEAM}));
}

RIG_TEST(a_key_is_dragged_to_another_floor_a_box_selects_and_the_right_button_moves_the_camera)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOMS);
    tap_key(rig, SDL_SCANCODE_M);
    AzVec2 key = on_atlas(rig, 1, 0, 0);
    drag_between(rig, key, on_atlas(rig, 0, 1, 1));
    expect_in_text(&workspace->map, "'Key', 'patch': 'hall', 'at': [1, 1]}");
    assert_int_equal(workspace->map.changes.done, 1);
    AzVec2 corner = on_atlas(rig, 0, -1, -1);
    drag_between(rig, corner, on_atlas(rig, 0, 1.5, 1.5));
    assert_int_equal(workspace->selection.items.count, 2);
    move_pointer(rig, key);
    send_button(rig, SDL_BUTTON_RIGHT, true);
    send_button(rig, SDL_BUTTON_RIGHT, false);
    assert_int_equal(workspace->map.eye.patch, 1);
}

RIG_TEST(a_button_that_is_let_go_during_a_trial_no_longer_holds_the_atlas)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOM(""));
    tap_key(rig, SDL_SCANCODE_M);
    move_pointer(rig, seen_at(rig, 0, 0));
    send_button(rig, SDL_BUTTON_RIGHT, true);
    assert_true(workspace->atlas.is_held);
    tap_key(rig, SDL_SCANCODE_F2);
    send_button(rig, SDL_BUTTON_RIGHT, false);
    tap_key(rig, SDL_SCANCODE_F2);
    EXPECT_TITLE(rig, "map.json (editing) - Azimuth");
    assert_false(workspace->atlas.is_held);
}
