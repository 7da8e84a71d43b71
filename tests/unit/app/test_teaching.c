#include "support/play_rig.h"

#include "app/teaching.h"

TEST(the_legend_names_each_piece_until_a_level_that_has_named_it_is_won)
{
    AzWords words;
    AzProgress progress;
    assert_true(az_words_open(&words, ASSETS, &(AzError){0}));
    az_progress_open(&progress, NULL);
    az_progress_learn(&progress, "lamp");
    AzLevel *level =
        make_map("{'patches': [{'rect': [9, 9]}], 'objects': [{'objectType': 'Player'},"
                 " {'objectType': 'Key', 'at': [0, 1], 'shade': 1},"
                 " {'objectType': 'Key', 'at': [0, 2], 'beam': true},"
                 " {'objectType': 'Eye', 'at': [3, 0]}]}");
    AzTeaching first = {.progress = &progress};
    az_teaching_choose_legend(&first, level, &words);
    assert_int_equal(first.legend.count, 2);
    assert_string_equal(first.legend.items[0], "eye");
    assert_string_equal(first.legend.items[1], "shade");
    first.named = 1;
    az_teaching_note_win(&first);

    AzTeaching second = {.progress = &progress};
    az_teaching_choose_legend(&second, level, &words);
    assert_int_equal(second.legend.count, 1);
    assert_string_equal(second.legend.items[0], "shade");
    az_teaching_release(&first);
    az_teaching_release(&second);
    az_level_destroy(level);
    az_progress_close(&progress);
    az_words_close(&words);
}

static bool shows_caption(const Rig *rig, const char *name)
{
    return shows_label(rig, az_word(&rig->app.words, "legend", name));
}

RIG_TEST(captions_that_have_no_room_at_first_take_their_turn)
{
    Rig *rig = *state;
    play_map(rig,
             "{'spaces': [{'kind': 'board', 'rows': ['@-AA-B', '-----.', '--CDE-'], 'legend': {"
             " 'A': {'objectType': 'Block', 'joined': true},"
             " 'B': {'objectType': 'Plate', 'hand': 1}, 'C': {'objectType': 'Ball'},"
             " 'D': {'objectType': 'Crate'}, 'E': {'objectType': 'Hazard'}}}]}");
    widen_window(rig);
    az_progress_learn(&rig->app.progress, "walk");
    run_frames(rig, 1);
    assert_false(shows_caption(rig, "crate"));
    const char *const names[] = {"block",  "piece", "plate", "demand",
                                 "hazard", "ball",  "crate", "block"};
    for (int i = 0, turns = 0; i < AZ_COUNT(names); i++) {
        while (!shows_caption(rig, names[i])) {
            assert_true(turns++ < 30);
            skip_frames(rig, 60);
        }
    }
}
