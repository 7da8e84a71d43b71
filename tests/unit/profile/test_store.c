// The player's files through damage, full disks, other games and newer versions.
#include "support/scratch.h"

#include "base/system.h"
#include "profile/progress.h"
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
static int count_solved(const Path *folder, AzStoreStatus status)
{
    AzProgress progress;
    az_progress_open(&progress, folder->text);
    assert_int_equal(progress.store.status, status);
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
    assert_int_equal(settings.store.status, AZ_STORE_NEWER);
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
        bool told = !az_progress_save(&progress) && progress.store.status == AZ_STORE_UNSAVED &&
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
        assert_int_equal(progress.store.status, AZ_STORE_UNSAVED);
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
