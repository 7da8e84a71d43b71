// The search wins small maps of each kind, keeps to its exclusions and limits, and claims no proof.
#include "support/play.h"

#include "solve/exclusions.h"
#include "solve/search/delta.h"
#include "solve/solve.h"

/// Enough for every map here that can be won, several times over.
#define PLENTY 300000

/// More than those that cannot be won would need, if they could.
#define FEW 3000

#define ROOM "'patches': [{'name': 'room', 'rect': [4, 3]}]"

/// Glass cuts a cylinder in two, so the only way to the goal is round the back.
#define ROUND_THE_BACK                                                                             \
    "'objects': [{'objectType': 'Player', 'at': [-1, 0]}, {'objectType': 'Goal', 'at': [1, 0]}], " \
    "'lines': [{'start': [0, -1], 'go': [[90, 2]], 'glass': true}]"

static const char MIRRORED_KEY[] =
    "{'spaces': [{'name': 'strip', 'kind': 'mobius', 'size': [4, 3]}], 'objects': ["
    "{'objectType': 'Player'}, {'objectType': 'Key', 'name': 'key', 'at': [-1, 1]},"
    "{'objectType': 'Socket', 'name': 'lock', 'at': [0.2, 1], 'hand': -1},"
    "{'objectType': 'Goal', 'at': [1.2, 0], 'when': {'all': ['lock']}}]}";

static const char LEVER[] =
    "{" ROOM ", 'objects': [{'objectType': 'Player'},"
    "{'objectType': 'Switch', 'name': 'lever', 'at': [-1.5, 1]},"
    "{'objectType': 'Goal', 'at': [1.5, -1], 'when': {'all': ['lever'], 'dwell': 5}}]}";

// Shortening takes most of the time, and few tests are about it.
static bool until_found(void *context, AzSolveProgress progress)
{
    (void)context;
    return !progress.found;
}

static const AzSolveLimits QUICKLY = {.keep_going = until_found, .most_states = PLENTY};

static void expect_win(AzGame *game, const AzSolution *solution, const char *what)
{
    if (solution->verdict != AZ_VERDICT_SOLVED) {
        fail_msg("%s was not solved in %lld states", what, (long long)solution->states);
    }
    for (int tick = 0; tick < az_replay_length(&solution->replay); tick++) {
        assert_false(game->stage.state.won);
        az_game_tick(game, az_replay_at(&solution->replay, tick));
    }
    assert_true(game->stage.state.won);
}

// The solution has been played to a win, and its replay released but for its length.
static AzSolution win(const char *map, AzSolveLimits limits, int *ticks)
{
    AzGame *game = MAKE_GAME("%s", map);
    AzSolution solution = az_solve(&(AzSolveDesc){.level = game->owned, .limits = limits});
    expect_win(game, &solution, map);
    *ticks = az_replay_length(&solution.replay);
    AZ_RELEASE(solution.replay);
    az_game_destroy(game);
    return solution;
}

static AzVerdict verdict_without(const char *map, const char *name)
{
    AzLevel *level = make_map("%s", map);
    AzSolveDesc desc = {.level = level, .limits = {.keep_going = until_found, .most_states = FEW}};
    AzError error;
    assert_true(!name || az_exclude(&desc.without, level, name, &error));
    AzSolution solution = az_solve(&desc);
    assert_false(solution.exact);
    AZ_RELEASE(solution.replay);
    az_exclusions_release(&desc.without);
    az_level_destroy(level);
    return solution.verdict;
}

static void expect_needed(const char *map, const char *name)
{
    if (verdict_without(map, NULL) != AZ_VERDICT_SOLVED ||
        verdict_without(map, name) != AZ_VERDICT_UNKNOWN) {
        fail_msg("%s should be won with %s, and not without", map, name);
    }
}

TEST(an_open_room_is_crossed_almost_straight)
{
    int ticks = 0;
    AzSolution solution = win("{" ROOM ", 'objects': [{'objectType': 'Player', 'at': [-1.5, 0]},"
                              "{'objectType': 'Goal', 'at': [1.45, 0]}]}",
                              (AzSolveLimits){.most_states = PLENTY}, &ticks);
    EXPECT_AT_MOST(ticks, 1.25 * AZ_TICKS_PER_SECOND * 1.15); // 2.5 from rim to rim, at speed 2.
    assert_int_equal(solution.presses, 0);
    assert_false(solution.exact);
}

