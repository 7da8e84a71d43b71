#include "support/maps.h"
#include "support/scratch.h"

#include "base/system.h"
#include "content/catalog.h"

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
    az_progress_set_last(&progress, catalog.maps.items[2].name);
    assert_int_equal(az_catalog_resume(&catalog, &progress), 2);
    az_progress_solve(&progress, catalog.maps.items[2].name);
    assert_int_equal(az_catalog_resume(&catalog, &progress), 3);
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
