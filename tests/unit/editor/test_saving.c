// Saving, leaving and reloading, as the editor's user meets them.
#include "support/editor_rig.h"

#include "base/system.h"
#include "editor/recording.h"

#define GOAL ", {'objectType': 'Goal', 'at': [1, 0]}"
#define PICTURE(color)                                                                             \
    "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><rect width='8' height='8' "     \
    "fill='" color "'/></svg>"
#define ROOM_WITH_PICTURE ROOM(", {'objectType': 'Decal', 'at': [1, 1], 'texture': 'art/mine'}")

/// Long enough for a file's change to settle, or for a walk to the goal.
#define SETTLING_FRAMES 10
#define WINNING_FRAMES 32

static bool exists(const Rig *rig, const char *name)
{
    return az_system_kind_of(path_in(&rig->folder, name).text) != AZ_PATH_MISSING;
}

static void record_walk(Rig *rig, SDL_Scancode key, int frames)
{
    tap_key(rig, SDL_SCANCODE_F6);
    send_key(rig, key, true);
    run_frames(rig, frames);
    send_key(rig, key, false);
    tap_key(rig, SDL_SCANCODE_F2);
    run_frames(rig, 1);
}

static void close_window(Rig *rig)
{
    az_app_handle(&rig->app, &(SDL_Event){.type = SDL_QUIT});
    run_frames(rig, 1);
}

static void write_picture(const Rig *rig, const char *folder, const char *name, const char *text)
{
    az_system_make_folder(path_in(&rig->folder, folder).text);
    write_quoted(rig, name, text);
}

RIG_TEST(only_a_win_is_recorded_as_the_solution)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOM(GOAL));
    record_walk(rig, SDL_SCANCODE_D, 2);
    assert_false(exists(rig, "map.solution.json"));
    record_walk(rig, SDL_SCANCODE_D, WINNING_FRAMES);
    assert_true(exists(rig, "map.solution.json"));
    EXPECT_CONTAINS(workspace->status.message.text, "map.solution.json");
    assert_int_equal(rig->app.progress.solved.count, 0);
    tap_with_control(rig, SDL_SCANCODE_S);
    assert_false(workspace->status.is_warning);
    drag_between(rig, seen_at(rig, 1, 0), seen_at(rig, 1, 2));
    tap_with_control(rig, SDL_SCANCODE_S);
    EXPECT_CONTAINS(workspace->status.message.text, "no longer wins");
}

// Records a solution, moves the goal to the other side, and wins that too.
static const AzWorkspace *win_saved_and_unsaved(Rig *rig)
{
    const AzWorkspace *workspace = edit_text(rig, ROOM(GOAL));
    record_walk(rig, SDL_SCANCODE_D, WINNING_FRAMES);
    drag_between(rig, seen_at(rig, 1, 0), seen_at(rig, -1, 0));
    record_walk(rig, SDL_SCANCODE_A, WINNING_FRAMES);
    assert_false(workspace->status.is_warning);
    return workspace;
}

RIG_TEST(a_win_of_unsaved_work_is_discarded_with_it)
{
    Rig *rig = *state;
    win_saved_and_unsaved(rig);
    tap_key(rig, SDL_SCANCODE_ESCAPE); // The first lets go of the selection.
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    click_widget(rig, az_word(rig->app.ui.words, "answer", "discard"));
    tap_key(rig, SDL_SCANCODE_F2);
    assert_true(exists(rig, "map.solution.json"));
    expect_in_text(&rig_workspace(rig)->map, "'at': [1, 0]");
    assert_false(az_recording_loses(&rig_workspace(rig)->map));
}

RIG_TEST(a_win_of_unsaved_work_is_saved_only_with_a_map_that_it_solves)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = win_saved_and_unsaved(rig);
    tap_with_control(rig, SDL_SCANCODE_Z);
    tap_with_control(rig, SDL_SCANCODE_S);
    assert_false(az_recording_loses(&workspace->map));
    tap_with_control(rig, SDL_SCANCODE_Y);
    assert_true(az_recording_loses(&workspace->map));
    tap_with_control(rig, SDL_SCANCODE_S);
    assert_false(az_recording_loses(&workspace->map));
}

