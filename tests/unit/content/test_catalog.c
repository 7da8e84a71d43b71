#include "support/maps.h"
#include "support/packs.h"

#include "base/system.h"
#include "content/catalog_progress.h"

TEST(the_campaign_lists_each_level_once_and_goes_on_from_the_last_one_played)
{
    AzCatalog catalog = {0};
    az_catalog_open(&catalog, SOURCE_FOLDER "/maps", NULL);
    AzStrings paths = shipped_maps();
    assert_int_equal(catalog.maps.count, paths.count);
    for (int i = 0; i < paths.count; i++) {
        assert_int_not_equal(az_catalog_find_path(&catalog, paths.items[i]), AZ_NONE);
    }
    AzProgress progress;
    az_progress_open(&progress, NULL);
    int second = az_catalog_next(&catalog, 0);
    az_progress_set_last(&progress, catalog.maps.items[second].name);
    assert_int_equal(az_catalog_resume(&catalog, &progress), second);
    az_progress_solve(&progress, catalog.maps.items[second].name);
    assert_int_equal(az_catalog_resume(&catalog, &progress), az_catalog_next(&catalog, second));
    az_progress_set_last(&progress, "no such level");
    assert_int_equal(az_catalog_resume(&catalog, &progress), 0);
    assert_int_equal(az_catalog_next(&catalog, catalog.campaign_maps - 1), AZ_NONE);
    az_progress_close(&progress);
    az_strings_release(&paths);
    az_catalog_close(&catalog);
}

TEST(own_maps_are_in_natural_order_and_other_files_are_left_out)
{
    Path folder = make_scratch();
    Path maps = path_in(&folder, "maps");
    az_system_make_folder(path_in(&maps, "folder.json").text);
    write_text(&maps, "map.schema.json", "{\"title\": \"A\", \"properties\": {\"patches\": {}}}");
    write_text(&maps, "played.json", "{\"inputs\": []}");
    write_text(&maps, "list.json", "[1]");
    write_text(&maps, "room10.json", "{\"patches\": []}");
    write_text(&maps, "room2.json", "{\"Spaces\": []}");
    write_text(&maps, "Room03.json", "{\"patches\": ");
    const char *const names[] = {"own/room2", "own/Room03", "own/room10"};
    AzCatalog catalog = {0};
    az_catalog_open(&catalog, SOURCE_FOLDER "/maps", folder.text);
    const AzChapter *own = &catalog.chapters.items[catalog.chapters.count - 1];
    assert_int_equal(own->count, AZ_COUNT(names));
    for (int i = 0; i < AZ_COUNT(names); i++) {
        assert_string_equal(catalog.maps.items[own->first + i].name, names[i]);
    }
    az_catalog_close(&catalog);
    remove_scratch(&folder);
}

typedef struct Fixture {
    Path folder, pack;
    AzCatalog catalog;
    AzProgress progress;
} Fixture;

static int open_fixture(void **state)
{
    Fixture *fixture = *state = az_allocate(1, sizeof *fixture);
    fixture->folder = make_scratch();
    fixture->pack = write_pack(&fixture->folder, "maps/loops");
    az_catalog_open(&fixture->catalog, SOURCE_FOLDER "/maps", fixture->folder.text);
    az_progress_open(&fixture->progress, NULL);
    return 0;
}

static int close_fixture(void **state)
{
    Fixture *fixture = *state;
    az_progress_close(&fixture->progress);
    az_catalog_close(&fixture->catalog);
    remove_scratch(&fixture->folder);
    free(fixture);
    return 0;
}

#define PACK_TEST(name) TEST_WITH(name, open_fixture, close_fixture)

PACK_TEST(next_and_continue_follow_the_main_path_and_then_offer_the_optional_levels)
{
    Fixture *fixture = *state;
    const AzCatalog *catalog = &fixture->catalog;
    int a = catalog->packs.items[1].first_map;
    const int next[] = {a + 2, a + 2, AZ_NONE, AZ_NONE};
    const int order[] = {a, a + 2, a + 1, a + 3};
    for (int i = 0; i < AZ_COUNT(order); i++) {
        assert_int_equal(az_catalog_next(catalog, a + i), next[i]);
        assert_int_equal(az_catalog_is_last(catalog, a + i), i == 2);
        assert_int_equal(az_catalog_resume_pack(catalog, 1, &fixture->progress), order[i]);
        az_progress_solve(&fixture->progress, catalog->maps.items[order[i]].name);
    }
    assert_int_equal(az_catalog_score(catalog, 0, catalog->maps.count, &fixture->progress).solved,
                     4);
}

PACK_TEST(a_packs_progress_is_its_own_and_outlives_its_files_name)
{
    Fixture *fixture = *state;
    AzCatalog *catalog = &fixture->catalog;
    int a = catalog->packs.items[1].first_map;
    az_progress_solve(&fixture->progress, catalog->maps.items[a].name);
    assert_int_equal(rename(fixture->pack.text, path_in(&fixture->folder, "maps/m").text), 0);
    Path other = write_pack(&fixture->folder, "maps/other");
    write_json(&other, "pack.json", "{'title': 'Loops', 'chapters': [{'levels': ['a']}]}");
    az_catalog_refresh(catalog);
    assert_int_equal(catalog->packs.count, 3);
    assert_int_equal(az_catalog_score(catalog, a, 4, &fixture->progress).solved, 1);
    assert_int_equal(az_catalog_score(catalog, a + 4, 1, &fixture->progress).solved, 0);
}

PACK_TEST(a_missing_level_is_passed_over_and_a_broken_pack_says_why)
{
    Fixture *fixture = *state;
    AzCatalog *catalog = &fixture->catalog;
    remove(path_in(&fixture->pack, "a.json").text);
    write_text(&fixture->folder, "maps/worse.zip", "not a zip");
    az_catalog_refresh(catalog);
    int a = catalog->packs.items[1].first_map;
    EXPECT_CONTAINS(catalog->maps.items[a].problem, "the pack has no file a.json");
    assert_int_equal(az_catalog_resume_pack(catalog, 1, &fixture->progress), a + 2);
    EXPECT_CONTAINS(catalog->packs.items[2].problem,
                    "worse.zip:1:1: error: cannot read it as a zip");
}
