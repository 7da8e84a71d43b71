#include "support/check.h"

#include "base/array.h"
#include "base/file_name.h"

static void expect_all(const char *const *names, int count, bool portable)
{
    for (int i = 0; i < count; i++) {
        if (az_file_name_is_portable(names[i]) != portable) {
            fail_msg("\"%s\" is judged wrongly", names[i]);
        }
    }
}

TEST(ordinary_names_are_portable)
{
    const char *const names[] = {"a.json",    "art/señal 地图.png",
                                 "./a/../b",  ".hidden",
                                 "a//b",      "console.json",
                                 "com.json",  "com10",
                                 "null",      "a.nul",
                                 "lpt",       "c",
                                 "etc..json", " a",
                                 ""};
    expect_all(names, AZ_COUNT(names), true);
}

TEST(a_device_is_known_in_any_case_and_with_any_extension)
{
    const char *const names[] = {
        "NUL",  "nul.png", "Con.solution.json", "art/aux/a.png", "prn .json", "COM1.png", "lpt9",
        "com²", "CONIN$",  "conout$.a"};
    expect_all(names, AZ_COUNT(names), false);
}

TEST(what_windows_would_read_as_another_file_is_refused)
{
    const char *const names[] = {"..\\a", "C:a", "a.png:stream", "a.json.", "a.json ",
                                 ".. /a", "...", "a./b",         "a*",      "a?",
                                 "a<",    "a>",  "a\"",          "a|b",     "a\tb"};
    expect_all(names, AZ_COUNT(names), false);
}
