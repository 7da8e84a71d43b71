#include "support/rig.h"

#include "app/thumbnails.h"
#include "base/file.h"

#include <sys/stat.h>

RIG_TEST(own_maps_are_listed_and_a_broken_one_says_why_it_cannot_be_played)
{
    Rig *rig = *state;
    write_open_floor(rig, "maps/mine.json");
    write_text(&rig->folder, "maps/worse.json", "{\"title\": ");
    click_label(rig, "Levels");
    click_label(rig, "Your Maps");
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
    for (int lap = 0; lap < 2; lap++) { // The second time, it is already under the level.
        drop_file(rig, SOURCE_FOLDER "/maps/levels/antipode.json");
        tap_key(rig, SDL_SCANCODE_ESCAPE);
        click_label(rig, "Levels");
        EXPECT_CONTAINS(az_app_title(&rig->app).text, "The Sphere (0/");
        assert_int_equal(rig->app.screens.count, 2);
        tap_key(rig, SDL_SCANCODE_RETURN);
        EXPECT_TITLE(rig, "Antipode - Azimuth");
    }
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    click_label(rig, "Levels");
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    EXPECT_TITLE(rig, "Azimuth");
}

RIG_TEST(going_back_from_a_page_leaves_the_selection_on_it)
{
    Rig *rig = *state;
    const char *const pages[] = {"Levels", "Settings", "Controls"};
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
    AzListing *slow = &rig->app.catalog.maps.items[0];
    free(slow->path);
    slow->path = az_text_copy(pipe.text);
    AzThumbnails thumbnails = {0};
    do {
        az_thumbnails_draw(&thumbnails, &rig->app, 0, (AzRect){0, 0, 64, 64});
        az_thumbnails_draw(&thumbnails, &rig->app, 1, (AzRect){64, 0, 64, 64});
        az_thumbnails_update(&thumbnails, &rig->app);
        SDL_Delay(1);
    } while (thumbnails.loading > 1);
    assert_int_equal(thumbnails.items[0].target.width, 0);
    assert_int_equal(thumbnails.items[1].target.width, 64);
    az_thumbnails_release(&thumbnails);
    AzError error;
    assert_true(az_file_write(pipe.text, "{}", 2, &error));
}
