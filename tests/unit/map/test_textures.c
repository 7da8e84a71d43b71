// Finding a map's textures, and reporting what is wrong with them.
#include "support/scratch.h"

#include "map/map.h"

static AzBytes read_seed(const char *name)
{
    char *path = az_path_join(SOURCE_FOLDER "/tests/fuzz/pictures", name);
    AzBytes bytes = {0};
    assert_true(az_file_read(path, 1, &bytes, &(AzError){0}));
    free(path);
    return bytes;
}

// Loads a map that uses the texture "floor" twice, first on line 2. Returns its faults, as printed.
static char *load_with(const char *file_name, const void *data, size_t size, bool loads)
{
    Path folder = make_scratch();
    write_text(&folder, "map.json",
               "{\"patches\": [{\"rect\": [2, 2],\n\"texture\": \"floor\"}],\n"
               "\"objects\": [{\"objectType\": \"Player\", \"texture\": \"floor\"}]}");
    assert_true(az_file_write(path_in(&folder, file_name).text, data, size, &(AzError){0}));
    AzReport report = {0};
    AzLevel *level =
        az_map_load(path_in(&folder, "map.json").text, SOURCE_FOLDER "/assets", &report);
    if ((level != NULL) != loads || report.faults.count > 1) {
        fail_msg("%s: %d faults", file_name, report.faults.count);
    }
    char *faults =
        report.faults.count > 0 ? az_report_line(&report, report.faults.items) : az_text_copy("");
    az_level_destroy(level);
    az_report_release(&report);
    remove_scratch(&folder);
    return faults;
}

TEST(an_extension_is_found_in_any_letter_case)
{
    const char *const names[] = {"floor.jpg", "floor.JPEG", "floor.Jpeg", "floor.jPg",
                                 "floor.PNG", "floor.pnG",  "floor.SVG"};
    AzBytes jpeg = read_seed("progressive.jpg");
    for (int i = 0; i < AZ_COUNT(names); i++) {
        char *faults = load_with(names[i], jpeg.data, jpeg.size, true);
        assert_string_equal(faults, "");
        free(faults);
    }
    free(jpeg.data);
}

TEST(a_half_written_picture_is_one_error_where_the_map_first_names_it)
{
    const char *const seeds[] = {"palette.png", "progressive.jpg", "features.svg"};
    for (int i = 0; i < AZ_COUNT(seeds); i++) {
        AzBytes whole = read_seed(seeds[i]);
        char *faults = load_with("floor.png", whole.data, whole.size - 20, false);
        EXPECT_CONTAINS(faults, "map.json:2:12: error: cannot read the texture ");
        EXPECT_CONTAINS(faults, "cut short");
        free(faults);
        free(whole.data);
    }
}

TEST(what_an_svg_cannot_show_is_a_warning_with_both_places)
{
    const char *svg = "<svg>\n\n<text>A</text></svg>";
    char *faults = load_with("floor.svg", svg, strlen(svg), true);
    EXPECT_CONTAINS(faults, "map.json:2:12: warning: in the texture ");
    EXPECT_CONTAINS(faults, "floor.svg, line 3: <text> is not drawn");
    free(faults);
}