TEST(a_key_is_carried_round_a_strip_by_any_number_of_threads)
{
    for (int threads = 1; threads <= 3; threads += 2) {
        int ticks = 0;
        AzSolveLimits limits = QUICKLY;
        limits.threads = threads;
        assert_true(win(MIRRORED_KEY, limits, &ticks).presses >= 2);
    }
}

TEST(one_thread_always_gives_the_same_answer)
{
    int ticks[2];
    AzSolveLimits limits = {.most_states = PLENTY};
    assert_int_equal(win(LEVER, limits, &ticks[0]).states, win(LEVER, limits, &ticks[1]).states);
    assert_int_equal(ticks[0], ticks[1]);
    assert_true(ticks[0] > 5 * AZ_TICKS_PER_SECOND);
}

TEST(hazards_are_disarmed_though_that_breaks_their_conditions)
{
    const char *map = "{'patches': [{'rect': [6, 2.4]}], 'objects': ["
                      "{'objectType': 'Player', 'at': [-1.4, 0]},"
                      "{'name': 'brake', 'objectType': 'Switch', 'at': [-2.2, 0.5]},"
                      "{'objectType': 'Hazard', 'at': [0, 0.8], 'armed': {'all': ['!brake']}},"
                      "{'objectType': 'Hazard', 'at': [0, 0], 'armed': {'all': ['!brake']}},"
                      "{'objectType': 'Hazard', 'at': [0, -0.8], 'armed': {'all': ['!brake']}},"
                      "{'objectType': 'Goal', 'at': [2, 0]}]}";
    expect_needed(map, "brake");
}

TEST(portals_are_shot_past_glass)
{
    int ticks = 0;
    AzSolution solution =
        win("{" ROOM ", 'lines': [{'start': [0, -1.5], 'go': [[90, 3]], 'glass': true}],"
            "'objects': [{'objectType': 'Player', 'script': 'Portals', 'at': [-1, 0]},"
            "{'objectType': 'Goal', 'at': [1, 0]}]}",
            (AzSolveLimits){.most_states = PLENTY}, &ticks);
    assert_true(solution.presses >= 2);
}

TEST(a_pure_board_is_answered_exactly_and_a_joined_piece_counts_once)
{
    const char *map =
        "{'spaces': [{'name': 'strip', 'kind': 'board', 'wrap': 'mobius',"
        "'rows': ['-LLa-', '--L--', '---.#', '@A..-'], 'legend': {'a': {'objectType': 'Block'},"
        "'L': {'objectType': 'Block', 'joined': true},"
        "'A': {'objectType': 'Plate', 'angle': 0, 'hand': -1}}}]}";
    int ticks = 0;
    AzSolution solution = win(map, (AzSolveLimits){0}, &ticks);
    assert_true(solution.exact);
    assert_int_equal(solution.pushes, 21);

    AzLevel *level = make_map("{'spaces': [{'kind': 'board', 'rows': ['.@$']}]}");
    assert_int_equal(az_solve(&(AzSolveDesc){.level = level}).verdict, AZ_VERDICT_UNSOLVABLE);
    az_level_destroy(level);
}

TEST(blocks_are_pushed_on_a_map_that_is_not_pure)
{
    const char *map =
        "{'spaces': [{'kind': 'board', 'rows': ['S----', '@b-$.', '--.--'], 'legend': {"
        "'b': {'objectType': 'Block', 'name': 'box'},"
        "'S': {'objectType': 'Switch', 'name': 'lever'}}}]}";
    int ticks = 0;
    AzSolution solution = win(map, QUICKLY, &ticks);
    assert_false(solution.exact);
    assert_true(solution.pushes >= 3);
    expect_needed(map, "box");
}

TEST(an_earlier_self_is_left_time_to_help)
{
    AzGame *game = az_game_create(load_map(SOURCE_FOLDER "/maps/levels/after-you.json"));
    AzSolution solution = az_solve(&(AzSolveDesc){.level = game->owned, .limits = QUICKLY});
    expect_win(game, &solution, "After You");
    AZ_RELEASE(solution.replay);
    az_game_destroy(game);
}

