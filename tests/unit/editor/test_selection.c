// Selecting several things, their handles, the clipboard and the pickers.
#include "support/editor_rig.h"

#define KEYS ", {'objectType': 'Key', 'at': [1, 1]}, {'objectType': 'Key', 'at': [2, 1]}"

RIG_TEST(a_box_selects_things_that_then_move_change_and_go_together)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOM(KEYS));
    drag_between(rig, seen_at(rig, 0.5, 0.5), seen_at(rig, 2.3, 1.5));
    assert_true(shows_label(rig, "2 things"));
    drag_between(rig, seen_at(rig, 1, 1), seen_at(rig, -1, -1));
    expect_in_text(&workspace->map, "'at': [-1, -1]}, {'objectType': 'Key', 'at': [0, -1]}");
    click_widget(rig, "fixed >");
    expect_in_text(&workspace->map,
                   "'fixed': true}, {'objectType': 'Key', 'at': [0, -1], 'fixed': true}");
    tap_key(rig, SDL_SCANCODE_DELETE);
    assert_int_equal(az_workspace_level(workspace)->objects.count, 1);
    assert_int_equal(workspace->map.changes.done, 3);
}

RIG_TEST(what_the_list_selects_is_pasted_into_another_map)
{
    Rig *rig = *state;
    edit_text(rig, ROOM(KEYS));
    choose_tool(rig, "objects");
    click_widget(rig, "Key 1");
    SDL_SetModState(KMOD_LSHIFT);
    send_key(rig, SDL_SCANCODE_LSHIFT, true);
    click_widget(rig, "Key 2");
    SDL_SetModState(KMOD_NONE);
    send_key(rig, SDL_SCANCODE_LSHIFT, false);
    tap_with_control(rig, SDL_SCANCODE_C);
    rig_close_editor(rig);

    const AzWorkspace *workspace = edit_text(rig, ROOM(""));
    move_pointer(rig, seen_at(rig, -1, -2));
    tap_with_control(rig, SDL_SCANCODE_V);
    expect_in_text(&workspace->map, "'at': [-1, -2]},\n  {'objectType': 'Key', 'at': [0, -2]}");
    assert_int_equal(workspace->selection.items.count, 2);
}

RIG_TEST(a_room_is_resized_by_its_handle_in_one_step)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOM(""));
    click_at(rig, seen_at(rig, 1, 1));
    drag_between(rig, seen_at(rig, 2.49, 0), seen_at(rig, 2.99, 0));
    expect_in_text(&workspace->map, "'rect': [6, 5]");
    assert_int_equal(workspace->map.changes.done, 1);
}

RIG_TEST(a_lens_and_a_wormhole_are_made_picked_and_dragged)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOM(""));
    choose_tool(rig, "lens");
    click_at(rig, seen_at(rig, 0, 1.4));
    expect_in_text(&workspace->map, "{'at': [0, 1.4], 'radius': 0.8, 'curvature': 0.78}");
    choose_tool(rig, "wormhole");
    click_at(rig, seen_at(rig, 2.2, 0)); // There is no room for it.
    assert_true(workspace->status.is_warning);
    click_at(rig, seen_at(rig, 1.5, -1));
    click_at(rig, seen_at(rig, -1.5, -1));
    expect_in_text(&workspace->map, "{'name': 'hole2', 'at': [-1.5, -1], 'radius': 'auto'}");

    choose_tool(rig, "select");
    drag_between(rig, seen_at(rig, 0.1, 1), seen_at(rig, 0.4, 1));
    expect_in_text(&workspace->map, "{'at': [0.3, 1.4]");
    drag_between(rig, seen_at(rig, 1, -0.66), seen_at(rig, 1, -1.06));
    expect_in_text(&workspace->map, "{'name': 'hole', 'at': [1.5, -1.4], 'radius': 0.6}");
    drag_between(rig, seen_at(rig, 0.86, -1.4), seen_at(rig, 0.66, -1.4));
    expect_in_text(&workspace->map, "{'name': 'hole', 'at': [1.5, -1.4], 'radius': 0.8}");
}

RIG_TEST(a_colour_and_a_texture_are_picked)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOM(""));
    click_at(rig, seen_at(rig, 1, 1));
    click_widget(rig, "color =");
    click_widget(rig, "#e0e0e0");
    click_widget(rig, "texture =");
    click_widget(rig, "button_green");
    expect_in_text(&workspace->map, "'color': '#e0e0e0', 'texture': 'textures/button_green'");
    click_widget(rig, "color =");
    choose_option(rig, "default");
    expect_in_text(&workspace->map, "[5, 5], 'texture'");
}
