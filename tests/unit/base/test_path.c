#include "support/check.h"

#include "base/path.h"

static void expect_and_free(char *actual, const char *expected)
{
    assert_string_equal(actual, expected);
    free(actual);
}

TEST(joining_puts_one_slash_between)
{
    expect_and_free(az_path_join("maps", "a.json"), "maps/a.json");
    expect_and_free(az_path_join("maps/", "a.json"), "maps/a.json");
    expect_and_free(az_path_join("/", "a.json"), "/a.json");
}

TEST(a_path_parts_into_its_folder_and_its_name)
{
    expect_and_free(az_path_folder("maps/own/a.json"), "maps/own");
    expect_and_free(az_path_folder("a.json"), ".");
    expect_and_free(az_path_folder("/a.json"), "/");
    assert_string_equal(az_path_name("maps/own/a.json"), "a.json");
    assert_string_equal(az_path_name("a.json"), "a.json");
}

TEST(a_stem_loses_only_the_extension_that_is_named)
{
    expect_and_free(az_path_stem("maps/a.b.JSON", ".json"), "a.b");
    expect_and_free(az_path_stem("maps/a.txt", ".json"), "a.txt");
}

TEST(a_path_is_within_a_folder_only_by_whole_names)
{
    assert_string_equal(az_path_within("maps", "maps/own/a.json"), "own/a.json");
    assert_string_equal(az_path_within("maps//", "maps/a.json"), "a.json");
    assert_string_equal(az_path_within("maps", "maps"), "");
    assert_string_equal(az_path_within("/", "/a.json"), "a.json");
    assert_null(az_path_within("maps", "maps-2/a.json"));
    assert_null(az_path_within("maps/own", "maps"));
}

TEST(a_backslash_and_a_drive_letter_are_only_parts_of_a_name)
{
    assert_string_equal(az_path_name("maps/a\\b.json"), "a\\b.json");
    expect_and_free(az_path_join("C:", "a.json"), "C:/a.json");
    assert_true(az_path_is_relative("C:\\a.json"));
    assert_false(az_path_is_relative("/a.json"));
}
