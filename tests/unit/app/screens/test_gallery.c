#include "support/rig.h"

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
