#include "support/scratch.h"

#include "base/watch.h"

#include <stdio.h>

// Looks as often as the watch allows, and counts the changes that it reports.
static int count_changes(AzWatch *watch, int looks)
{
    int changes = 0;
    for (int i = 0; i < looks; i++) {
        if (az_watch_changed(watch, watch->look_at)) {
            changes++;
        }
    }
    return changes;
}

TEST(a_change_to_any_file_is_reported_once_after_it_settles)
{
    Path folder = make_scratch();
    write_text(&folder, "map", "a");
    AzWatch watch = {0};
    az_watch_add(&watch, path_in(&folder, "map").text);
    az_watch_add(&watch, path_in(&folder, "picture").text);
    assert_int_equal(count_changes(&watch, 3), 0);

    write_text(&folder, "picture", "now it exists");
    assert_int_equal(count_changes(&watch, 1), 0);
    write_text(&folder, "picture", "and it is still being written");
    assert_int_equal(count_changes(&watch, 1), 0);
    assert_false(az_watch_changed(&watch, watch.look_at - AZ_WATCH_SECONDS / 2));
    assert_int_equal(count_changes(&watch, 5), 1);

    remove(path_in(&folder, "map").text);
    assert_int_equal(count_changes(&watch, 5), 1);

    write_text(&folder, "map", "the owner's own save");
    az_watch_accept(&watch);
    assert_int_equal(count_changes(&watch, 5), 0);
    az_watch_release(&watch);
    remove_scratch(&folder);
}

TEST(a_save_between_adding_two_files_is_not_missed)
{
    Path folder = make_scratch();
    AzWatch watch = {0};
    az_watch_add(&watch, path_in(&folder, "map").text);
    write_text(&folder, "map", "saved while it was loading");
    az_watch_add(&watch, path_in(&folder, "picture").text);
    assert_int_equal(count_changes(&watch, 3), 1);
    az_watch_release(&watch);
    remove_scratch(&folder);
}
