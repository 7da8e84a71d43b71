#include "support/rig.h"

#include "app/play/tutorial.h"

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
    AzTutorial first = {.progress = &progress};
    az_tutorial_choose_legend(&first, level, &words);
    assert_int_equal(first.legend.count, 2);
    assert_string_equal(first.legend.items[0], "eye");
    assert_string_equal(first.legend.items[1], "shade");
    first.named = 1;
    az_tutorial_note_win(&first);

    AzTutorial second = {.progress = &progress};
    az_tutorial_choose_legend(&second, level, &words);
    assert_int_equal(second.legend.count, 1);
    assert_string_equal(second.legend.items[0], "shade");
    az_tutorial_release(&first);
    az_tutorial_release(&second);
    az_level_destroy(level);
    az_progress_close(&progress);
    az_words_close(&words);
}

RIG_TEST(captions_that_have_no_room_at_first_take_their_turn)
{
    Rig *rig = *state;
    const char *const names[] = {"block", "piece", "plate", "demand", "hazard", "ball"};
    AzTutorial tutorial = {.progress = &rig->app.progress};
    for (int i = 0; i < AZ_COUNT(names); i++) {
        az_legend_add(&tutorial.legend, names[i]);
    }
    run_frames(rig, 1);
    const AzUi *ui = &rig->app.ui;
    AzRect room = {0, 0, 250 * ui->scale, 160 * ui->scale};
    az_tutorial_add_legend(&tutorial, 0, &(AzCards){.ui = ui, .room = room});
    assert_in_range(tutorial.named, 1, 3);
    assert_false(shows_label(rig, az_word(ui->words, "legend", "demand")));
    for (int second = 1; second <= 30; second++) {
        az_tutorial_add_legend(&tutorial, second * AZ_TICKS_PER_SECOND,
                               &(AzCards){.ui = ui, .room = room});
    }
    for (int i = 0; i < AZ_COUNT(names); i++) {
        assert_true(shows_label(rig, az_word(ui->words, "legend", names[i])));
    }
    assert_int_equal(tutorial.named, AZ_COUNT(names));
    assert_int_equal(tutorial.first_named, 0);
    az_tutorial_release(&tutorial);
}
