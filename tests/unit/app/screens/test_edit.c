#include "support/rig.h"

RIG_TEST(leaving_plays_the_map_again_and_finds_it_if_it_is_new_among_the_players_own)
{
    Rig *rig = *state;
    drop_file(rig, write_open_floor(rig, "maps/new.json").text);
    tap_key(rig, SDL_SCANCODE_F2);
    EXPECT_TITLE(rig, "new.json (editing) - Azimuth");
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    EXPECT_TITLE(rig, "Open - Azimuth");
    assert_null(rig_editor(rig));
    assert_int_not_equal(az_catalog_find_name(&rig->app.catalog, "own/new"), AZ_NONE);
}

RIG_TEST(an_editor_that_the_program_began_with_quits_when_it_is_left)
{
    Rig *rig = *state;
    rig_edit(rig, write_open_floor(rig, "open.json").text);
    tap_key(rig, SDL_SCANCODE_F2);
    EXPECT_TITLE(rig, "Open - Azimuth");
    tap_key(rig, SDL_SCANCODE_F2);
    assert_false(rig->app.quit);
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    assert_true(rig->app.quit);
}
