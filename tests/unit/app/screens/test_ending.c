#include "support/menu_rig.h"
#include "support/packs.h"

RIG_TEST(the_main_path_leads_to_the_ending_and_that_to_what_is_left)
{
    Rig *rig = *state;
    drop_file(rig, write_pack(&rig->folder, "loops").text);
    click_label(rig, "Level A");
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    click_label(rig, "Skip this level");
    EXPECT_TITLE(rig, "Level C - Azimuth");
    win_one_push(rig);
    tap_key(rig, SDL_SCANCODE_RETURN);
    await_title(rig, "The end - Azimuth");
    click_label(rig, "Still to solve");
    EXPECT_TITLE(rig, "Level A - Azimuth");
    assert_int_equal(rig->app.screens.count, 3);
}

RIG_TEST(the_campaigns_ending_leads_back_to_its_levels)
{
    Rig *rig = *state;
    const AzCatalog *catalog = &rig->app.catalog;
    int last = 0;
    while (!az_catalog_is_last(catalog, last)) {
        last = az_catalog_next(catalog, last);
        assert_int_not_equal(last, AZ_NONE);
    }
    az_screens_request(
        &rig->app, (AzRequest){.kind = AZ_REQUEST_ENDING, .path = catalog->maps.items[last].path});
    run_frames(rig, 1);
    EXPECT_TITLE(rig, "The end - Azimuth");
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    EXPECT_CONTAINS(
        az_app_title(&rig->app).text,
        az_catalog_chapter_title(catalog, catalog->maps.items[last].chapter, &rig->app.words));
}
