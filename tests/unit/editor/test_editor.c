// The editor's tools, as the mouse and keys work them.
#include "support/editor_rig.h"
#include "support/play_rig.h"

#include "editor/layout.h"
#include "editor/toolbox.h"

RIG_TEST(a_mirrored_image_is_dragged_over_a_seam_as_one_step)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(
        rig, "{'view': {'radius': 4}, 'spaces': [{'kind': 'klein', 'size': [3, 4]}], 'objects': "
             "[{'objectType': 'Player'}, {'objectType': 'Key', 'at': [-0.50, 1.0]}]}");
    drag_between(rig, seen_at(rig, 2.5, -1), seen_at(rig, 0.8, -1));
    expect_in_text(&workspace->map, "'at': [0.8, -1]}");
    assert_int_equal(workspace->map.changes.steps.count, 1);
    tap_with_control(rig, SDL_SCANCODE_D);
    tap_key(rig, SDL_SCANCODE_E);
    expect_in_text(&workspace->map, "{'objectType': 'Key', 'at': [1.5, -1], 'angle': 345}");
    for (int i = 0; i < 3; i++) {
        tap_with_control(rig, SDL_SCANCODE_Z);
    }
    assert_false(az_open_map_is_unsaved(&workspace->map));
}

RIG_TEST(an_image_thinner_than_a_pixel_can_be_selected)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(
        rig,
        "{'view': {'radius': 6}, 'spaces': [{'kind': 'disc', 'radius': 5.5, 'curvature': -1}], "
        "'objects': [{'objectType': 'Player'}, {'objectType': 'Goal', 'at': [4, 3]}]}");
    click_at(rig, az_add2(seen_at(rig, 4, 3), (AzVec2){-2, -3}));
    assert_true(az_item_is(workspace->selection.item, (AzItem){AZ_ITEM_OBJECT, 1}));
}

RIG_TEST(a_wall_is_drawn_as_it_is_seen_and_the_eye_flies_through_it)
{
    Rig *rig = *state;
    const AzWorkspace *workspace =
        edit_text(rig, "{'view': {'radius': 4}, 'spaces': [{'kind': 'torus', 'size': [3, "
                       "3]}], 'objects': [{'objectType': 'Player'}]}");
    choose_tool(rig, "wall");
    click_at(rig, seen_at(rig, 0.7, -1));
    click_at(rig, seen_at(rig, 0.72, 1));
    expect_in_text(&workspace->map, "{'start': [0.7, -1], 'go': [[90, 2]]}");
    choose_tool(rig, "select");
    drag_between(rig, seen_at(rig, 0.68, 1), seen_at(rig, 0.7, 0.3));
    expect_in_text(&workspace->map, "{'start': [0.7, -1], 'go': [[90, 1.3]]}");
    send_key(rig, SDL_SCANCODE_D, true);
    run_frames(rig, 15);
    assert_true(workspace->map.eye.frame.p.x > 1);
}

RIG_TEST(two_links_are_drawn_equal_and_lead_to_each_other)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOM(""));
    choose_tool(rig, "link");
    choose_option(rig, "oneSided");
    const double ends[][2] = {{1, -0.5}, {1, 0.5}, {0.5, -1}, {-1.5, -1}};
    for (int i = 0; i < AZ_COUNT(ends); i++) {
        click_at(rig, seen_at(rig, ends[i][0], ends[i][1]));
    }
    AzPose pose = workspace->map.eye;
    assert_int_equal(
        az_walk_by(az_workspace_world(workspace), &pose, (AzVec2){1.5, 0}, AZ_BLOCKS_ALL).crossings,
        1);
    EXPECT_NEAR(pose.frame.p.x, 0, 1e-9);
    EXPECT_NEAR(pose.frame.p.y, -0.5, 1e-9);
}

