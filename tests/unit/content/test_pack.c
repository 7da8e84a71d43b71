#define _XOPEN_SOURCE 700 // NOLINT: POSIX chose this reserved name.

#include "support/packs.h"

#include "base/system.h"
#include "content/pack.h"
#include "content/zip.h"

#include <unistd.h>

static void expect_refused(const char *path, const char *reason)
{
    AzPack pack = {0};
    AzReport report = {0};
    az_pack_open(&pack, path, &report);
    char *line = az_report_first_error(&report);
    assert_non_null(line);
    EXPECT_CONTAINS(line, reason);
    free(line);
    az_report_release(&report);
    az_pack_close(&pack);
}

static AzPack open_pack(const char *path)
{
    AzPack pack = {0};
    AzReport report = {0};
    assert_true(az_pack_open(&pack, path, &report));
    assert_int_equal(report.faults.count, 0);
    az_report_release(&report);
    return pack;
}

TEST(a_folder_has_its_texts_chapters_and_optional_levels)
{
    Path folder = make_scratch();
    AzPack pack = open_pack(write_pack(&folder, "loops").text);
    const AzPackList *list = &pack.list;
    assert_string_equal(az_pack_title(&list->texts, "en"), "Loops");
    assert_string_equal(az_pack_title(&list->texts, "es"), "Lazos");
    assert_string_equal(list->author, "Ana");
    assert_int_equal(list->chapters.count, 2);
    assert_string_equal(az_pack_title(&list->chapters.items[1].texts, "es"), "Late");
    assert_int_equal(list->chapters.items[1].first, 2);
    assert_false(list->levels.items[0].optional);
    assert_true(list->levels.items[1].optional);
    az_pack_close(&pack);
    remove_scratch(&folder);
}

// Between them: a wrapping folder, names in code page 437, \ between folders, Thumbs.db, __MACOSX,
// sizes that follow the data, and unmarked UTF-8 with separate accents.
TEST(zips_laid_out_as_on_windows_and_macos_open_and_leave_nothing_behind)
{
    const char *const names[] = {"cp437-wrapped.zip", "utf8-backslashes.zip", "macos-layout.zip"};
    for (int i = 0; i < AZ_COUNT(names); i++) {
        AzPack pack = open_pack(path_in(&(Path){SOURCE_FOLDER "/tests/fuzz/packs"}, names[i]).text);
        AzError error;
        assert_true(az_pack_unpack(&pack, &error));
        assert_int_equal(pack.list.levels.count, 2);
        char *song = az_pack_level_path(&pack, 1, &error);
        assert_non_null(song);
        assert_true(az_text_ends_with(song, "/más/canción.json"));
        az_pack_close(&pack);
        assert_int_equal(az_system_kind_of(song), AZ_PATH_MISSING);
        free(song);
    }
}

TEST(no_level_name_leads_out)
{
    const char *const names[] = {"../a", "/a", "b/../../a", "..\\\\a", "C:a", ""};
    Path folder = make_scratch();
    for (int i = 0; i < AZ_COUNT(names); i++) {
        char *text = az_text_format("{'chapters': [{'levels': ['%s']}]}", names[i]);
        write_json(&folder, "pack.json", text);
        expect_refused(folder.text, "pack.json:1:27: error: the level");
        free(text);
    }
    remove_scratch(&folder);
}

TEST(no_link_leads_out_and_the_other_levels_are_still_found)
{
    Path folder = make_scratch();
    Path loops = write_pack(&folder, "loops");
    write_one_push(&folder, "outer.json", "Outer");
    remove(path_in(&loops, "a.json").text);
    assert_int_equal(symlink("../outer.json", path_in(&loops, "a.json").text), 0);
    assert_int_equal(symlink("../outer.json", path_in(&loops, "b.solution.json").text), 0);
    AzPack pack = open_pack(loops.text);
    for (int i = 0; i < pack.list.levels.count; i++) {
        AzError error;
        char *path = az_pack_level_path(&pack, i, &error);
        assert_int_equal(path != NULL, i >= 2);
        if (!path) {
            EXPECT_CONTAINS(error.message, "leads out of the pack");
        }
        free(path);
    }
    az_pack_close(&pack);
    remove_scratch(&folder);
}

// A zip of an empty list and one more file.
static AzBytes make_zip(const char *name)
{
    const char list[] = "{\"chapters\": []}";
    AzZipContent content = {0};
    AZ_PUSH(content, (AzNamedBytes){az_text_copy(name), {az_text_copy("text"), strlen("text")}});
    AZ_PUSH(content, (AzNamedBytes){az_text_copy("pack.json"), {az_text_copy(list), strlen(list)}});
    AzBytes zip = {0};
    assert_true(az_zip_make(&content, &zip, &(AzError){0}));
    az_zip_content_release(&content);
    return zip;
}

// Takes ownership.
static void expect_zip_refused(AzBytes zip, const char *reason)
{
    Path folder = make_scratch();
    Path path = path_in(&folder, "a.zip");
    assert_true(az_file_write(path.text, zip.data, zip.size, &(AzError){0}));
    expect_refused(path.text, reason);
    free(zip.data);
    remove_scratch(&folder);
}

// Sets a byte of the first file's record in the zip's directory.
static AzBytes with_record_byte(AzBytes zip, int offset, unsigned char value)
{
    char *record = zip.data;
    while (memcmp(record, "PK\1\2", 4) != 0) {
        record++;
    }
    record[offset] = (char)value;
    return zip;
}

TEST(a_zip_that_leads_out_or_is_past_a_limit_is_refused_before_it_is_unpacked)
{
    enum {
        TOP_OF_SIZE = 27,
        TOP_OF_MODE = 41
    };
    expect_zip_refused(make_zip("a/../../b"), "could lead out");
    expect_zip_refused(make_zip("/a"), "could lead out");
    expect_zip_refused(make_zip("..\\a"), "could lead out");
    expect_zip_refused(make_zip("1/2/3/4/5/6/7/8/9/a"), "limit of 8 folders");
    expect_zip_refused(with_record_byte(make_zip("a"), TOP_OF_MODE, 0xA1), "is a link");
    expect_zip_refused(with_record_byte(make_zip("a"), TOP_OF_SIZE, 0x10), "limit of 256 MiB");
}

TEST(a_list_past_the_limit_is_refused)
{
    AzText text = {0};
    az_text_append(&text, "{'chapters': [{'levels': ['a'");
    for (int i = 0; i < AZ_MAX_PACK_LEVELS; i++) {
        az_text_append(&text, ", '%d'", i);
    }
    az_text_append(&text, "]}]}");
    Path folder = make_scratch();
    write_json(&folder, "pack.json", text.items);
    expect_refused(folder.text, "limit of 2000 levels");
    AZ_RELEASE(text);
    remove_scratch(&folder);
}
