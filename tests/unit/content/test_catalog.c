#include "support/maps.h"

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
