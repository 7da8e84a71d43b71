// The editor as the mouse and keys work it.
#include "support/edits.h"
#include "support/rig.h"

#include "app/editing.h"
#include "base/system.h"
#include "editor/panels.h"
#include "game/replay_file.h"
#include "ui/labels.h"

#define ROOM(objects)                                                                              \
    "{'view': {'radius': 4}, 'patches': [{'rect': [5, 5]}], 'objects': [{'objectType': "           \
    "'Player'}" objects "]}"

static void write_map(const Rig *rig, const char *text)
{
    AzBytes bytes = quoted(text);
    write_text(&rig->folder, "map.json", bytes.data);
    free(bytes.data);
}

// Plays the map, and goes from there into the editor.
static AzEditor *edit(Rig *rig, const char *text)
{
    write_map(rig, text);
    drop_file(rig, path_in(&rig->folder, "map.json").text);
    tap_key(rig, SDL_SCANCODE_F2);
    EXPECT_TITLE(rig, "map.json (editing) - Azimuth");
    return rig->app.editor;
}

static AzVec2 seen(const Rig *rig, double x, double y)
{
    return az_view_point(&rig->app.editor->scene.view, (AzVec2){x, y});
}

static void drag(Rig *rig, AzVec2 from, AzVec2 to)
{
    move_pointer(rig, from);
    send_button(rig, SDL_BUTTON_LEFT, true);
    move_pointer(rig, az_scale2(az_add2(from, to), 0.5));
    move_pointer(rig, to);
    send_button(rig, SDL_BUTTON_LEFT, false);
}

static void tap_with_control(Rig *rig, SDL_Scancode key)
{
    SDL_SetModState(KMOD_LCTRL);
    tap_key(rig, key);
    SDL_SetModState(KMOD_NONE);
}

