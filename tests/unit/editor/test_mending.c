// A map that has errors opens, and is mended by typing or by removing what is at fault.
#include "support/editor_rig.h"

#define TWO_FAULTS                                                                                 \
    ROOM(", {'objectType': 'Key', 'at': [1, 0], 'color': 'sky'}, {'objectType': 'Gaol'}")

static const AzOpenMap *edit_broken(Rig *rig, const char *text)
{
    write_quoted(rig, "map.json", text);
    rig_edit(rig, path_in(&rig->folder, "map.json").text);
    run_frames(rig, 1);
    assert_true(az_open_map_is_broken(&rig_workspace(rig)->map));
    return &rig_workspace(rig)->map;
}

RIG_TEST(a_missing_comma_is_typed_in_and_undo_breaks_the_map_again)
{
    Rig *rig = *state;
    const AzOpenMap *map = edit_broken(
        rig, "{'patches': [{'rect': [5, 5]}]\r\n 'objects': [{'objectType': 'Player'}]}");
    click_label(rig, "line 1");
    tap_key(rig, SDL_SCANCODE_END);
    type_text(rig, ",");
    tap_key(rig, SDL_SCANCODE_RETURN);
    assert_false(az_open_map_is_broken(map));
    expect_in_text(map, "5]}],\r\n 'objects'");
    assert_true(shows_label(rig, "disc"));
    tap_with_control(rig, SDL_SCANCODE_Z);
    assert_true(az_open_map_is_broken(map));
    tap_with_control(rig, SDL_SCANCODE_Y);
    tap_with_control(rig, SDL_SCANCODE_S);
    assert_false(az_open_map_is_unsaved(map));
}

RIG_TEST(a_faulty_key_and_a_faulty_object_are_removed_by_a_click_each)
{
    Rig *rig = *state;
    const AzOpenMap *map = edit_broken(rig, TWO_FAULTS);
    click_label(rig, "Remove \"color\"");
    assert_true(az_open_map_is_broken(map));
    click_label(rig, "Remove all of it");
    assert_false(az_open_map_is_broken(map));
    expect_in_text(map, "{'objectType': 'Key', 'at': [1, 0]}]");
}

RIG_TEST(an_empty_file_opens_and_no_key_or_click_needs_a_world)
{
    Rig *rig = *state;
    const AzOpenMap *map = edit_broken(rig, "");
    for (int key = SDL_SCANCODE_A; key <= SDL_SCANCODE_0; key++) {
        tap_key(rig, (SDL_Scancode)key);
    }
    tap_key(rig, SDL_SCANCODE_F2);
    tap_with_control(rig, SDL_SCANCODE_V);
    assert_true(az_open_map_is_broken(map));
    assert_false(az_open_map_is_unsaved(map));
}

RIG_TEST(a_step_that_leaves_the_map_broken_can_be_undone_and_redone)
{
    Rig *rig = *state;
    const AzOpenMap *map = edit_broken(rig, TWO_FAULTS);
    click_label(rig, "Remove \"color\"");
    tap_with_control(rig, SDL_SCANCODE_Z);
    expect_in_text(map, "'color': 'sky'");
    tap_with_control(rig, SDL_SCANCODE_Y);
    expect_in_text(map, "{'objectType': 'Key', 'at': [1, 0]}");
}

RIG_TEST(a_key_that_is_let_go_while_the_map_is_broken_does_not_fly_on)
{
    Rig *rig = *state;
    const AzOpenMap *map = edit_broken(rig, ROOM(", {'objectType': 'Gaol'}"));
    click_label(rig, "Remove all of it");
    send_key(rig, SDL_SCANCODE_UP, true);
    tap_with_control(rig, SDL_SCANCODE_Z);
    send_key(rig, SDL_SCANCODE_UP, false);
    tap_with_control(rig, SDL_SCANCODE_Y);
    run_frames(rig, 3);
    assert_false(az_open_map_is_broken(map));
    EXPECT_NEAR(map->eye.frame.p.y, 0, 1e-9);
}

RIG_TEST(escape_that_is_held_down_only_stops_the_typing)
{
    Rig *rig = *state;
    edit_broken(rig, TWO_FAULTS);
    click_label(rig, "line 1");
    send_key(rig, SDL_SCANCODE_ESCAPE, true);
    SDL_Keysym escape = {.scancode = SDL_SCANCODE_ESCAPE, .sym = SDLK_ESCAPE};
    az_app_handle(&rig->app, &(SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym = escape}});
    run_frames(rig, 3);
    assert_non_null(rig_editor(rig));
    assert_false(rig_workspace(rig)->mending.is_typing);
}
