// Paths as Windows writes them. Its syntax is compiled in here, and so displaces this system's.
#include "support/check.h"

#include "base/path.h"
#include "base/path_syntax_windows.c" // NOLINT(bugprone-suspicious-include)

TEST(a_path_parts_at_either_slash_but_never_inside_its_root)
{
    const struct {
        const char *path, *folder, *name;
    } cases[] = {
        {"C:\\maps\\a.json", "C:\\maps", "a.json"},
        {"C:\\maps/own\\a.json", "C:\\maps/own", "a.json"},
        {"c:/a.json", "c:/", "a.json"},
        {"C:a.json", "C:", "a.json"},
        {"C:\\", "C:\\", ""},
        {"\\a.json", "\\", "a.json"},
        {"..\\a.json", "..", "a.json"},
        {"a.json", ".", "a.json"},
        {"\\\\server\\share\\a.json", "\\\\server\\share\\", "a.json"},
        {"\\\\server\\share", "\\\\server\\share", ""},
        {"\\\\?\\C:\\a.json", "\\\\?\\C:\\", "a.json"},
    };
    for (int i = 0; i < AZ_COUNT(cases); i++) {
        char *folder = az_path_folder(cases[i].path);
        assert_string_equal(folder, cases[i].folder);
        assert_string_equal(az_path_name(cases[i].path), cases[i].name);
        free(folder);
    }
}

TEST(joining_keeps_the_folders_style_and_its_root)
{
    const char *const cases[][2] = {
        {"C:\\maps", "C:\\maps\\a"},
        {"C:/maps", "C:/maps/a"},
        {"C:\\", "C:\\a"},
        {"C:", "C:a"},
        {"\\", "\\a"}, // Two slashes would make "a" a server.
        {"\\\\server\\share", "\\\\server\\share\\a"},
    };
    for (int i = 0; i < AZ_COUNT(cases); i++) {
        char *path = az_path_join(cases[i][0], "a");
        assert_string_equal(path, cases[i][1]);
        assert_string_equal(az_path_within(cases[i][0], path), "a");
        free(path);
    }
}

TEST(a_folder_holds_nothing_of_another_drive_or_share)
{
    assert_string_equal(az_path_within("maps\\", "maps/a.png"), "a.png");
    assert_null(az_path_within("C:\\maps", "C:\\maps-2\\a.png"));
    assert_null(az_path_within("C:\\maps", "D:\\maps\\a.png"));
    assert_null(az_path_within("\\\\server\\share", "\\\\server\\shared\\a.png"));
}

TEST(a_path_with_any_root_is_not_relative)
{
    const char *const rooted[] = {"C:\\a", "c:a", "\\a", "/a", "\\\\server\\share\\a"};
    for (int i = 0; i < AZ_COUNT(rooted); i++) {
        assert_false(az_path_is_relative(rooted[i]));
    }
    assert_true(az_path_is_relative("maps\\a"));
    assert_true(az_path_is_relative(""));
}
