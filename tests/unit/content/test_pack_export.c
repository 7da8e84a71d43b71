#include "support/maps.h"
#include "support/packs.h"

#include "content/pack_check.h"
#include "content/pack_export.h"
#include "content/zip.h"

static void expect_entries(const char *path, const char *expected)
{
    AzZip zip;
    assert_true(az_zip_open(&zip, path, &(AzError){0}));
    AzText names = {0};
    AZ_EACH (const AzZipEntry, entry, zip.entries) {
        az_text_append(&names, "%s ", entry->name);
    }
    assert_string_equal(names.items, expected);
    AZ_RELEASE(names);
    az_zip_close(&zip);
}

TEST(the_zip_has_the_maps_their_pictures_and_solutions_that_win_and_nothing_else)
{
    Path folder = make_scratch();
    Path pack = write_pack(&folder, "loops");
    write_json(&pack, "private.txt", "Not for sharing.");
    write_json(&pack, "a.solution.json", "{'inputs': []}");
    write_json(&pack, "art/dot.svg",
               "<svg width='4' height='4'><rect width='4' height='4'/></svg>");
    write_json(&pack, "b.json",
               "{'spaces': [{'kind': 'board', 'rows': ['@$.'], 'texture': 'art/dot'}]}");
    write_json(&pack, "c.json",
               "{'title': 'Stuck', 'spaces': [{'kind': 'board', 'rows': ['$@.']}]}");
    AzExportDesc desc = {.folder = pack.text, .assets_folder = ASSETS, .seconds_to_solve = 600};
    AzExport result;
    AzError error;
    assert_true(az_pack_export(&desc, &result, &error));
    assert_int_equal(result.unsolved.count, 1);
    assert_string_equal(result.unsolved.items[0], "Stuck");
    Path zip = path_in(&folder, "loops.zip");
    assert_true(az_file_write(zip.text, result.zip.data, result.zip.size, &error));
    expect_entries(zip.text, "pack.json a.json a.solution.json b.json art/dot.svg b.solution.json "
                             "c.json d.json d.solution.json ");
    assert_true(az_pack_check(zip.text, ASSETS, stderr));
    az_export_release(&result);
    remove_scratch(&folder);
}

TEST(a_broken_level_stops_the_export_and_is_named)
{
    Path folder = make_scratch();
    Path pack = write_pack(&folder, "loops");
    write_json(&pack, "c.json", "{'title': ");
    AzExport result;
    AzError error;
    assert_false(az_pack_export(&(AzExportDesc){.folder = pack.text, .assets_folder = ASSETS},
                                &result, &error));
    EXPECT_CONTAINS(error.message, "c.json:1:");
    remove_scratch(&folder);
}

TEST(a_name_that_windows_forbids_stops_the_export_and_is_explained)
{
    Path pack = make_scratch();
    write_json(&pack, "pack.json", "{'format': 1, 'chapters': [{'levels': ['why?']}]}");
    write_one_push(&pack, "why?.json", "Why?");
    AzExport result;
    AzError error;
    assert_false(az_pack_export(&(AzExportDesc){.folder = pack.text, .assets_folder = ASSETS},
                                &result, &error));
    EXPECT_CONTAINS(error.message, "why?.json has a name that Windows forbids");
    remove_scratch(&pack);
}