RIG_TEST(saving_tells_of_a_win_that_later_changes_have_spoiled)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOM(GOAL));
    set_title(rig, "Mine");
    record_walk(rig, SDL_SCANCODE_D, WINNING_FRAMES);
    drag_between(rig, seen_at(rig, 1, 0), seen_at(rig, -1, 0));
    tap_with_control(rig, SDL_SCANCODE_S);
    EXPECT_CONTAINS(workspace->status.message.text, "no longer wins");
    assert_false(exists(rig, "map.solution.json"));
}

RIG_TEST(the_file_is_followed_until_there_is_work_to_lose_and_then_it_is_asked_about)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOM(""));
    write_quoted(rig, "map.json", "{'oops'");
    run_frames(rig, SETTLING_FRAMES);
    EXPECT_CONTAINS(workspace->status.message.text, "map.json:1: expected ':'");
    write_quoted(rig, "map.json", "// First\n" ROOM(""));
    run_frames(rig, SETTLING_FRAMES);
    expect_in_text(&workspace->map, "// First");

    set_title(rig, "Mine %s");
    write_quoted(rig, "map.json", "// Second\n" ROOM(""));
    run_frames(rig, SETTLING_FRAMES);
    tap_with_control(rig, SDL_SCANCODE_S);
    assert_int_equal(workspace->dialog.kind, AZ_DIALOG_FILE_CHANGED);
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    assert_true(az_map_file_has_changed(&workspace->map.file));
    tap_with_control(rig, SDL_SCANCODE_S);
    tap_key(rig, SDL_SCANCODE_DOWN);
    tap_key(rig, SDL_SCANCODE_RETURN);
    expect_text(&rig->folder, "map.json", az_open_map_text(&workspace->map));
    expect_in_text(&workspace->map, "'title': 'Mine %s'");
}

RIG_TEST(a_picture_that_changes_is_loaded_again)
{
    Rig *rig = *state;
    write_picture(rig, "art", "art/mine.svg", PICTURE("red"));
    const AzWorkspace *workspace = edit_text(rig, ROOM_WITH_PICTURE);
    unsigned before = workspace->viewport.pictures.texture;
    run_frames(rig, SETTLING_FRAMES);
    assert_int_equal(workspace->viewport.pictures.texture, before);
    write_quoted(rig, "art/mine.svg", PICTURE("green"));
    run_frames(rig, SETTLING_FRAMES);
    assert_int_not_equal(workspace->viewport.pictures.texture, before);
}

RIG_TEST(no_way_out_loses_unsaved_work_without_asking)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOM(""));
    set_title(rig, "Mine");
    drop_file(rig, SOURCE_FOLDER "/maps/levels/outside.json");
    tap_key(rig, SDL_SCANCODE_F2);
    EXPECT_TITLE(rig, "Mine - Azimuth");
    close_window(rig);
    assert_false(rig->app.quit);
    assert_int_equal(workspace->dialog.kind, AZ_DIALOG_UNSAVED);
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    tap_key(rig, SDL_SCANCODE_DOWN);
    tap_key(rig, SDL_SCANCODE_RETURN);
    EXPECT_TITLE(rig, "map.json - Azimuth");
    tap_key(rig, SDL_SCANCODE_F2);
    assert_int_equal(rig_workspace(rig)->dialog.kind, AZ_DIALOG_NONE);
}

RIG_TEST(closing_while_typing_asks_and_saves_what_was_typed)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOM(""));
    tap_key(rig, SDL_SCANCODE_TAB);
    type_text(rig, "Half typed");
    drop_file(rig, SOURCE_FOLDER "/maps/levels/outside.json");
    EXPECT_TITLE(rig, "map.json (editing) - Azimuth");
    close_window(rig);
    assert_false(rig->app.quit);
    expect_in_text(&workspace->map, "Half typed");
    char *text = az_text_copy(az_open_map_text(&workspace->map));
    tap_key(rig, SDL_SCANCODE_RETURN);
    assert_true(rig->app.quit);
    expect_text(&rig->folder, "map.json", text);
    free(text);
}

