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
