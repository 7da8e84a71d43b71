#include "support/maps.h"
#include "support/packs.h"

#include "base/folder.h"
#include "content/map_files.h"

#define PICTURE(width) "<svg width='" #width "' height='4'><rect width='4' height='4'/></svg>"

TEST(any_title_gives_a_plain_name_for_a_file)
{
    const char *const rows[][2] = {{"My Room?", "my-room"},
                                   {"../a/b.json", "a-b-json"},
                                   {"  Canción  ", "canción"},
                                   {"Aux", "aux-1"},
                                   {"?!", "untitled"}};
    for (int i = 0; i < AZ_COUNT(rows); i++) {
        char *stem = az_file_stem_for(rows[i][0]);
        assert_string_equal(stem, rows[i][1]);
        free(stem);
    }
}

static void write_pictured_map(const Path *folder)
{
    write_json(folder, "from/dot.svg", PICTURE(4));
    write_json(folder, "from/a.json",
               "{'spaces': [{'kind': 'board', 'rows': ['@$.'], 'texture': 'dot'}]}");
    write_text(folder, "from/a.solution.json", "solution");
}

TEST(a_copy_takes_its_solution_and_pictures_and_replaces_nothing)
{
    Path folder = make_scratch();
    write_pictured_map(&folder);
    write_json(&folder, "to/a.json", "older");
    write_json(&folder, "to/a-2.solution.json", "stray");
    Path map = path_in(&folder, "from/a.json");
    Path to = path_in(&folder, "to");
    AzMapCopyDesc desc = {
        .map = map.text, .folder = to.text, .assets_folder = ASSETS, .reuses_copy = true};
    for (int i = 0; i < 2; i++) {
        char *copy = az_map_files_copy(&desc, &(AzError){0});
        assert_string_equal(copy, path_in(&to, "a-3.json").text);
        free(copy);
    }
    expect_text(&to, "a.json", "older");
    expect_text(&to, "a-3.solution.json", "solution");
    assert_true(az_folder_has_entry(path_in(&to, "dot.svg").text));
    remove_scratch(&folder);
}

TEST(a_move_that_would_change_a_picture_is_refused_and_changes_nothing)
{
    Path folder = make_scratch();
    write_pictured_map(&folder);
    write_json(&folder, "to/dot.svg", PICTURE(8));
    Path map = path_in(&folder, "from/a.json");
    Path to = path_in(&folder, "to");
    AzError error;
    assert_null(az_map_files_move(
        &(AzMapCopyDesc){.map = map.text, .folder = to.text, .assets_folder = ASSETS}, &error));
    EXPECT_CONTAINS(error.message, "to/dot.svg in place of");
    assert_true(az_folder_has_entry(map.text));
    assert_false(az_folder_has_entry(path_in(&to, "a.json").text));
    assert_false(az_folder_has_entry(path_in(&to, "a.solution.json").text));
    remove_scratch(&folder);
}
