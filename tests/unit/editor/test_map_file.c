// Reading and writing the file of an edited map.
#include "support/edits.h"

#define MAP "{'title': 'Old', 'patches': [{'rect': [2, 2]}], 'objects': [{'objectType': 'Player'}]}"

static AzBytes read_bytes(const char *path)
{
    AzBytes bytes = {0};
    assert_true(az_file_read(path, 8, &bytes, &(AzError){0}));
    return bytes;
}

// Saves the map to the folder, wherever it came from.
static void expect_saved_as(AzOpenMap *map, const Path *folder, AzBytes wanted)
{
    free(map->file.path);
    map->file.path = az_text_copy(path_in(folder, "saved.json").text);
    assert_true(az_map_file_write(&map->file, az_open_map_text(map), &(AzError){0}));
    AzBytes saved = read_bytes(map->file.path);
    assert_int_equal(saved.size, wanted.size);
    assert_memory_equal(saved.data, wanted.data, wanted.size);
    free(saved.data);
}

TEST(every_shipped_map_is_saved_byte_for_byte)
{
    Path folder = make_scratch();
    AzStrings paths = shipped_maps();
    for (int i = 0; i < paths.count; i++) {
        AzOpenMap map;
        AzBytes bytes = read_bytes(paths.items[i]);
        assert_true(az_open_map_open(&map, paths.items[i], ASSETS, NULL));
        expect_saved_as(&map, &folder, bytes);
        az_open_map_close(&map);
        free(bytes.data);
    }
    az_strings_release(&paths);
    remove_scratch(&folder);
}

TEST(a_file_keeps_its_encoding_and_any_character_can_be_typed_into_it)
{
    char models[][4] = {"{ ", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF", "{\0", "\0{", "\xE9 "};
    Path folder = make_scratch();
    Path path = path_in(&folder, "map.json");
    AzBytes text = quoted("// é €\xC2\x81\r\n" MAP);
    for (int i = 0; i < AZ_COUNT(models); i++) {
        AzBytes bytes = az_encode_like(text.data, (AzBytes){models[i], i == 1 ? 3 : 2});
        assert_int_equal(bytes.data[0], models[i][0] == '{' || i == 6 ? '/' : models[i][0]);
        az_file_write(path.text, bytes.data, bytes.size, &(AzError){0});
        AzOpenMap map;
        assert_true(az_open_map_open(&map, path.text, ASSETS, NULL));
        assert_string_equal(az_open_map_text(&map), text.data);
        expect_saved_as(&map, &folder, bytes);
        assert_true(set_field(&map, (AzItem){0}, "title", "ñ π 😀"));
        assert_true(az_map_file_write(&map.file, az_open_map_text(&map), &(AzError){0}));
        AzReport report = {0};
        AzLevel *level = az_map_load(map.file.path, ASSETS, &report);
        assert_string_equal(level->texts.title, "ñ π 😀");
        az_report_release(&report);
        az_level_destroy(level);
        az_open_map_close(&map);
        free(bytes.data);
    }
    free(text.data);
    remove_scratch(&folder);
}

TEST(a_change_on_the_disk_is_noticed_and_loading_it_can_be_undone)
{
    Path folder = make_scratch();
    AzOpenMap map;
    open_text(&map, &folder, MAP);
    set_field(&map, (AzItem){0}, "title", "Mine");
    assert_false(az_map_file_has_changed(&map.file));
    write_text(&folder, "map.json", "{\"title\": ");
    assert_false(az_open_map_reload(&map));
    assert_true(az_map_file_has_changed(&map.file));
    AzBytes theirs = quoted("// Theirs\n" MAP);
    write_text(&folder, "map.json", theirs.data);
    assert_true(az_open_map_reload(&map));
    assert_false(az_map_file_has_changed(&map.file) || az_open_map_is_unsaved(&map));
    assert_true(az_open_map_step_history(&map, -1));
    expect_in_text(&map, "'Mine'");
    az_open_map_close(&map);
    free(theirs.data);
    remove_scratch(&folder);
}