RIG_TEST(a_doorway_is_drawn_between_two_unsewn_patches_and_is_then_edited_as_one)
{
    Rig *rig = *state;
    const AzWorkspace *workspace =
        edit_text(rig, "{'view': {'radius': 4}, 'patches': [{'rect': [5, 5]}, {'rect': "
                       "[5, 5]}], 'objects': [{'objectType': 'Player', 'patch': 0}]}");
    choose_tool(rig, "link");
    for (int patch = 1; patch >= 0; patch--) {
        click_at(rig, seen_at(rig, 1, -1));
        click_at(rig, seen_at(rig, 1, 1));
        choose_tool(rig, "patches");
        click_widget(rig, patch == 0 ? "0" : "1");
    }
    AzPose pose = workspace->map.eye;
    az_walk_by(az_workspace_world(workspace), &pose, (AzVec2){2, 0}, AZ_BLOCKS_ALL);
    assert_int_equal(pose.patch, 1);
    EXPECT_FRAME(pose.frame, az_frame_advance(0, AZ_FRAME_ORIGIN, 2), 1e-9);

    drag_between(rig, seen_at(rig, 1.05, 0.3), seen_at(rig, 1.55, 0.3));
    expect_in_text(&workspace->map, "'left': [1.5, 1], 'right': [1.5, -1], 'dest': [1, 'link']");
    expect_in_text(&workspace->map, "'left': [1.5, -1], 'right': [1.5, 1], 'dest': [1, 'link2']");
    tap_key(rig, SDL_SCANCODE_Q);
    assert_int_equal(workspace->map.changes.done, 3);
    click_widget(rig, "mirror >");
    AZ_EACH (const AzLink, link, az_workspace_world(workspace)->links) {
        assert_true(link->mirror);
    }
    tap_key(rig, SDL_SCANCODE_DELETE);
    assert_int_equal(az_workspace_world(workspace)->links.count, 0);
}

RIG_TEST(the_list_leads_to_a_patch_that_is_sewn_to_nothing)
{
    Rig *rig = *state;
    const AzWorkspace *workspace =
        edit_text(rig, "{'patches': [{'rect': [2, 2]}, {'rect': [3, 3]}], 'objects': "
                       "[{'objectType': 'Player', 'patch': 0}]}");
    choose_tool(rig, "patches");
    click_widget(rig, "1");
    assert_int_equal(workspace->map.eye.patch, 1);
    tap_key(rig, SDL_SCANCODE_F2);
    assert_int_equal(object_of(rig_game(rig), 0)->pose.patch, 1);
}

RIG_TEST(each_tool_keeps_its_options_and_escape_drops_its_clicks)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOM(""));
    choose_tool(rig, "wall");
    choose_option(rig, "glass");
    choose_tool(rig, "place");
    click_widget(rig, "Socket");
    click_at(rig, seen_at(rig, -1, 1));
    expect_in_text(&workspace->map, "'objectType': 'Socket', 'at': [-1, 1]");
    choose_tool(rig, "wall");
    click_at(rig, seen_at(rig, -2, -2));
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    click_at(rig, seen_at(rig, 1, -1));
    click_at(rig, seen_at(rig, 1, 1));
    expect_in_text(&workspace->map, "{'start': [1, -1], 'go': [[90, 2]], 'glass': true}");
}

RIG_TEST(a_painted_plate_is_wired_to_a_door)
{
    Rig *rig = *state;
    const AzWorkspace *workspace =
        edit_text(rig, "{'view': {'radius': 4}, 'spaces': [{'kind': 'board', 'rows': ['@*--']}], "
                       "'objects': [{'objectType': 'Door', 'start': [1, -0.5], 'go': [[90, 1]]}]}");
    choose_tool(rig, "wire");
    click_at(rig, seen_at(rig, 1, 0));
    click_at(rig, seen_at(rig, 2.48, 0));
    expect_in_text(&workspace->map, "['@$--']");
    expect_in_text(&workspace->map, "'open': {'all': ['plate']}");
    expect_in_text(&workspace->map, "{'name': 'plate', 'objectType': 'Plate', 'at': [-0.5, 0]}");
}