TEST(a_search_that_runs_out_of_memory_starts_afresh)
{
    AzLevel *level = make_map("{" ROOM ", 'objects': [{'objectType': 'Player'}]}");
    AzSolution solution = az_solve(
        &(AzSolveDesc){.level = level, .limits = {.most_states = FEW, .most_bytes = 40000}});
    assert_int_equal(solution.verdict, AZ_VERDICT_UNKNOWN);
    assert_in_range(solution.states, FEW, FEW + 100);
    az_level_destroy(level);
}

TEST(it_goes_on_from_a_given_state)
{
    AzGame *game = MAKE_GAME("%s", LEVER);
    hold(game, az_unit2((AzVec2){-1.5, 1}), 100);
    press(game, AZ_PRESS_USE);
    AzSolveDesc desc = {
        .level = game->owned, .from = &game->stage.state, .limits = {.most_states = PLENTY}};
    AzSolution solution = az_solve(&desc);
    assert_int_equal(solution.presses, 0);
    expect_win(game, &solution, "the rest of the lever's map");
    AZ_RELEASE(solution.replay);

    solution = az_solve(&desc);
    assert_int_equal(solution.verdict, AZ_VERDICT_SOLVED);
    assert_int_equal(az_replay_length(&solution.replay), 0);
    az_game_destroy(game);
}

static bool refuse(void *context, AzSolveProgress progress)
{
    assert_false(progress.found);
    ++*(int *)context;
    return false;
}

TEST(it_stops_when_it_is_told_to)
{
    AzLevel *level = make_map("%s", LEVER);
    int calls = 0;
    AzSolution solution = az_solve(&(AzSolveDesc){
        .level = level, .limits = {.keep_going = refuse, .context = &calls, .threads = 1}});
    assert_int_equal(solution.verdict, AZ_VERDICT_UNKNOWN);
    assert_int_equal(calls, 1);
    az_level_destroy(level);
}

TEST(an_excluded_object_is_not_used_taken_or_stepped_on)
{
    expect_needed(LEVER, "lever");
    expect_needed("{" ROOM ", 'objects': [{'objectType': 'Player'},"
                  "{'objectType': 'Key', 'name': 'key', 'at': [-1, 1]},"
                  "{'objectType': 'Goal', 'at': [1, 0], 'when': {'all': ['key']}}]}",
                  "key");
    expect_needed("{" ROOM ", 'objects': [{'objectType': 'Player'},"
                  "{'objectType': 'Switch', 'name': 'pad', 'trigger': 'step', 'at': [-1, 1]},"
                  "{'objectType': 'Goal', 'at': [1, 0], 'when': {'all': ['pad']}}]}",
                  "pad");
}

TEST(an_excluded_seam_link_or_wrap_is_not_crossed)
{
    expect_needed(
        "{'spaces': [{'name': 'tube', 'kind': 'cylinder', 'size': [4, 2]}]," ROUND_THE_BACK "}",
        "tube");
    expect_needed("{'patches': [{'name': 'room', 'rect': [4, 2]}],"
                  "'seams': [{'name': 'back', 'join': ['room.east', 'room.west']}]," ROUND_THE_BACK
                  "}",
                  "back");
    // The player would go in by the other link of the pair.
    expect_needed("{'patches': [{'rect': [4, 2], 'links': [{'name': 'far', 'edge': 'east', "
                  "'dest': [0, 1]}, {'edge': 'west', 'dest': [0, 0]}]}]," ROUND_THE_BACK "}",
                  "far");
}

TEST(nothing_is_taken_placed_or_used_across_an_excluded_seam)
{
    // Each is in reach of the seam, on the far side of the glass.
    const char *const things[] = {"{'objectType': 'Key', 'name': 'it', 'at': [1.9, 0]}",
                                  "{'objectType': 'Switch', 'name': 'it', 'at': [1.75, 0]}",
                                  ("{'objectType': 'Socket', 'name': 'it', 'at': [1.7, 0]}, "
                                   "{'objectType': 'Key', 'at': [-1, 0]}")};
    for (int i = 0; i < AZ_COUNT(things); i++) {
        char *map =
            az_text_format("{'patches': [{'name': 'room', 'rect': [4, 2]}],"
                           "'seams': [{'name': 'back', 'join': ['room.east', 'room.west']}],"
                           "'lines': [{'start': [0, -1], 'go': [[90, 2]], 'glass': true}],"
                           "'objects': [{'objectType': 'Player', 'at': [-1.2, 0]}, %s,"
                           "{'objectType': 'Goal', 'at': [-1, 0.6], 'when': {'all': ['it']}}]}",
                           things[i]);
        expect_needed(map, "back");
        free(map);
    }
}

