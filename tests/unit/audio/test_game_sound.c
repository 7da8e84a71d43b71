// Each thing that happens in a game is heard once.
#include "support/play.h"

#include "audio/game_sound.h"
#include "objects/registry.h"

static AzAudioState listen_to(AzGameSound *listener, const AzGame *game)
{
    AzAudioState audio = {0};
    az_game_sound_update(listener, game, &(AzGui){0}, &audio);
    return audio;
}

TEST(one_thing_going_on_as_another_goes_off_makes_both_sounds_and_a_rewind_none)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [8, 8]}], 'objects': [{'objectType': 'Player'},"
                             "{'objectType': 'Switch', 'name': 's', 'at': [0.4, 0]},"
                             "{'objectType': 'Goal', 'at': [3, 3], 'when': {'all': ['!s']}}]}");
    AzGameSound listener = {0};
    assert_int_equal(game->stage.sounds.count, 0);
    listen_to(&listener, game);
    press(game, AZ_PRESS_USE);
    hold(game, (AzVec2){0, 0}, 20);
    assert_int_equal(listen_to(&listener, game).sound_count, 2);
    assert_int_equal(listen_to(&listener, game).sound_count, 0);
    az_game_rewind(game, 5);
    az_game_restart(game);
    hold(game, (AzVec2){0, 0}, 20);
    assert_int_equal(listen_to(&listener, game).sound_count, 0);
    az_game_destroy(game);
}

TEST(a_type_chooses_its_own_sounds)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [8, 8]}], 'objects': ["
                             "{'objectType': 'Player'}, {'objectType': 'Key', 'at': [0.4, 0]}]}");
    AzGameSound listener = {0};
    listen_to(&listener, game);
    const AzSound *const expected[] = {az_key_type.on_sound, az_key_type.off_sound};
    for (int i = 0; i < AZ_COUNT(expected); i++) {
        press(game, AZ_PRESS_USE);
        AzAudioState audio = listen_to(&listener, game);
        assert_int_equal(audio.sound_count, 1);
        assert_ptr_equal(audio.sounds[0], expected[i]);
        assert_int_equal(audio.carrying, i == 0);
    }
    az_game_destroy(game);
}
