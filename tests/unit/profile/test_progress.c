#include "support/scratch.h"

#include "profile/progress.h"

TEST(any_number_of_names_can_be_learnt_and_come_back)
{
    Path folder = make_scratch();
    AzProgress progress;
    az_progress_open(&progress, folder.text);
    for (int i = 0; i < 200; i++) {
        char name[32];
        snprintf(name, sizeof name, "piece %d", i % 100);
        az_progress_learn(&progress, name);
    }
    assert_true(progress.unsaved);
    assert_true(az_progress_save(&progress));
    az_progress_close(&progress);

    az_progress_open(&progress, folder.text);
    assert_int_equal(progress.learnt.count, 100);
    assert_true(az_progress_has_learnt(&progress, "piece 99"));
    assert_false(az_progress_has_learnt(&progress, "piece 100"));
    az_progress_learn(&progress, "piece 7");
    assert_false(progress.unsaved);
    az_progress_close(&progress);
    remove_scratch(&folder);
}

TEST(only_true_is_learnt_and_saving_keeps_what_else_was_there)
{
    Path folder = make_scratch();
    write_text(&folder, "progress.json",
               "{\"solved\": [], \"learnt\": {\"Walk\": true, \"fire\": false, \"hint\": false,"
               " \"later\": true, \"odd\": 3}}");
    AzProgress progress;
    az_progress_open(&progress, folder.text);
    assert_true(az_progress_has_learnt(&progress, "walk"));
    assert_int_equal(progress.learnt.count, 2);
    az_progress_learn(&progress, "fire");
    assert_true(az_progress_save(&progress));
    az_progress_close(&progress);

    char *text = read_text(&folder, "progress.json");
    EXPECT_CONTAINS(text, "\"fire\": true");
    EXPECT_CONTAINS(text, "\"hint\": false");
    EXPECT_CONTAINS(text, "\"later\": true");
    EXPECT_CONTAINS(text, "\"odd\": 3");
    free(text);
    remove_scratch(&folder);
}

TEST(a_learnt_that_is_no_object_spoils_nothing_else)
{
    Path folder = make_scratch();
    write_text(&folder, "progress.json", "{\"solved\": [\"one\"], \"learnt\": [true]}");
    AzProgress progress;
    az_progress_open(&progress, folder.text);
    assert_int_equal(progress.learnt.count, 0);
    assert_true(az_progress_is_solved(&progress, "one"));
    az_progress_close(&progress);
    remove_scratch(&folder);
}
