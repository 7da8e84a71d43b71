// Progress and settings on the disk, the catalog, and the words.

#include "support/maps.h"
#include "support/scratch.h"

#include "base/system.h"
#include "content/catalog.h"
#include "content/words.h"
#include "profile/settings.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void save_solved(const Path *folder, const char *level)
{
    AzProgress progress;
    az_progress_open(&progress, folder->text);
    az_progress_solve(&progress, level);
    assert_true(az_progress_save(&progress));
    az_progress_close(&progress);
}

// Opens the progress, checks what it finds, and returns how many levels are solved.
static int count_solved(const Path *folder, AzStoreNews news)
{
    AzProgress progress;
    az_progress_open(&progress, folder->text);
    assert_int_equal(progress.store.news, news);
    int count = progress.solved.count;
    az_progress_close(&progress);
    return count;
}

static int count_files(const Path *folder)
{
    AzStrings names = {0};
    az_system_list(folder->text, &names);
    int count = names.count;
    az_strings_release(&names);
    return count;
}

TEST(a_file_that_is_cut_short_or_zeroed_is_set_aside_and_the_backup_used)
{
    Path folder = make_scratch();
    save_solved(&folder, "one");
    save_solved(&folder, "two \"%s\" é");
    char *whole = read_text(&folder, "progress.json");
    size_t size = strlen(whole);
    char *zeros = az_allocate(size, 1);
    for (size_t cut = 0; cut <= size; cut += cut + 13 < size ? 13 : 1) {
        Path file = path_in(&folder, "progress.json");
        assert_true(az_file_write(file.text, cut < size ? whole : zeros, cut, &(AzError){0}));
        int before = count_files(&folder);
        assert_int_equal(count_solved(&folder, AZ_STORE_RESTORED), 2);
        assert_int_equal(count_files(&folder), before);
        assert_int_equal(count_solved(&folder, AZ_STORE_FINE), 2);
    }
    write_text(&folder, "progress.json", "[]");
    write_text(&folder, "progress.json.backup", "{\"solved\": 3}");
    assert_int_equal(count_solved(&folder, AZ_STORE_LOST), 0);
    free(zeros);
    free(whole);
    remove_scratch(&folder);
}

TEST(a_newer_file_is_never_overwritten_even_if_it_comes_while_the_game_runs)
{
    const char *newer = "{\"format\": 2, \"solved\": {\"one\": 5}, \"music\": \"loud\"}";
    Path folder = make_scratch();
    AzProgress progress;
    AzSettings settings;
    az_progress_open(&progress, folder.text);
    az_settings_open(&settings, folder.text);
    write_text(&folder, "progress.json", newer);
    write_text(&folder, "settings.json", newer);
    assert_false(az_progress_save(&progress));
    assert_false(az_settings_save(&settings));
    assert_int_equal(settings.store.news, AZ_STORE_NEWER);
    count_solved(&folder, AZ_STORE_NEWER);
    expect_text(&folder, "progress.json", newer);
    expect_text(&folder, "settings.json", newer);
    assert_int_equal(count_files(&folder), 2);
    az_settings_close(&settings);
    az_progress_close(&progress);
    remove_scratch(&folder);
}

