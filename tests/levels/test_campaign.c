// Every level of the campaign can be won by its idea, and not without it.
#include "support/audit_record.h"
#include "support/campaign.h"

static AzReplay replay_of(const char *folder, const char *name, const char *ending)
{
    char *path = az_text_format(SOURCE_FOLDER "/%s/%s%s", folder, name, ending);
    AzReplay replay = load_replay(path);
    free(path);
    return replay;
}

static const char *missing_text(AzGame *game, const char *name)
{
    (void)name;
    AzTexts english = az_level_texts(game->level, "en");
    AzTexts spanish = az_level_texts(game->level, "es");
    bool whole = english.title && english.hint && english.remark &&
                 spanish.title != english.title && spanish.hint != english.hint &&
                 spanish.remark != english.remark && english.more_hint_count > 0 &&
                 spanish.more_hint_count == english.more_hint_count;
    for (int i = 0; i < english.more_hint_count; i++) {
        whole &= spanish.more_hints[i] != english.more_hints[i];
    }
    return whole ? NULL : "it lacks a title, two hints or a remark in some language";
}

TEST(each_has_its_texts_in_both_languages)
{
    check_each_level(missing_text);
}

static const char *faulty_replay(AzGame *game, const char *name)
{
    AzReplay solution = replay_of("maps/levels", name, ".solution.json");
    AzReplay naive = replay_of("tests/levels/naive", name, ".json");
    const char *fault = wins_by_replay(game, &solution) ? NULL : "its solution does not win";
    if (az_replay_length(&naive) < AZ_TICKS_PER_SECOND || wins_by_replay(game, &naive)) {
        fault = "its naive attempt wins, or is no attempt";
    }
    if (!fault && !wins_by_steering(game, &solution, cases(3))) {
        fault = "an unsteady hand cannot follow its solution";
    }
    AZ_RELEASE(solution);
    AZ_RELEASE(naive);
    return fault;
}

TEST(each_solution_wins_with_an_unsteady_hand_too_and_no_naive_attempt_does)
{
    check_each_level(faulty_replay);
}

static const char *walkover(AzGame *game, const char *name)
{
    for (int degrees = 0; degrees < 360 && !may_be_walked(name); degrees += 45) {
        if (wins_by_walking(game, degrees)) {
            print_error("%s: holding %d° wins\n", name, degrees);
            return "one of the keyboard's eight directions wins";
        }
    }
    return !may_be_walked(name) && wins_by_heading_for_the_goal(game) ? "heading for the goal wins"
                                                                      : NULL;
}

TEST(each_needs_more_than_walking_straight)
{
    check_each_level(walkover);
}

static const char *missing_need(AzGame *game, const char *name)
{
    return game->level->needs.count > 0 || is_introduction(name) ? NULL : "it lacks \"needs\"";
}

TEST(each_past_the_introductions_names_what_it_needs)
{
    check_each_level(missing_need);
}

static const char *missing_audit(AzGame *game, const char *name)
{
    return is_audited(game->level, name) ? NULL
                                         : "it has changed since it was audited; run scripts/audit";
}

TEST(each_has_been_audited_as_it_stands)
{
    check_each_level(missing_audit);
}
