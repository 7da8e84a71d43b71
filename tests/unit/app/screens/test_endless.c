#include "support/menu_rig.h"

#include "base/folder.h"
#include "game/replay_file.h"

static void choose_code(Rig *rig, const char *code)
{
    click_label(rig, "Endless");
    click_label(rig, "Seed");
    answer_prompt(rig, code);
}

static Path path_in_play(const Rig *rig)
{
    AzOpenScreen base = az_screens_base(&rig->app);
    Path path;
    SDL_strlcpy(path.text, base.type->level(base.self)->path, sizeof path.text);
    return path;
}

static void win_by_solution(Rig *rig)
{
    char *path = az_solution_path(path_in_play(rig).text);
    AzReplay replay = {0};
    AzReport report = {0};
    assert_true(az_replay_load(&replay, path, &report));
    AzGame *game = rig_game(rig);
    az_game_restart(game);
    while (az_game_follow(game, &replay)) {
    }
    await_title(rig, "(solved)");
    az_app_advance(&rig->app, 1);
    AZ_RELEASE(replay);
    az_report_release(&report);
    free(path);
}

RIG_TEST(a_shared_code_is_played_kept_and_followed_by_another)
{
    Rig *rig = *state;
    choose_code(rig, "klein-easy-7");
    assert_true(shows_label(rig, "klein-easy-7"));
    click_label(rig, "Play");
    await_title(rig, "Klein bottle 7 - ");
    Path temporary = path_in_play(rig);
    win_by_solution(rig);
    assert_true(az_progress_is_solved(&rig->app.progress, "endless/klein-easy-7"));
    assert_false(rig->app.progress.unsaved);
    click_label(rig, "Keep in Your Maps");
    assert_true(az_folder_has_entry(path_in(&rig->folder, "maps/klein-easy-7.solution.json").text));
    click_label(rig, "Another puzzle");
    await_title(rig, "Klein bottle 8 - ");
    assert_false(az_folder_has_entry(temporary.text));
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    click_label(rig, "Endless");
    EXPECT_TITLE(rig, "Endless - Azimuth");
    assert_false(az_progress_is_solved(&rig->app.progress, "endless/klein-easy-8"));
}

RIG_TEST(a_bad_code_is_refused_and_the_page_answers_while_a_puzzle_is_being_made)
{
    Rig *rig = *state;
    choose_code(rig, "donut-hard-1");
    assert_true(shows_label(rig, "Give a number, or a code such as klein-hard-4711."));
    click_label(rig, "Cancel");
    click_label(rig, "Seed");
    answer_prompt(rig, "cube-expert-1");
    click_label(rig, "Difficulty >");
    tap_key(rig, SDL_SCANCODE_UP);
    tap_key(rig, SDL_SCANCODE_RIGHT); // The frame that changes the world ends without its puzzle.
    assert_true(shows_label(rig, "Making the puzzle…"));
    assert_true(shows_label(rig, "hyperbolic-easy-1"));
    click_label(rig, "Play");
    await_title(rig, "Hyperbolic 1 - ");
}