// Saves one more level in a process that may write only so many bytes. Returns its status.
static int save_with_room_for(const Path *folder, rlim_t bytes, void (*at_the_limit)(int))
{
    pid_t child = fork();
    if (child == 0) {
        AzProgress progress;
        az_progress_open(&progress, folder->text);
        az_progress_solve(&progress, "two");
        signal(SIGXFSZ, at_the_limit);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
        bool told = !az_progress_save(&progress) && progress.store.news == AZ_STORE_UNSAVED &&
                    strstr(progress.store.detail.message, "progress.json");
        _exit(told ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

TEST(a_full_disk_or_a_death_in_the_middle_of_saving_leaves_the_old_file_whole)
{
    Path folder = make_scratch();
    save_solved(&folder, "one");
    char *old = read_text(&folder, "progress.json");
    for (rlim_t bytes = 0; bytes < strlen(old); bytes += 17) {
        assert_int_equal(save_with_room_for(&folder, bytes, SIG_IGN), 0);
        assert_true(WIFSIGNALED(save_with_room_for(&folder, bytes, SIG_DFL)));
        expect_text(&folder, "progress.json", old);
        assert_int_equal(count_solved(&folder, AZ_STORE_FINE), 1);
        assert_int_equal(count_files(&folder), 2);
    }
    free(old);
    remove_scratch(&folder);
}

TEST(with_nowhere_to_save_the_game_is_told)
{
    const char *const folders[] = {NULL, "/dev/null/nowhere"};
    for (int i = 0; i < AZ_COUNT(folders); i++) {
        AzProgress progress;
        az_progress_open(&progress, folders[i]);
        assert_false(az_progress_save(&progress));
        assert_int_equal(progress.store.news, AZ_STORE_UNSAVED);
        az_progress_close(&progress);
    }
}

TEST(two_games_at_once_and_keys_from_a_later_version_lose_nothing)
{
    Path folder = make_scratch();
    write_text(&folder, "progress.json", "// Mine\n{\"solved\": [\"gone\"], \"medals\": 7,}");
    AzProgress first;
    az_progress_open(&first, folder.text);
    save_solved(&folder, "theirs");
    az_progress_solve(&first, "mine");
    assert_true(az_progress_save(&first));
    az_progress_close(&first);
    assert_int_equal(count_solved(&folder, AZ_STORE_FINE), 3);
    char *text = read_text(&folder, "progress.json");
    EXPECT_CONTAINS(text, "medals");
    free(text);
    remove_scratch(&folder);
}

TEST(every_setting_and_binding_comes_back_and_a_faulty_one_spoils_no_other)
{
    Path folder = make_scratch();
    AzSettings saved;
    AzSettings loaded;
    az_settings_open(&saved, folder.text);
    for (int i = 0; i < AZ_SETTING_COUNT; i++) {
        az_settings_step(&saved, (AzSetting)i, 1, true);
    }
    az_bindings_set_key(&saved.bindings, AZ_ACTION_USE, SDL_SCANCODE_W);
    az_bindings_set_button(&saved.bindings, AZ_ACTION_HINT, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(az_bindings_find_key(&saved.bindings, SDL_SCANCODE_E), AZ_ACTION_UP);
    assert_true(az_settings_save(&saved));
    az_settings_open(&loaded, folder.text);
    assert_memory_equal(loaded.values, saved.values, sizeof saved.values);
    assert_memory_equal(&loaded.bindings, &saved.bindings, sizeof saved.bindings);
    az_settings_close(&loaded);

    write_text(&folder, "settings.json",
               "{\"zoom\": 0, \"music\": 10, \"controls\": {\"use\": {\"keys\": [-1], \"button\": "
               "\"q\"}}}");
    az_settings_open(&loaded, folder.text);
    assert_int_equal(loaded.values[AZ_SETTING_ZOOM], 100);
    assert_int_equal(loaded.values[AZ_SETTING_MUSIC], 10);
    assert_int_equal(loaded.bindings.actions[AZ_ACTION_USE].keys[0], SDL_SCANCODE_E);
    az_settings_close(&loaded);
    az_settings_close(&saved);
    remove_scratch(&folder);
}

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

TEST(every_language_has_every_text_and_each_chapter_has_its_own)
{
    AzWords words;
    assert_true(az_words_open(&words, ASSETS, &(AzError){0}));
    assert_true(az_words_choose(&words, "es"));
    const AzLanguage *english = &words.languages.items[words.english];
    AZ_EACH (const AzLanguage, language, words.languages) {
        assert_int_equal(language->keys.count, english->keys.count);
        AZ_EACH (const AzName, key, english->keys) {
            int index = az_names_find(&language->keys, key->text);
            assert_int_not_equal(index, AZ_NONE);
            assert_int_equal(!strstr(language->texts.items[index], "{}"),
                             !strstr(english->texts.items[key->index], "{}"));
        }
    }
    AzCatalog catalog = {0};
    az_catalog_open(&catalog, SOURCE_FOLDER "/maps", NULL);
    AZ_EACH (const AzChapter, chapter, catalog.chapters) {
        assert_ptr_not_equal(az_word(&words, "chapter", chapter->name), chapter->name);
        assert_ptr_not_equal(az_word(&words, "about", chapter->name), chapter->name);
    }
    assert_string_equal(az_phrase("%n {} %s", "%s{}").text, "%n %s{} %s");
    az_catalog_close(&catalog);
    az_words_close(&words);
}