RIG_TEST(closing_while_typing_what_is_refused_asks_and_keeps_it_to_be_mended)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOM(GOAL));
    click_at(rig, seen_at(rig, 1, 0));
    click_widget(rig, "radius =");
    type_text(rig, "wide");
    close_window(rig);
    assert_int_equal(workspace->dialog.kind, AZ_DIALOG_UNSAVED);
    tap_key(rig, SDL_SCANCODE_RETURN);
    assert_false(rig->app.quit);
    assert_true(az_selection_is_typing(&workspace->selection));
    assert_string_equal(workspace->selection.entry.text.items, "wide");
}

// A folder takes the map's place, which not even the superuser can write over.
static const AzWorkspace *save_copy_of_room_with_picture(Rig *rig)
{
    write_picture(rig, "art", "art/mine.svg", PICTURE("red"));
    const AzWorkspace *workspace = edit_text(rig, ROOM_WITH_PICTURE);
    set_title(rig, "Mine");
    Path path = path_in(&rig->folder, "map.json");
    remove(path.text);
    az_system_make_folder(path.text);
    tap_with_control(rig, SDL_SCANCODE_S);
    click_widget(rig, az_word(rig->app.ui.words, "answer", "overwrite"));
    assert_int_equal(workspace->dialog.kind, AZ_DIALOG_SAVE_COPY);
    tap_key(rig, SDL_SCANCODE_RETURN);
    return workspace;
}

RIG_TEST(a_map_that_cannot_be_saved_is_copied_among_the_players_own_with_its_pictures)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = save_copy_of_room_with_picture(rig);
    expect_text(&rig->folder, "maps/map.json", az_open_map_text(&workspace->map));
    assert_true(exists(rig, "maps/art/mine.svg"));
    EXPECT_TITLE(rig, "map.json (editing) - Azimuth");
    assert_false(workspace->status.is_warning);
}

RIG_TEST(a_copy_neither_replaces_nor_shows_another_picture_of_the_same_name)
{
    Rig *rig = *state;
    write_picture(rig, "maps/art", "maps/art/mine.svg", PICTURE("blue"));
    const AzWorkspace *workspace = save_copy_of_room_with_picture(rig);
    EXPECT_CONTAINS(workspace->status.message.text, "maps/art/mine.svg in place of");
    assert_false(exists(rig, "maps/map.json"));
    AzBytes theirs = quoted(PICTURE("blue"));
    expect_text(&rig->folder, "maps/art/mine.svg", theirs.data);
    free(theirs.data);
    EXPECT_TITLE(rig, "map.json (unsaved) - Azimuth");
}

RIG_TEST(save_as_asks_again_for_a_name_that_is_taken_and_leaves_the_first_file_alone)
{
    Rig *rig = *state;
    const AzWorkspace *workspace = edit_text(rig, ROOM(""));
    set_title(rig, "Second");
    static const char *const names[] = {"map", "second"};
    click_widget(rig, "Save as");
    for (int i = 0; i < AZ_COUNT(names); i++) {
        assert_int_equal(workspace->dialog.kind, AZ_DIALOG_SAVE_AS);
        tap_with_control(rig, SDL_SCANCODE_A);
        type_text(rig, names[i]);
        tap_key(rig, SDL_SCANCODE_RETURN);
    }
    EXPECT_TITLE(rig, "second.json (editing) - Azimuth");
    expect_in_text(&workspace->map, "'title': 'Second'");
    rig_close_editor(rig);
    rig_edit(rig, path_in(&rig->folder, "map.json").text);
    assert_null(strstr(az_open_map_text(&rig_workspace(rig)->map), "Second"));
}
