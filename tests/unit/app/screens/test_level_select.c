#include "support/menu_rig.h"
#include "support/packs.h"

#include "app/thumbnails.h"
#include "base/file.h"
#include "base/folder.h"

#include <sys/stat.h>

RIG_TEST(own_maps_are_listed_and_a_broken_one_says_why_it_cannot_be_played)
{
    Rig *rig = *state;
    write_open_floor(rig, "maps/mine.json");
    write_text(&rig->folder, "maps/worse.json", "{\"title\": ");
    click_label(rig, "Levels");
    tap_key(rig, SDL_SCANCODE_LEFT);
    tap_key(rig, SDL_SCANCODE_UP); // Round to "Back", and then to the row before it.
    tap_key(rig, SDL_SCANCODE_UP);
    EXPECT_TITLE(rig, "Your Maps (0/2) - Azimuth");
    click_label(rig, "worse.json");
    EXPECT_TITLE(rig, "Your Maps (0/2) - Azimuth");
    EXPECT_CONTAINS(rig->app.notice.text, "worse.json cannot be played");
    click_label(rig, "Open");
    EXPECT_TITLE(rig, "Open - Azimuth");
}

RIG_TEST(it_opens_at_the_level_that_was_left_and_leads_back_to_the_title)
{
    Rig *rig = *state;
    const AzCatalog *catalog = &rig->app.catalog;
    for (int lap = 0; lap < 2; lap++) { // The second time, it is already under the level.
        drop_file(rig, SOURCE_FOLDER "/maps/levels/antipode.json");
        AzPhrase playing = az_app_title(&rig->app);
        tap_key(rig, SDL_SCANCODE_ESCAPE);
        click_label(rig, "Levels");
        int map = az_catalog_find_name(catalog, "antipode");
        EXPECT_CONTAINS(
            az_app_title(&rig->app).text,
            az_catalog_chapter_title(catalog, catalog->maps.items[map].chapter, &rig->app.words));
        assert_int_equal(rig->app.screens.count, 2);
        tap_key(rig, SDL_SCANCODE_RETURN);
        EXPECT_TITLE(rig, playing.text);
    }
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    click_label(rig, "Levels");
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    EXPECT_TITLE(rig, "Azimuth");
}

RIG_TEST(going_back_from_a_page_leaves_the_selection_on_it)
{
    Rig *rig = *state;
    const char *const pages[] = {"Levels", "Endless", "Workshop", "Settings", "Controls"};
    for (int i = 0; i < AZ_COUNT(pages); i++) {
        click_label(rig, pages[i]);
        AzPhrase title = az_app_title(&rig->app);
        tap_key(rig, SDL_SCANCODE_ESCAPE);
        EXPECT_TITLE(rig, "Azimuth");
        tap_key(rig, SDL_SCANCODE_RETURN);
        EXPECT_TITLE(rig, title.text);
        tap_key(rig, SDL_SCANCODE_ESCAPE);
    }
}

// A pipe stands for a slow map: its load cannot end until the test writes to it.
RIG_TEST(a_map_that_is_still_loading_holds_up_no_frame_and_no_other_thumbnail)
{
    Rig *rig = *state;
    Path pipe = path_in(&rig->folder, "pipe.json");
    assert_int_equal(mkfifo(pipe.text, S_IRWXU), 0);
    AzThumbnailSource slow = {.path = pipe.text};
    AzThumbnailSource quick = {.path = rig->app.catalog.maps.items[0].path};
    AzThumbnails thumbnails = {0};
    do {
        az_thumbnails_draw(&thumbnails, &rig->app, slow, (AzRect){0, 0, 64, 64});
        az_thumbnails_draw(&thumbnails, &rig->app, quick, (AzRect){64, 0, 64, 64});
        az_thumbnails_update(&thumbnails, &rig->app);
        SDL_Delay(1);
    } while (thumbnails.loading > 1);
    assert_int_equal(thumbnails.items[0].target.width, 0);
    assert_int_equal(thumbnails.items[1].target.width, 64);
    az_thumbnails_release(&thumbnails);
    AzError error;
    assert_true(az_file_write(pipe.text, "{}", 2, &error));
}

RIG_TEST(a_dropped_zip_is_kept_once_and_has_its_own_page_and_progress)
{
    Rig *rig = *state;
    for (int i = 0; i < 2; i++) {
        drop_file(rig, SOURCE_FOLDER "/tests/fuzz/packs/macos-layout.zip");
    }
    assert_true(az_folder_has_entry(path_in(&rig->folder, "maps/macos-layout.zip").text));
    assert_int_equal(rig->app.catalog.packs.count, 2);
    assert_true(shows_label(rig, "Optional"));
    click_label(rig, "Song");
    win_one_push(rig);
    click_label(rig, "Levels");
    await_title(rig, "First (1/2) - Azimuth");
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    EXPECT_TITLE(rig, "Knots (1/2) - Azimuth");
}

RIG_TEST(a_packs_broken_level_shows_its_error_and_the_rest_play)
{
    Rig *rig = *state;
    Path pack = write_pack(&rig->folder, "loops");
    write_json(&pack, "a.json", "{'title': 'Bad', 'spaces': 1}");
    drop_file(rig, pack.text);
    click_label(rig, "Bad");
    EXPECT_CONTAINS(rig->app.notice.text, "Line 1, column 28");
    click_label(rig, "Level B");
    EXPECT_TITLE(rig, "Level B - Azimuth");
    write_text(&rig->folder, "worse.zip", "not a zip");
    drop_file(rig, path_in(&rig->folder, "worse.zip").text);
    EXPECT_TITLE(rig, "Level B - Azimuth");
    EXPECT_CONTAINS(rig->app.notice.text, "cannot read it as a zip");
}
