#include "support/menu_rig.h"
#include "support/packs.h"

#include "base/folder.h"
#include "map/starter.h"

/// Large enough for no list to scroll.
static void open_workshop(Rig *rig)
{
    rig->app.ui.screen = (AzWindowSize){800, 600};
    click_label(rig, "Workshop");
}

static bool has_file(const Rig *rig, const char *name)
{
    return az_folder_has_entry(path_in(&rig->folder, name).text);
}

static void expect_in_file(const Rig *rig, const char *name, const char *part)
{
    char *text = read_text(&rig->folder, name);
    EXPECT_CONTAINS(text, part);
    free(text);
}

RIG_TEST(every_starter_has_a_name)
{
    const Rig *rig = *state;
    for (int i = 0; az_starter_name(i); i++) {
        assert_int_not_equal(az_word_position(&rig->app.words, "starter", az_starter_name(i)),
                             AZ_NONE);
    }
}

RIG_TEST(a_new_map_opens_in_the_editor_and_replaces_no_other)
{
    Rig *rig = *state;
    write_one_push(&rig->folder, "maps/my-ring.json", "Older");
    open_workshop(rig);
    click_label(rig, "Torus");
    answer_prompt(rig, "  ");
    assert_true(shows_label(rig, "Type something first."));
    answer_prompt(rig, "My \"ring\"");
    EXPECT_TITLE(rig, "my-ring-2.json (editing) - Azimuth");
    expect_in_file(rig, "maps/my-ring-2.json", "\"My \\\"ring\\\"\"");
    expect_in_file(rig, "maps/my-ring.json", "Older");
}

RIG_TEST(a_map_is_renamed_copied_and_removed_and_nothing_is_lost)
{
    Rig *rig = *state;
    write_one_push(&rig->folder, "maps/one.json", "One");
    write_text(&rig->folder, "maps/one.solution.json", "solution");
    az_progress_solve(&rig->app.progress, "own/one");
    open_workshop(rig);
    click_label(rig, "Your Maps");
    click_label(rig, "One");
    click_label(rig, "Rename");
    answer_prompt(rig, "Two");
    assert_false(has_file(rig, "maps/one.json"));
    assert_true(az_progress_is_solved(&rig->app.progress, "own/two"));
    click_label(rig, "Save as");
    answer_prompt(rig, "Three");
    EXPECT_TITLE(rig, "three.json - Azimuth");
    click_label(rig, "Remove");
    EXPECT_TITLE(rig, "Workshop - Azimuth");
    assert_false(has_file(rig, "maps/three.json"));
    expect_in_file(rig, "maps/two.json", "\"Two\"");
    expect_in_file(rig, "removed/three.json", "\"Three\"");
    expect_text(&rig->folder, "removed/three.solution.json", "solution");
}

RIG_TEST(a_map_is_put_in_a_pack_moved_about_in_it_and_taken_out)
{
    Rig *rig = *state;
    write_pack(&rig->folder, "maps/loops");
    write_one_push(&rig->folder, "maps/a.json", "Mine");
    open_workshop(rig);
    click_label(rig, "Your Maps");
    click_label(rig, "Mine");
    click_label(rig, "Put in a pack");
    click_label(rig, "Loops");
    assert_false(has_file(rig, "maps/a.json"));
    click_label(rig, "Place in the pack <");
    click_label(rig, "Optional >");
    click_label(rig, "Start a chapter here");
    answer_prompt(rig, "Last");
    const AzPackList *list = &rig->app.catalog.packs.items[1].pack.list;
    assert_string_equal(list->levels.items[3].name, "a-2");
    assert_true(list->levels.items[3].optional);
    assert_int_equal(list->chapters.items[2].first, 3);
    click_label(rig, "Take out of the pack");
    assert_int_equal(rig->app.catalog.packs.items[1].map_count, 4);
    expect_in_file(rig, "maps/a-2.json", "Mine");
    expect_in_file(rig, "maps/loops/a.json", "Level A");
}

RIG_TEST(editing_a_shipped_level_or_a_zips_level_edits_a_copy)
{
    Rig *rig = *state;
    tap_key(rig, SDL_SCANCODE_RETURN);
    tap_key(rig, SDL_SCANCODE_F2);
    assert_true(az_folder_contains(rig->app.catalog.own_folder, az_editor_path(rig_editor(rig))));
    rig_close_editor(rig);
    drop_file(rig, SOURCE_FOLDER "/tests/fuzz/packs/cp437-wrapped.zip");
    click_label(rig, "Loop");
    tap_key(rig, SDL_SCANCODE_F2);
    assert_string_equal(az_editor_path(rig_editor(rig)),
                        path_in(&rig->folder, "maps/loop.json").text);
}

RIG_TEST(open_finds_a_map_in_any_folder)
{
    Rig *rig = *state;
    write_one_push(&rig->folder, "desk/far.json", "Far");
    SDL_setenv("HOME", rig->folder.text, true);
    open_workshop(rig);
    click_label(rig, "Open a file");
    click_label(rig, "desk");
    click_label(rig, "far.json");
    EXPECT_TITLE(rig, "far.json (editing) - Azimuth");
}

// ^, v, < and > are the directions, and . is the button that accepts.
static void tap_pad_path(Rig *rig, const char *path)
{
    static const char marks[] = "^v<>.";
    static const SDL_GameControllerButton buttons[] = {
        SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A};
    for (const char *mark = path; *mark; mark++) {
        tap_pad(rig, buttons[strchr(marks, *mark) - marks]);
    }
}

RIG_TEST(a_pad_alone_types_the_title_of_a_new_pack)
{
    Rig *rig = *state;
    tap_pad_path(rig, "vvv.vv.");
    EXPECT_TITLE(rig, "New pack - Azimuth");
    tap_pad_path(rig, "vv.<<.>.^^.");
    EXPECT_TITLE(rig, "Cab - Azimuth");
    expect_in_file(rig, "maps/cab/pack.json", "\"Cab\"");
}
