#include "support/maps.h"

#include "app/teaching.h"

TEST(the_legend_names_each_piece_until_a_level_with_it_is_won)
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
    az_teaching_note_win(&first);

    AzTeaching second = {.progress = &progress};
    az_teaching_choose_legend(&second, level, &words);
    assert_int_equal(second.legend.count, 0);
    az_teaching_release(&first);
    az_teaching_release(&second);
    az_level_destroy(level);
    az_progress_close(&progress);
    az_words_close(&words);
}
