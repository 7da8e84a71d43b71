#include "support/packs.h"

#include "content/pack.h"
#include "content/pack_edit.h"

// `expected` has each chapter as "Title: a b? ", where ? marks an optional level.
static void expect_outline(const Path *folder, const char *expected)
{
    AzPack pack = {0};
    AzReport report = {0};
    assert_true(az_pack_open(&pack, folder->text, &report));
    assert_int_equal(report.faults.count, 0);
    AzText outline = {0};
    AZ_EACH (const AzPackChapter, chapter, pack.list.chapters) {
        az_text_append(&outline, "%s: ", az_pack_title(&chapter->texts, "en"));
        for (int i = chapter->first; i < chapter->first + chapter->count; i++) {
            const AzPackLevel *level = &pack.list.levels.items[i];
            az_text_append(&outline, "%s%s ", level->name, level->optional ? "?" : "");
        }
    }
    assert_string_equal(outline.items, expected);
    AZ_RELEASE(outline);
    az_report_release(&report);
    az_pack_close(&pack);
}

TEST(levels_and_chapters_are_rearranged_and_comments_stay)
{
    Path folder = make_scratch();
    Path pack = write_pack(&folder, "loops");
    AzError error;
    assert_true(az_pack_add_level(pack.text, "e", &error));
    assert_true(az_pack_swap_levels(pack.text, "b", "c", &error));
    expect_outline(&pack, "Early: a c Late: b? d? e ");
    assert_true(az_pack_set_optional(pack.text, "b", false, &error));
    assert_true(az_pack_set_optional(pack.text, "a", true, &error));
    assert_true(az_pack_start_chapter(pack.text, "c", "en", "Middle", &error));
    expect_outline(&pack, "Early: a? Middle: c Late: b d? e ");
    assert_true(az_pack_start_chapter(pack.text, "b", "en", "", &error));
    assert_true(az_pack_start_chapter(pack.text, "c", "en", "Rest", &error));
    assert_true(az_pack_remove_level(pack.text, "a", &error));
    expect_outline(&pack, "Rest: c b d? e ");
    char *text = read_text(&pack, "pack.json");
    EXPECT_CONTAINS(text, "// A comment.");
    free(text);
    remove_scratch(&folder);
}

TEST(a_new_title_is_set_in_the_language_shown_and_keeps_the_packs_progress)
{
    Path folder = make_scratch();
    Path loops = write_pack(&folder, "loops");
    AzError error;
    assert_true(az_pack_set_text(loops.text, "title", "es", "Aros \"%s\"", &error));
    assert_true(az_pack_set_text(loops.text, "title", "en", "Rings", &error));
    AzPack pack = {0};
    AzReport report = {0};
    assert_true(az_pack_open(&pack, loops.text, &report));
    assert_string_equal(az_pack_title(&pack.list.texts, "es"), "Aros \"%s\"");
    assert_string_equal(az_pack_title(&pack.list.texts, "en"), "Rings");
    assert_string_equal(pack.list.id, "Ana/Loops");
    az_report_release(&report);
    az_pack_close(&pack);
    remove_scratch(&folder);
}

TEST(a_refused_change_leaves_the_file_as_it_was)
{
    Path folder = make_scratch();
    Path pack = write_pack(&folder, "loops");
    char *before = read_text(&pack, "pack.json");
    AzError error;
    assert_false(az_pack_swap_levels(pack.text, "a", "absent", &error));
    EXPECT_CONTAINS(error.message, "no longer lists \"absent\"");
    assert_false(az_pack_add_level(pack.text, "../a", &error));
    expect_text(&pack, "pack.json", before);
    write_text(&pack, "pack.json", "{\"chapters\": [1]}");
    assert_false(az_pack_add_level(pack.text, "a", &error));
    EXPECT_CONTAINS(error.message, "pack.json:1:15: error");
    expect_text(&pack, "pack.json", "{\"chapters\": [1]}");
    free(before);
    remove_scratch(&folder);
}
