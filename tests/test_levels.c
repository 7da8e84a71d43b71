// Every level of the campaign can be won by its idea, and not without it.
//
// With arguments, only the levels that they name are tried. AZIMUTH_TEST_FILTER picks tests by a
// pattern of their names.
#include "support/driver.h"

#include <string.h>

/// A level that chance wins at all in the first of these gets the second.
#define CHANCES 20
#define MORE_CHANCES 100

/// These teach by being easy: walking off, or wandering about, may win them.
static const char *const INTRODUCTIONS[] = {"outside", "one-side"};

static AzStrings chosen_names(char **arguments)
{
    AzStrings names = {0};
    for (; *arguments; arguments++) {
        AZ_PUSH(names, az_text_copy(*arguments));
    }
    AzStrings paths = names.count == 0 ? shipped_maps() : (AzStrings){0};
    for (int i = 0; i < paths.count; i++) {
        const char *file = az_path_name(paths.items[i]);
        if (strstr(paths.items[i], "/maps/levels/")) {
            AZ_PUSH(names, az_text_format("%.*s", (int)strcspn(file, "."), file));
        }
    }
    az_strings_release(&paths);
    return names;
}

static AzReplay replay_of(const char *folder, const char *name, const char *ending)
{
    char *path = az_text_format(SOURCE_FOLDER "/%s/%s%s", folder, name, ending);
    AzReplay replay = load_replay(path);
    free(path);
    return replay;
}

// Tries a check on every level, so that one run names all those that fail it.
static void check_each(void **state, const char *(*fault_of)(AzGame *game, const char *name))
{
    const AzStrings *names = *state;
    int faults = 0;
    for (int i = 0; i < names->count; i++) {
        char *path = az_text_format(SOURCE_FOLDER "/maps/levels/%s.json", names->items[i]);
        AzGame *game = az_game_create(load_map(path));
        const char *fault = fault_of(game, names->items[i]);
        if (fault) {
            print_error("%s: %s\n", names->items[i], fault);
            faults++;
        }
        az_game_destroy(game);
        free(path);
    }
    assert_true(names->count > 0);
    assert_int_equal(faults, 0);
}

static bool is_introduction(const char *name)
{
    for (int i = 0; i < AZ_COUNT(INTRODUCTIONS); i++) {
        if (strcmp(INTRODUCTIONS[i], name) == 0) {
            return true;
        }
    }
    return false;
}

static const char *missing_text(AzGame *game, const char *name)
{
    (void)name;
    AzTexts english = az_level_texts(game->level, "en");
    AzTexts spanish = az_level_texts(game->level, "es");
    bool whole = english.title && english.hint && english.remark &&
                 spanish.title != english.title && spanish.hint != english.hint &&
                 spanish.remark != english.remark;
    return whole ? NULL : "it lacks a title, a hint or a remark in some language";
}

TEST(each_has_its_texts_in_both_languages)
{
    check_each(state, missing_text);
}

static const char *faulty_replay(AzGame *game, const char *name)
{
    AzReplay solution = replay_of("maps/levels", name, ".solution.json");
    AzReplay naive = replay_of("tests/naive", name, ".json");
    const char *fault = wins_by_replay(game, &solution) ? NULL : "its solution does not win";
    if (az_replay_length(&naive) < AZ_TICKS_PER_SECOND || wins_by_replay(game, &naive)) {
        fault = "its naive attempt wins, or is no attempt";
    }
    for (int seed = 1; seed <= cases(3) && !fault; seed++) {
        fault = wins_by_steering(game, &solution, (uint64_t)seed)
                    ? NULL
                    : "an unsteady hand cannot follow its solution";
    }
    AZ_RELEASE(solution);
    AZ_RELEASE(naive);
    return fault;
}

TEST(each_solution_wins_with_an_unsteady_hand_too_and_no_naive_attempt_does)
{
    check_each(state, faulty_replay);
}

static const char *walkover(AzGame *game, const char *name)
{
    for (int degrees = 0; degrees < 360 && !is_introduction(name); degrees += 45) {
        if (wins_by_walking(game, degrees)) {
            print_error("%s: holding %d° wins\n", name, degrees);
            return "one of the keyboard's eight directions wins";
        }
    }
    return !is_introduction(name) && wins_by_heading_for_the_goal(game)
               ? "heading for the goal wins"
               : NULL;
}

TEST(each_needs_more_than_walking_straight)
{
    check_each(state, walkover);
}

static const char *fluke(AzGame *game, const char *name)
{
    int wins = 0;
    int runs = 0;
    for (; runs < cases(wins > 0 ? MORE_CHANCES : CHANCES) && !is_introduction(name); runs++) {
        wins += wins_by_chance(game, (uint64_t)runs);
    }
    if (wins > 0) {
        print_message("%s: chance wins %d of %d\n", name, wins, runs);
    }
    return wins > 0 && 10 * wins >= runs ? "random play wins too often" : NULL;
}

TEST(a_minute_of_random_play_wins_less_than_one_time_in_ten)
{
    check_each(state, fluke);
}

int main(int argc, char **argv)
{
    AzStrings names = chosen_names(argv + (argc > 0));
    const struct CMUnitTest cases[] = {
        cmocka_unit_test_prestate(each_has_its_texts_in_both_languages, &names),
        cmocka_unit_test_prestate(
            each_solution_wins_with_an_unsteady_hand_too_and_no_naive_attempt_does, &names),
        cmocka_unit_test_prestate(each_needs_more_than_walking_straight, &names),
        cmocka_unit_test_prestate(a_minute_of_random_play_wins_less_than_one_time_in_ten, &names),
    };
    cmocka_set_test_filter(getenv("AZIMUTH_TEST_FILTER"));
    int failures = cmocka_run_group_tests(cases, NULL, NULL);
    az_strings_release(&names);
    return failures;
}