RIG_TEST(every_tool_has_a_name_and_advice)
{
    Rig *rig = *state;
    const AzWords *words = rig->app.ui.words;
    for (int i = 0; i < az_tool_count(); i++) {
        const char *name = az_tool(i)->name;
        AzPhrase advice = az_phrase("{}0", name);
        assert_string_not_equal(az_word(words, "tool", name), name);
        assert_string_not_equal(az_word(words, "advice", advice.text), advice.text);
    }
}

static AzVec2 random_pixel(AzRect area, Random *random)
{
    double x = random_between(random, area.x, area.x + area.width);
    return (AzVec2){x, random_between(random, area.y, area.y + area.height)};
}

// It keeps off the toolbar, whose buttons would save a shipped map or leave the editor.
static void fidget(Rig *rig, Random *random)
{
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_Q,   SDL_SCANCODE_F,        SDL_SCANCODE_X,      SDL_SCANCODE_G,
        SDL_SCANCODE_TAB, SDL_SCANCODE_RETURN,   SDL_SCANCODE_DELETE, SDL_SCANCODE_W,
        SDL_SCANCODE_A,   SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_M,      SDL_SCANCODE_H,
        SDL_SCANCODE_O};
    AzEditorLayout layout = az_editor_layout(&rig->app.ui);
    AzVec2 way = az_scale2(random_direction(random), random_between(random, 0, 3));
    SDL_Scancode key = keys[random_index(random, AZ_COUNT(keys))];
    switch (random_index(random, 8)) {
    case 0:
        tap_key(rig, SDL_SCANCODE_1 + random_index(random, 10));
        break;
    case 1:
        send_key(rig, key, true);
        type_text(rig, "2");
        send_key(rig, key, false);
        break;
    case 2:
        tap_with_control(rig, random_index(random, 2) ? SDL_SCANCODE_Z : SDL_SCANCODE_D);
        break;
    case 3:
        drag_between(rig, seen_at(rig, way.x, way.y), random_pixel(layout.world, random));
        break;
    case 4:
        click_at(rig, random_pixel(layout.panel, random));
        break;
    default:
        click_at(rig, seen_at(rig, way.x, way.y));
    }
    if (az_selection_is_typing(&rig_workspace(rig)->selection) && random_index(random, 2)) {
        tap_key(rig, SDL_SCANCODE_ESCAPE);
    }
}

RIG_TEST(random_clicks_and_keys_never_crash_and_undo_to_the_file)
{
    Rig *rig = *state;
    AzStrings paths = shipped_maps();
    int steps = 0;
    for (int seed = 0; seed < cases(2); seed++) {
        Random random = {(uint64_t)seed};
        rig_edit(rig, paths.items[random_index(&random, paths.count)]);
        run_frames(rig, 1);
        for (int i = 0; i < 100; i++) {
            fidget(rig, &random);
        }
        const AzWorkspace *workspace = rig_workspace(rig);
        if (az_selection_is_typing(&workspace->selection)) {
            tap_key(rig, SDL_SCANCODE_ESCAPE);
        }
        for (int left = workspace->map.changes.done; left > 0; left--) {
            tap_with_control(rig, SDL_SCANCODE_Z);
            steps++;
        }
        assert_false(az_editor_is_unsaved(rig_editor(rig)));
        rig_close_editor(rig);
    }
    assert_true(steps > 4);
    az_strings_release(&paths);
}

RIG_TEST(no_notice_covers_the_help_line)
{
    Rig *rig = *state;
    edit_text(rig, ROOM(""));
    AzRect help = az_editor_layout(&rig->app.ui).status;
    AzRect all = {0, 0, rig->target.width, rig->target.height};
    uint64_t plain_help = hash_of_picture(rig, help);
    az_app_show_news(&rig->app, "This is a copy");
    for (int i = 0; i < 2; i++) {
        uint64_t before = hash_of_picture(rig, all);
        run_frames(rig, 1);
        assert_int_not_equal(hash_of_picture(rig, all), before);
        assert_int_equal(hash_of_picture(rig, help), plain_help);
        az_app_show_error(&rig->app, "Something failed");
    }
}