static void type(Rig *rig, const char *text)
{
    SDL_Event event = {.text = {SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    az_app_handle(&rig->app, &event);
    run_frames(rig, 1);
}

static void retitle(Rig *rig, const char *title)
{
    tap_key(rig, SDL_SCANCODE_TAB);
    type(rig, title);
    tap_key(rig, SDL_SCANCODE_RETURN);
}

RIG_TEST(a_mirrored_image_is_dragged_over_a_seam_as_one_step)
{
    Rig *rig = *state;
    AzEditor *editor = edit(
        rig, "{'view': {'radius': 4}, 'spaces': [{'kind': 'klein', 'size': [3, 4]}], 'objects': "
             "[{'objectType': 'Player'}, {'objectType': 'Key', 'at': [-0.50, 1.0]}]}");
    drag(rig, seen(rig, 2.5, -1), seen(rig, 0.8, -1));
    expect_in_text(&editor->work, "'at': [0.8, -1]}");
    assert_int_equal(editor->work.changes.steps.count, 1);
    tap_with_control(rig, SDL_SCANCODE_D);
    tap_key(rig, SDL_SCANCODE_E);
    expect_in_text(&editor->work, "{'objectType': 'Key', 'at': [1.5, -1], 'angle': 345}");
    for (int i = 0; i < 3; i++) {
        tap_with_control(rig, SDL_SCANCODE_Z);
    }
    assert_false(az_open_map_is_unsaved(&editor->work));
}

RIG_TEST(an_image_thinner_than_a_pixel_can_be_selected)
{
    Rig *rig = *state;
    AzEditor *editor = edit(
        rig,
        "{'view': {'radius': 6}, 'spaces': [{'kind': 'disc', 'radius': 5.5, 'curvature': -1}], "
        "'objects': [{'objectType': 'Player'}, {'objectType': 'Goal', 'at': [4, 3]}]}");
    click_at(rig, az_add2(seen(rig, 4, 3), (AzVec2){-2, -3}));
    assert_true(az_item_is(editor->selected, (AzItem){AZ_ITEM_OBJECT, 1}));
}

RIG_TEST(a_wall_is_drawn_as_it_is_seen_and_the_eye_flies_through_it)
{
    Rig *rig = *state;
    AzEditor *editor = edit(rig, "{'view': {'radius': 4}, 'spaces': [{'kind': 'torus', 'size': [3, "
                                 "3]}], 'objects': [{'objectType': 'Player'}]}");
    tap_key(rig, SDL_SCANCODE_3);
    click_at(rig, seen(rig, 0.7, -1));
    click_at(rig, seen(rig, 0.72, 1));
    expect_in_text(&editor->work, "{'start': [0.7, -1], 'go': [[90, 2]]}");
    tap_key(rig, SDL_SCANCODE_1);
    drag(rig, seen(rig, 0.68, 1), seen(rig, 0.7, 0.3));
    expect_in_text(&editor->work, "{'start': [0.7, -1], 'go': [[90, 1.3]]}");
    send_key(rig, SDL_SCANCODE_D, true);
    run_frames(rig, 15);
    assert_true(editor->work.eye.frame.p.x > 1);
}

RIG_TEST(two_links_are_drawn_equal_and_lead_to_each_other)
{
    Rig *rig = *state;
    AzEditor *editor = edit(rig, ROOM(""));
    editor->options[AZ_OPTION_ONE_SIDED] = true;
    tap_key(rig, SDL_SCANCODE_4);
    const double ends[][2] = {{1, -0.5}, {1, 0.5}, {0.5, -1}, {-1.5, -1}};
    for (int i = 0; i < AZ_COUNT(ends); i++) {
        click_at(rig, seen(rig, ends[i][0], ends[i][1]));
    }
    AzPose pose = editor->work.eye;
    assert_int_equal(
        az_walk_by(&az_editor_level(editor)->world, &pose, (AzVec2){1.5, 0}, AZ_BLOCKS_ALL)
            .crossings,
        1);
    EXPECT_NEAR(pose.frame.p.x, 0, 1e-9);
    EXPECT_NEAR(pose.frame.p.y, -0.5, 1e-9);
}

RIG_TEST(a_doorway_is_drawn_between_two_unsewn_patches_and_is_then_edited_as_one)
{
    Rig *rig = *state;
    AzEditor *editor = edit(rig, "{'view': {'radius': 4}, 'patches': [{'rect': [5, 5]}, {'rect': "
                                 "[5, 5]}], 'objects': [{'objectType': 'Player', 'patch': 0}]}");
    AzRect panel = az_editor_layout(&rig->app.ui).panel;
    tap_key(rig, SDL_SCANCODE_4);
    for (int patch = 1; patch >= 0; patch--) {
        click_at(rig, seen(rig, 1, -1));
        click_at(rig, seen(rig, 1, 1));
        tap_key(rig, SDL_SCANCODE_8);
        click_at(rig, (AzVec2){panel.x + 9, panel.y + (5.5 + patch) * 27 * rig->app.ui.scale});
    }
    AzPose pose = editor->work.eye;
    az_walk_by(&az_editor_level(editor)->world, &pose, (AzVec2){2, 0}, AZ_BLOCKS_ALL);
    assert_int_equal(pose.patch, 1);
    EXPECT_FRAME(pose.frame, az_frame_advance(0, AZ_FRAME_ORIGIN, 2), 1e-9);

    drag(rig, seen(rig, 1.05, 0.3), seen(rig, 1.55, 0.3));
    expect_in_text(&editor->work, "'left': [1.5, 1], 'right': [1.5, -1], 'dest': [1, 'link']");
    expect_in_text(&editor->work, "'left': [1.5, -1], 'right': [1.5, 1], 'dest': [1, 'link2']");
    tap_key(rig, SDL_SCANCODE_Q);
    assert_int_equal(editor->work.changes.done, 3);
    assert_true(set_field(&editor->work, editor->selected, "mirror", "true"));
    AZ_EACH (const AzLink, link, az_editor_level(editor)->world.links) {
        assert_true(link->mirror);
    }
    tap_key(rig, SDL_SCANCODE_DELETE);
    assert_int_equal(az_editor_level(editor)->world.links.count, 0);
}

RIG_TEST(the_list_leads_to_a_patch_that_is_sewn_to_nothing)
{
    Rig *rig = *state;
    AzEditor *editor = edit(rig, "{'patches': [{'rect': [2, 2]}, {'rect': [3, 3]}], 'objects': "
                                 "[{'objectType': 'Player', 'patch': 0}]}");
    tap_key(rig, SDL_SCANCODE_8);
    AzRect panel = az_editor_layout(&rig->app.ui).panel;
    click_at(rig, (AzVec2){panel.x + 9, panel.y + 6.5 * 27 * rig->app.ui.scale});
    assert_int_equal(editor->work.eye.patch, 1);
    tap_key(rig, SDL_SCANCODE_F2);
    assert_int_equal(object_of(rig->app.table.game, 0)->pose.patch, 1);
}

RIG_TEST(only_a_win_is_recorded_as_the_solution)
{
    Rig *rig = *state;
    AzEditor *editor = edit(rig, ROOM(", {'objectType': 'Goal', 'at': [1, 0]}"));
    Path path = path_in(&rig->folder, "map.solution.json");
    for (int frames = 2; frames < 40; frames += 30) {
        assert_int_equal(az_system_kind_of(path.text), AZ_PATH_MISSING);
        tap_key(rig, SDL_SCANCODE_F6);
        send_key(rig, SDL_SCANCODE_D, true);
        run_frames(rig, frames);
        tap_key(rig, SDL_SCANCODE_F2);
    }
    EXPECT_CONTAINS(editor->message.text, path.text);
    assert_int_equal(rig->app.progress.solved.count, 0);
    tap_with_control(rig, SDL_SCANCODE_S);
    assert_false(editor->message_is_bad);
    drag(rig, seen(rig, 1, 0), seen(rig, 1, 2));
    tap_with_control(rig, SDL_SCANCODE_S);
    EXPECT_CONTAINS(editor->message.text, "no longer wins");
}

RIG_TEST(the_file_is_followed_until_there_is_work_to_lose_and_then_it_is_asked_about)
{
    Rig *rig = *state;
    AzEditor *editor = edit(rig, ROOM(""));
    write_map(rig, "{'oops'");
    run_frames(rig, 10);
    EXPECT_CONTAINS(editor->message.text, "map.json:1: expected ':'");
    write_map(rig, "// First\n" ROOM(""));
    run_frames(rig, 10);
    expect_in_text(&editor->work, "// First");

    retitle(rig, "Mine %s");
    write_map(rig, "// Second\n" ROOM(""));
    run_frames(rig, 10);
    tap_with_control(rig, SDL_SCANCODE_S);
    assert_int_equal(editor->question, AZ_ASK_CHANGED);
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    assert_true(az_map_file_has_changed(&editor->work.source));
    tap_with_control(rig, SDL_SCANCODE_S);
    tap_key(rig, SDL_SCANCODE_DOWN);
    tap_key(rig, SDL_SCANCODE_RETURN);
    expect_text(&rig->folder, "map.json", az_open_map_text(&editor->work));
    expect_in_text(&editor->work, "'title': 'Mine %s'");
}

RIG_TEST(no_way_out_loses_unsaved_work_without_asking)
{
    Rig *rig = *state;
    AzEditor *editor = edit(rig, ROOM(""));
    retitle(rig, "Mine");
    drop_file(rig, SOURCE_FOLDER "/maps/levels/outside.json");
    tap_key(rig, SDL_SCANCODE_F2);
    EXPECT_TITLE(rig, "Mine - Azimuth");
    az_app_handle(&rig->app, &(SDL_Event){SDL_QUIT});
    assert_false(rig->app.quit);
    assert_int_equal(editor->question, AZ_ASK_UNSAVED);
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    tap_key(rig, SDL_SCANCODE_DOWN);
    tap_key(rig, SDL_SCANCODE_RETURN);
    EXPECT_TITLE(rig, "map.json - Azimuth");
    tap_key(rig, SDL_SCANCODE_F2);
    assert_int_equal(rig->app.editor->question, AZ_ASK_NOTHING);
}

RIG_TEST(a_map_that_cannot_be_saved_is_copied_among_the_players_own)
{
    Rig *rig = *state;
    AzEditor *editor = edit(rig, ROOM(""));
    retitle(rig, "Mine");
    free(editor->work.source.path);
    editor->work.source.path = az_text_copy(path_in(&rig->folder, "gone/map.json").text);
    tap_with_control(rig, SDL_SCANCODE_S);
    assert_int_equal(editor->question, AZ_ASK_COPY);
    tap_key(rig, SDL_SCANCODE_RETURN);
    expect_text(&rig->folder, "maps/map.json", az_open_map_text(&editor->work));
}

static void fidget(Rig *rig, Random *random)
{
    static const SDL_Scancode keys[] = {SDL_SCANCODE_Q,       SDL_SCANCODE_F,   SDL_SCANCODE_X,
                                        SDL_SCANCODE_G,       SDL_SCANCODE_TAB, SDL_SCANCODE_RETURN,
                                        SDL_SCANCODE_DELETE,  SDL_SCANCODE_W,   SDL_SCANCODE_A,
                                        SDL_SCANCODE_PAGEDOWN};
    AzVec2 anywhere = {random_between(random, 100, 480), random_between(random, 0, 200)};
    AzVec2 way = az_scale2(random_direction(random), random_between(random, 0, 3));
    SDL_Scancode key = keys[random_index(random, AZ_COUNT(keys))];
    switch (random_index(random, 8)) {
    case 0:
        tap_key(rig, SDL_SCANCODE_1 + random_index(random, AZ_TOOL_COUNT));
        break;
    case 1:
        send_key(rig, key, true);
        type(rig, "2");
        send_key(rig, key, false);
        break;
    case 2:
        tap_with_control(rig, random_index(random, 2) ? SDL_SCANCODE_Z : SDL_SCANCODE_D);
        break;
    case 3:
        drag(rig, seen(rig, way.x, way.y), anywhere);
        break;
    case 4:
        click_at(rig, (AzVec2){350 + anywhere.x / 4, anywhere.y});
        break;
    default:
        click_at(rig, seen(rig, way.x, way.y));
    }
    if (rig->app.editor->typing != AZ_NONE && random_index(random, 2)) {
        tap_key(rig, SDL_SCANCODE_ESCAPE);
    }
}

RIG_TEST(random_clicks_and_keys_never_crash_and_undo_to_the_file)
{
    Rig *rig = *state;
    AzStrings paths = shipped_maps();
    int steps = 0;
    for (int seed = 0; seed < cases(4); seed++) {
        Random random = {(uint64_t)seed};
        AzError error;
        assert_true(
            az_editing_open(&rig->app, paths.items[random_index(&random, paths.count)], &error));
        run_frames(rig, 1);
        for (int i = 0; i < 100; i++) {
            fidget(rig, &random);
        }
        AzOpenMap *work = &rig->app.editor->work;
        while (az_open_map_step(work, -1)) {
            steps++;
        }
        assert_true(az_editing_close(&rig->app));
    }
    assert_true(steps > 10);
    az_strings_release(&paths);
}
