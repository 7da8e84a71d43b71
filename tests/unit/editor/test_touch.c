// The editor, by touch.
#include "support/touch_rig.h"

#include "editor/layout.h"
#include "editor/workspace.h"

static const Screen TABLET = {1080, 810, 2};

static const AzWorkspace *open_room(Rig *rig, Screen screen)
{
    write_map(rig, "{'title': 'Old', 'spaces': [{'kind': 'floor', 'size': [8, 8]}],"
                   " 'objects': [{'objectType': 'Player'}, {'objectType': 'Goal', 'at': [2, 0]}]}");
    rig_edit(rig, path_in(&rig->folder, "map.json").text);
    use_touch_screen(rig, screen);
    return az_editor_workspace(rig_editor(rig));
}

static AzVec2 pixel_of(const AzWorkspace *workspace, double x, double y)
{
    return az_view_point(&workspace->viewport.scene.view, (AzVec2){x, y});
}

static AzVec2 place_of_goal(const AzWorkspace *workspace)
{
    return az_xy(az_workspace_level(workspace)->objects.items[1].pose.frame.p);
}

static void choose_in_toolbar(Rig *rig, const char *label)
{
    scroll_and_tap(rig, az_rect_middle(az_editor_layout(&rig->app.ui).toolbar), label);
}

RIG_TEST(one_finger_moves_a_thing_and_the_toolbar_scrolls_to_undo_that)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = open_room(rig, TABLET);
    drag_finger(rig, pixel_of(workspace, 2, 0), pixel_of(workspace, 2, 2));
    run_frames(rig, 2);
    EXPECT_NEAR(place_of_goal(workspace).y, 2, 0.01);
    choose_in_toolbar(rig, "Undo");
    EXPECT_NEAR(place_of_goal(workspace).y, 0, 0.01);
}

RIG_TEST(a_drag_ends_where_it_is_interrupted)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = open_room(rig, TABLET);
    send_finger(rig, SDL_FINGERDOWN, 0, pixel_of(workspace, 2, 0));
    send_finger(rig, SDL_FINGERMOTION, 0, pixel_of(workspace, 2, 2));
    run_frames(rig, 3);
    interrupt_fingers(rig, 0);
    run_frames(rig, 2);
    assert_true(az_editor_is_unsaved(rig_editor(rig)));
    EXPECT_NEAR(place_of_goal(workspace).y, 2, 0.01);
}

RIG_TEST(two_fingers_fly_and_zoom_and_change_nothing)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = open_room(rig, TABLET);
    double zoom = workspace->camera.zoom;
    send_finger(rig, SDL_FINGERDOWN, 0, pixel_of(workspace, 2, 0));
    send_finger(rig, SDL_FINGERDOWN, 1, pixel_of(workspace, 0, 0));
    send_finger(rig, SDL_FINGERMOTION, 0, pixel_of(workspace, 3, 0));
    send_finger(rig, SDL_FINGERUP, 0, pixel_of(workspace, 3, 0));
    send_finger(rig, SDL_FINGERUP, 1, pixel_of(workspace, 0, 0));
    run_frames(rig, 3);
    EXPECT_NEAR(workspace->camera.zoom, 1.5 * zoom, 0.01);
    EXPECT_NEAR(workspace->map.eye.frame.p.x, -0.5, 0.01);
    assert_int_equal(workspace->selection.item.kind, AZ_ITEM_MAP);
    assert_false(az_editor_is_unsaved(rig_editor(rig)));
}

RIG_TEST(on_a_phone_a_field_is_typed_and_the_arrow_leaves_by_way_of_saving)
{
    static const char *const labels[] = {"title =", "n", "Aa", "!", "OK", "Back", "Save"};
    Rig *rig = *state;
    open_room(rig, UPRIGHT_PHONE);
    for (int i = 0; i < AZ_COUNT(labels); i++) {
        tap_label(rig, labels[i]);
        run_frames(rig, 1);
    }
    assert_null(rig_editor(rig));
    drop_file(rig, path_in(&rig->folder, "map.json").text);
    EXPECT_TITLE(rig, "n! - Azimuth");
}

RIG_TEST(every_tool_has_buttons_that_fit_a_finger)
{
    static const Screen screens[] = {{360, 640, 1}, {844, 390, 1}, {810, 1080, 1}};
    Rig *rig = *state;
    open_room(rig, TABLET);
    for (SDL_Scancode key = SDL_SCANCODE_1; key <= SDL_SCANCODE_0; key++) {
        send_key(rig, key, true);
        for (int i = 0; i < AZ_COUNT(screens); i++) {
            use_touch_screen(rig, screens[i]);
            EXPECT_AT_MOST(6, expect_targets_fit(rig, SDL_GetScancodeName(key)));
        }
    }
}

static void lose_focus(Rig *rig)
{
    az_app_handle(&rig->app,
                  &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

static void turn_screen(Rig *rig)
{
    use_touch_screen(rig, (Screen){TABLET.height, TABLET.width, TABLET.density});
}

RIG_TEST(a_drag_ends_where_it_is_if_the_focus_goes_or_the_screen_turns)
{
    void (*const interruptions[])(Rig *) = {lose_focus, turn_screen};
    Rig *rig = *state;
    const AzWorkspace *workspace = open_room(rig, TABLET);
    for (int i = 0; i < AZ_COUNT(interruptions); i++) {
        send_finger(rig, SDL_FINGERDOWN, i, pixel_of(workspace, 2, i));
        send_finger(rig, SDL_FINGERMOTION, i, pixel_of(workspace, 2, i + 1));
        run_frames(rig, 3);
        assert_int_equal(workspace->map.changes.done, i);
        interruptions[i](rig);
        run_frames(rig, 2);
        assert_int_equal(workspace->map.changes.done, i + 1);
        EXPECT_NEAR(place_of_goal(workspace).y, i + 1, 0.01);
    }
}
