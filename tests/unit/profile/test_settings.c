#include "support/scratch.h"

#include "profile/settings.h"

static void expect_setting(const AzSettings *settings, const AzSetting *setting, int expected)
{
    if (az_settings_get(settings, setting) != expected) {
        fail_msg("%s is %d, not %d", setting->key, az_settings_get(settings, setting), expected);
    }
}

TEST(each_setting_stops_or_wraps_at_its_ends_and_moves_no_other)
{
    for (int i = 0; i < az_setting_count(); i++) {
        const AzSetting *setting = az_setting_at(i);
        AzSettings settings;
        az_settings_open(&settings, NULL);
        az_settings_step(&settings, setting, 1000, false);
        expect_setting(&settings, setting, setting->high);
        az_settings_step(&settings, setting, 1, true);
        expect_setting(&settings, setting, setting->low);
        az_settings_step(&settings, setting, -1, false);
        expect_setting(&settings, setting, setting->low);
        az_settings_step(&settings, setting, -1, true);
        for (int j = 0; j < az_setting_count(); j++) {
            const AzSetting *other = az_setting_at(j);
            expect_setting(&settings, other, j == i ? other->high : other->initial);
        }
        az_settings_close(&settings);
    }
}

TEST(every_setting_and_binding_comes_back_and_a_faulty_one_spoils_no_other)
{
    Path folder = make_scratch();
    AzSettings saved;
    AzSettings loaded;
    az_settings_open(&saved, folder.text);
    for (int i = 0; i < az_setting_count(); i++) {
        az_settings_step(&saved, az_setting_at(i), 1, true);
    }
    az_bindings_set_key(&saved.bindings, AZ_ACTION_USE, SDL_SCANCODE_W);
    az_bindings_set_button(&saved.bindings, AZ_ACTION_HINT, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(az_bindings_find_key(&saved.bindings, SDL_SCANCODE_E), AZ_ACTION_UP);
    assert_true(az_settings_save(&saved));
    az_settings_open(&loaded, folder.text);
    for (int i = 0; i < az_setting_count(); i++) {
        expect_setting(&loaded, az_setting_at(i), az_settings_get(&saved, az_setting_at(i)));
    }
    assert_memory_equal(&loaded.bindings, &saved.bindings, sizeof saved.bindings);
    az_settings_close(&loaded);

    write_text(&folder, "settings.json",
               "{\"zoom\": 0, \"music\": 10, \"controls\": {\"use\": {\"keys\": [-1], \"button\": "
               "\"q\"}}}");
    az_settings_open(&loaded, folder.text);
    assert_int_equal(loaded.zoom, 100);
    assert_int_equal(loaded.music, 10);
    assert_int_equal(loaded.bindings.actions[AZ_ACTION_USE].keys[0], SDL_SCANCODE_E);
    az_settings_close(&loaded);
    az_settings_close(&saved);
    remove_scratch(&folder);
}

TEST(two_games_at_once_keep_each_others_changes)
{
    Path folder = make_scratch();
    AzSettings first;
    AzSettings second;
    az_settings_open(&first, folder.text);
    az_settings_open(&second, folder.text);
    first.music = 10;
    SDL_strlcpy(first.language, "es", sizeof first.language);
    az_bindings_set_key(&first.bindings, AZ_ACTION_UP, SDL_SCANCODE_I);
    az_bindings_set_key(&first.bindings, AZ_ACTION_HINT, SDL_SCANCODE_J);
    assert_true(az_settings_save(&first));
    second.zoom = 150;
    az_bindings_set_key(&second.bindings, AZ_ACTION_FIRE, SDL_SCANCODE_J);
    az_bindings_set_button(&second.bindings, AZ_ACTION_UP, SDL_CONTROLLER_BUTTON_B);
    assert_true(az_settings_save(&second));
    first.vsync = false;
    assert_true(az_settings_save(&first));
    az_settings_close(&first);
    az_settings_close(&second);

    AzSettings both;
    az_settings_open(&both, folder.text);
    assert_int_equal(both.music, 10);
    assert_int_equal(both.zoom, 150);
    assert_false(both.vsync);
    assert_string_equal(both.language, "es");
    const AzBinding *actions = both.bindings.actions;
    assert_int_equal(actions[AZ_ACTION_UP].keys[0], SDL_SCANCODE_I);
    assert_int_equal(actions[AZ_ACTION_UP].button, SDL_CONTROLLER_BUTTON_B);
    // Both chose J. The later choice stands, and the other action is not left without a key.
    assert_int_equal(actions[AZ_ACTION_FIRE].keys[0], SDL_SCANCODE_J);
    assert_int_equal(actions[AZ_ACTION_HINT].keys[0], SDL_SCANCODE_F);
    az_settings_close(&both);
    remove_scratch(&folder);
}

// The first release stored ten actions. This player gave three of them what newer ones start with.
TEST(bindings_from_before_an_action_existed_stand_and_it_gets_others)
{
    Path folder = make_scratch();
    write_text(&folder, "settings.json",
               "{\"format\": 1, \"zoom\": 150, \"controls\": {"
               "\"up\": {\"keys\": [26, 82], \"button\": \"dpup\"},"
               "\"left\": {\"keys\": [20, 80], \"button\": \"dpleft\"},"
               "\"down\": {\"keys\": [22, 81], \"button\": \"dpdown\"},"
               "\"right\": {\"keys\": [7, 79], \"button\": \"dpright\"},"
               "\"use\": {\"keys\": [16, 44], \"button\": \"b\"},"
               "\"fire\": {\"keys\": [225, 0], \"button\": \"leftshoulder\"},"
               "\"rewind\": {\"keys\": [29, 42], \"button\": \"x\"},"
               "\"restart\": {\"keys\": [21, 0], \"button\": \"back\"},"
               "\"hint\": {\"keys\": [11, 0], \"button\": \"y\"},"
               "\"pause\": {\"keys\": [41, 19], \"button\": \"start\"}}}");
    AzSettings settings;
    az_settings_open(&settings, folder.text);
    const AzBindings *bindings = &settings.bindings;
    assert_int_equal(settings.zoom, 150);
    assert_int_equal(settings.beside, AZ_BESIDE_ATLAS);
    assert_int_equal(az_bindings_find_key(bindings, SDL_SCANCODE_Q), AZ_ACTION_LEFT);
    assert_int_equal(az_bindings_find_key(bindings, SDL_SCANCODE_M), AZ_ACTION_USE);
    assert_int_equal(az_bindings_find_key(bindings, SDL_SCANCODE_LSHIFT), AZ_ACTION_FIRE);
    assert_int_equal(az_bindings_find_button(bindings, SDL_CONTROLLER_BUTTON_B), AZ_ACTION_USE);
    for (int action = 0; action < AZ_ACTION_COUNT; action++) {
        const AzBinding *binding = &bindings->actions[action];
        assert_int_equal(az_bindings_find_key(bindings, binding->keys[0]), action);
        assert_int_equal(az_bindings_find_button(bindings, binding->button), action);
    }
    assert_int_equal(bindings->actions[AZ_ACTION_ATLAS].button, SDL_CONTROLLER_BUTTON_A);
    az_settings_close(&settings);
    remove_scratch(&folder);
}
