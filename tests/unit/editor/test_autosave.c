// Unsaved work that outlives a crash.
#include "support/edits.h"

#include "base/system.h"

#define MAP "{'title': 'Old', 'patches': [{'rect': [2, 2]}], 'objects': [{'objectType': 'Player'}]}"

static void autosave_title(AzOpenMap *map, const char *title)
{
    assert_true(set_field(map, (AzItem){0}, "title", title));
    assert_true(
        az_autosave_write(&map->autosave, &map->file, az_open_map_text(map), &(AzError){0}));
}

static void expect_autosaved(const AzOpenMap *map, const char *part)
{
    char *text = az_autosave_read(&map->autosave, &map->file);
    assert_non_null(text);
    EXPECT_CONTAINS(text, part);
    free(text);
}

TEST(autosaved_work_comes_back_and_still_knows_what_it_was_based_on)
{
    Path folder = make_scratch();
    AzOpenMap map;
    open_text(&map, &folder, MAP);
    autosave_title(&map, "Mine");
    az_open_map_close(&map);

    open_text(&map, &folder, "// Theirs\n" MAP);
    expect_autosaved(&map, "Mine");
    az_autosave_restore_base(&map.autosave, &map.file);
    assert_true(az_map_file_has_changed(&map.file));
    assert_true(az_autosave_write(&map.autosave, &map.file, map.file.text, &(AzError){0}));
    assert_int_equal(az_system_kind_of(map.autosave.path), AZ_PATH_MISSING);
    az_open_map_close(&map);
    remove_scratch(&folder);
}

TEST(two_editors_of_one_map_leave_each_others_work_alone_and_both_are_recovered)
{
    Path folder = make_scratch();
    AzOpenMap first;
    AzOpenMap second;
    open_text(&first, &folder, MAP);
    autosave_title(&first, "First");
    open_text(&second, &folder, MAP);
    assert_null(az_autosave_read(&second.autosave, &second.file));
    az_autosave_clear(&second.autosave);
    autosave_title(&second, "Second");
    expect_autosaved(&first, "First");
    az_open_map_close(&first);
    az_open_map_close(&second);

    const char *const titles[] = {"First", "Second"};
    for (int i = 0; i < AZ_COUNT(titles); i++) {
        open_text(&first, &folder, MAP);
        expect_autosaved(&first, titles[i]);
        az_autosave_clear(&first.autosave);
        az_open_map_close(&first);
    }
    remove_scratch(&folder);
}