TEST(an_excluded_eye_or_door_stays_as_it_was)
{
    const char *const map =
        "{" ROOM ", 'objects': [{'objectType': 'Player', 'at': [-1, 0]},"
        "{'objectType': 'Eye', 'name': 'near', 'at': [-1.5, 0], 'range': 0.8},"
        "{'objectType': 'Eye', 'name': 'idle', 'at': [-1.5, 1]},"
        "{'objectType': 'Door', 'name': 'door', 'start': [1, 0], 'ring': 0.6, 'glass': true,"
        "'open': {'all': ['!near']}}, {'objectType': 'Goal', 'at': [1, 0]}]}";
    expect_needed(map, "near");
    expect_needed(map, "door");
    assert_int_equal(verdict_without(map, "idle"), AZ_VERDICT_SOLVED);
}

TEST(a_goal_that_must_wait_for_an_excluded_eye_is_proved_out_of_reach)
{
    const struct {
        const char *when;
        AzVerdict verdict;
    } goals[] = {{"'all': ['eye']", AZ_VERDICT_UNSOLVABLE},
                 {"'all': ['!eye']", AZ_VERDICT_SOLVED},
                 {"'all': ['!eye', 'lever']", AZ_VERDICT_SOLVED},
                 {"'any': ['eye', 'lever']", AZ_VERDICT_SOLVED}};
    for (int i = 0; i < AZ_COUNT(goals); i++) {
        char *map =
            az_text_format("{" ROOM ", 'objects': [{'objectType': 'Player'},"
                           "{'objectType': 'Eye', 'name': 'eye', 'at': [-1.5, 0], 'range': 0.8},"
                           "{'objectType': 'Switch', 'name': 'lever', 'at': [0, 0.5]},"
                           "{'objectType': 'Goal', 'at': [1, 0], 'when': {%s}}]}",
                           goals[i].when);
        assert_int_equal(verdict_without(map, "eye"), goals[i].verdict);
        free(map);
    }
}

TEST(a_space_stands_for_its_wrap_but_not_for_its_cuts_or_for_written_seams)
{
    AzLevel *level = make_map(
        "{'spaces': [{'name': 'horn', 'kind': 'cylinder', 'size': [7, 1], 'curvature': -1}],"
        "'seams': [{'join': ['horn.north', 'horn.south']}], 'objects': [{'objectType': "
        "'Player'}]}");
    AzExclusions without = {0};
    AzError error;
    assert_true(level->world.patches.count > 2);
    assert_true(az_exclude(&without, level, "horn", &error));
    assert_int_equal(without.links.count, 2);
    assert_false(az_exclude(&without, level, "hron", &error));
    EXPECT_CONTAINS(error.message, "did you mean 'horn'?");
    az_exclusions_release(&without);
    az_level_destroy(level);
}

TEST(a_state_comes_back_whole_from_its_delta)
{
    AzGame *game = MAKE_GAME("{" ROOM ", 'objects': [{'objectType': 'Player'},"
                             "{'objectType': 'Key', 'cord': 20, 'at': [0.2, 0]},"
                             "{'objectType': 'Turret', 'at': [-1.5, 1], 'period': 0.3}]}");
    AzPackedWords base = {0};
    AzPackedWords words = {0};
    AzPackedWords delta = {0};
    Random random = {1};
    AzInput input = {.press = AZ_PRESS_USE};
    az_pack_words(&base, &game->stage.state);
    for (int tick = 0; tick < cases(1500); tick++) {
        az_game_tick(game, input);
        input = wander(&random, input);
        az_pack_words(&words, &game->stage.state);
        az_delta_make(&delta, &base, &words);
        memset(words.items, 0, AZ_BYTES(words));
        az_delta_apply(&words, &base, delta.items);
        AzState back = az_state_unpack((char *)words.items);
        assert_int_equal(az_state_hash(&back), az_state_hash(&game->stage.state));
        if (tick % 100 == 0) { // So that some states are smaller than their base.
            AZ_ASSIGN(base, words);
        }
    }
    AZ_RELEASE(base);
    AZ_RELEASE(words);
    AZ_RELEASE(delta);
    az_game_destroy(game);
}
