#include "support/rig.h"

RIG_TEST(a_key_is_rebound_on_the_controls_page_and_kept)
{
    Rig *rig = *state;
    const SDL_Scancode keys[] = {SDL_SCANCODE_UP,     SDL_SCANCODE_UP, SDL_SCANCODE_RETURN,
                                 SDL_SCANCODE_RETURN, SDL_SCANCODE_I,  SDL_SCANCODE_ESCAPE};
    for (int i = 0; i < AZ_COUNT(keys); i++) {
        tap_key(rig, keys[i]);
    }
    play_open_floor(rig);
    send_key(rig, SDL_SCANCODE_I, true);
    run_frames(rig, 10);
    EXPECT_NEAR(object_of(rig_game(rig), 0)->velocity.y, 2, 1e-9);
    AzSettings kept;
    az_settings_open(&kept, rig->folder.text);
    assert_int_equal(az_bindings_find_key(&kept.bindings, SDL_SCANCODE_I), AZ_ACTION_UP);
    az_settings_close(&kept);
}

RIG_TEST(a_reserved_key_cancels_and_does_nothing_else)
{
    Rig *rig = *state;
    click_label(rig, "Controls");
    click_label(rig, "Up");
    assert_true(shows_label(rig, "Press a key or button"));
    tap_key(rig, SDL_SCANCODE_F11);
    assert_false(shows_label(rig, "Press a key or button"));
    assert_false(rig->app.settings.fullscreen);
    assert_int_equal(az_bindings_find_key(&rig->app.settings.bindings, SDL_SCANCODE_W),
                     AZ_ACTION_UP);
}
