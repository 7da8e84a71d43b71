// What users stored with an earlier format still opens whole. The files in formats/ never change:
// a new format gets a new folder.
#include "support/driver.h"
#include "support/scratch.h"

#include "content/catalog_progress.h"
#include "profile/settings.h"

#define FIRST SOURCE_FOLDER "/tests/formats/1"

TEST(the_first_replay_wins_the_first_map)
{
    AzReport report = {0};
    AzLevel *level = az_map_load(FIRST "/map.json", ASSETS, &report);
    az_report_print(&report, stderr);
    assert_int_equal(report.faults.count, 0);
    assert_string_equal(az_level_texts(level, "es").title, "Formato uno");
    assert_int_equal(level->objects.count, 10);
    AzGame *game = az_game_create(level);
    AzReplay replay = load_replay(FIRST "/replay.json");
    assert_true(wins_by_replay(game, &replay));
    AZ_RELEASE(replay);
    az_game_destroy(game);
    az_report_release(&report);
}

// Opening may migrate a file, so it is given a copy.
static Path copy_of(const char *name)
{
    Path folder = make_scratch();
    char *text = read_text(&(Path){FIRST}, name);
    write_text(&folder, name, text);
    free(text);
    return folder;
}

TEST(the_first_progress_opens_and_its_levels_keep_their_names)
{
    Path folder = copy_of("progress.json");
    AzProgress progress;
    AzCatalog catalog = {0};
    az_progress_open(&progress, folder.text);
    az_catalog_open(&catalog, SOURCE_FOLDER "/maps", NULL);
    assert_int_equal(progress.store.status, AZ_STORE_FINE);
    assert_true(az_progress_is_solved(&progress, "own/mine"));
    assert_int_equal(az_catalog_count_solved(&catalog, 0, &progress), 1);
    assert_string_equal(catalog.maps.items[az_catalog_resume(&catalog, &progress)].name,
                        "four-corners");
    assert_int_equal(progress.learnt.count, 3);
    assert_true(az_progress_has_learnt(&progress, "walk"));
    assert_true(az_progress_has_learnt(&progress, "rewind"));
    assert_true(az_progress_has_learnt(&progress, "eye"));
    az_catalog_close(&catalog);
    az_progress_close(&progress);
    remove_scratch(&folder);
}

TEST(the_first_settings_open)
{
    Path folder = copy_of("settings.json");
    AzSettings settings;
    az_settings_open(&settings, folder.text);
    assert_int_equal(settings.store.status, AZ_STORE_FINE);
    assert_true(settings.fullscreen);
    assert_false(settings.vsync);
    assert_int_equal(settings.music, 30);
    assert_int_equal(settings.effects, 100);
    assert_int_equal(settings.interface_size, 125);
    assert_int_equal(settings.projection, AZ_KLEIN);
    assert_int_equal(settings.zoom, 150);
    assert_true(settings.half_speed);
    assert_true(settings.plain_floors);
    assert_true(settings.reduced_motion);
    assert_int_equal(settings.dead_zone, 35);
    assert_string_equal(settings.language, "es");
    assert_int_equal(az_bindings_find_key(&settings.bindings, SDL_SCANCODE_I), AZ_ACTION_USE);
    assert_int_equal(az_bindings_find_button(&settings.bindings, SDL_CONTROLLER_BUTTON_B),
                     AZ_ACTION_USE);
    az_settings_close(&settings);
    remove_scratch(&folder);
}
