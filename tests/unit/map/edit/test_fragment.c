// What is copied keeps its shape and its wires, in the same map or another.
#include "support/edits.h"

#include "map/edit/fragment.h"
#include "map/edit/paste.h"

static const char WIRED[] =
    "{'patches': [{'name': 'hall', 'rect': [8, 8]}], 'lines': [{'start': [1, 2], 'go': [[0, 1]]}], "
    "'objects': [{'objectType': 'Player'}, {'name': 'lever', 'objectType': 'Switch', 'at': [1, "
    "1]}, "
    "{'objectType': 'Goal', 'at': [2, 1], 'when': {'all': [1]}}]}";

static const char TORUS[] =
    "{'spaces': [{'kind': 'torus', 'size': [9, 9]}], 'objects': [{'objectType': 'Player'}]}";

static char *copy(const AzOpenMap *work, AzItem *items, int count)
{
    return az_copy_fragment(az_open_map_text(work), work->game->level,
                            &(AzItems){.items = items, .count = count});
}

static bool paste(AzOpenMap *work, const char *text, AzPose pose)
{
    AzItems pasted = {0};
    AzEdit edit;
    bool taken = EDITED(work, az_edit_paste(&edit, text, &pose, &pasted));
    AZ_RELEASE(pasted);
    return taken;
}

EDIT_TEST(a_wired_group_gets_names_of_its_own_and_goes_into_another_map)
{
    AzOpenMap *work = bench_text(state, WIRED);
    char *text = copy(work, (AzItem[]){OBJECT(1), OBJECT(2), {AZ_ITEM_LINE}}, 3);
    assert_true(paste(work, text, pose_on(work, (AzItem){AZ_ITEM_PATCH}, -2, -2)));
    expect_in_text(work, "{'name': 'lever2', 'objectType': 'Switch', 'at': [-2, -2]}");
    expect_in_text(work, "'at': [-1, -2], 'when': {'all': ['lever2']}}");
    expect_in_text(work, "{'start': [-2, -1], 'go': [[0, 1]]}");

    work = bench_text(state, TORUS);
    assert_true(paste(work, text, pose_on(work, (AzItem){AZ_ITEM_SPACE}, 4, 0)));
    expect_in_text(work, "'at': [-4, 0], 'when': {'all': ['lever']}}");
    free(text);
}

EDIT_TEST(a_wire_to_what_was_left_behind_is_dropped)
{
    char *text = copy(bench_text(state, WIRED), &OBJECT(2), 1);
    AzOpenMap *work = bench_text(state, TORUS);
    assert_true(paste(work, text, pose_on(work, (AzItem){AZ_ITEM_SPACE}, 1, 0)));
    expect_in_text(work, "{'objectType': 'Goal', 'at': [1, 0]}");
    free(text);
}

EDIT_TEST(a_floor_brings_all_that_is_on_it_but_the_player)
{
    AzOpenMap *work = bench_text(state, WIRED);
    char *text = copy(work, &(AzItem){AZ_ITEM_PATCH}, 1);
    assert_true(paste(work, text, work->eye));
    const AzLevel *level = work->game->level;
    assert_int_equal(level->objects.count, 5);
    assert_int_equal(level->objects.items[4].pose.patch, 1);
    expect_in_text(work, "'patch': 'hall2', 'at': [2, 1], 'when': {'all': ['lever2']}");
    free(text);
}

EDIT_TEST(a_copy_of_a_board_has_no_player_and_no_name_that_is_taken)
{
    AzOpenMap *work =
        bench_text(state, "{'spaces': [{'kind': 'board', 'rows': ['+$P'], 'legend': {'P': "
                          "{'name': 'plate', 'objectType': 'Plate'}}}]}");
    char *text = copy(work, &(AzItem){AZ_ITEM_SPACE}, 1);
    assert_true(paste(work, text, work->eye));
    expect_in_text(work, "'rows': ['.$P'], 'legend': {'P': {'objectType': 'Plate'}}");
    free(text);
}

EDIT_TEST(what_is_no_part_of_a_map_is_refused)
{
    static const char *const texts[] = {
        "",
        "hello %s",
        "[1]",
        "{}",
        "{\"objects\": 3}",
        "{\"objects\": [{}]}",
        "{\"seams\": [{\"join\": 1}]}",
        "{\"objectType\": \"Nothing\"}",
        "{\"objects\": [{\"objectType\": \"Key\", \"at\": [1e9, 0]}]}"};
    AzOpenMap *work = bench_text(state, WIRED);
    for (int i = 0; i < AZ_COUNT(texts); i++) {
        assert_false(paste(work, texts[i], work->eye));
    }
    assert_false(az_open_map_is_unsaved(work));
}
