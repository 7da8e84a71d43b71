// Reading boards, and what stands on tiles.
#include "support/boards.h"

#include "base/text.h"
#include "map/edit/place.h"
#include "objects/registry.h"

#define WITH(keys) "{'spaces': [{'kind': 'board',\n" keys "}]}"
#define ON_BOARD(object)                                                                           \
    "{'spaces': [{'kind': 'board', 'rows': ['@-#']}], 'objects': [\n" object "]}"

static void expect_one_fault(const char *map, const char *place, const char *cause)
{
    AzText faults = {0};
    if (try_map(map, &faults) || !strstr(faults.items, place) || !strstr(faults.items, cause) ||
        strstr(strstr(faults.items, "error:") + 1, "error:")) {
        fail_msg("%.200s\nshould give only %s %s, not:\n%s", map, place, cause, faults.items);
    }
    AZ_RELEASE(faults);
}

TEST(each_fault_is_reported_once_at_its_place)
{
    static const char *const faults[][3] = {
        {WITH("'rows': []"), ":2:9:", "no tiles"},
        {WITH("'rows': ['', '']"), ":2:9:", "no tiles"},
        {WITH("'rows': '@$.'"), ":2:9:", "a list of strings"},
        {WITH("'rows': ['@', ['$']]"), ":2:15:", "a row is a string"},
        {WITH("'rows': ['@-é?']"), ":2:13:", "unknown character \"é\""},
        {WITH("'rows': ['$.']"), ":2:9:", "no player"},
        {WITH("'rows': ['@'], 'edge': 0.01"), ":2:24:", "at least"},
        {WITH("'rows': ['@'], 'legend': {'ab': []}"), ":2:", "one character"},
        {WITH("'rows': ['@aa'], 'legend': {'a': 3}"), ":2:34:", "stands for an object"},
        {WITH("'rows': ['@aa'], 'legend': {'a': {'objectType': 'Blok'}}"), ":2:49:", "Block"},
        {WITH("'rows': ['@aa'], 'legend': {'a': {'objectType': 'Key', 'at': [0, 0]}}"),
         ":2:62:", "centre of its tile"},
        {WITH("'rows': ['@aa'], 'legend': {'a': {'objectType': 'Key', 'name': 'k'}}"),
         ":2:64:", "more than one tile"},
        {WITH("'rows': ['@aa'], 'legend': {'a': {'objectType': 'Block', 'angle': 45}}"),
         ":2:67:", "multiple of 90"},
        {ON_BOARD("{'objectType': 'Block', 'at': [0.5, 0]}"), ":2:1:", "between two"},
        {ON_BOARD("{'objectType': 'Block', 'at': [1, 0]}"), ":2:1:", "same tile as a Wall"},
        {ON_BOARD("{'objectType': 'Block', 'mass': 1}"), ":2:1:", "keeps to its tile"},
        {ON_BOARD("{'objectType': 'Ball', 'at': [1, 0]}"), ":2:1:", "inside a Wall"},
        {"{'patches': [{'rect': [4, 4]}], 'objects': [{'objectType': 'Player'},\n"
         "{'objectType': 'Block'}]}",
         ":2:1:", "not on a tile"},
        {"{'objects': [{'objectType': 'Player'}], 'patches': [{'rect': [4, 4],\n'tiles': [4, 2]}]}",
         ":2:10:", "cannot fill"},
    };
    for (int i = 0; i < AZ_COUNT(faults); i++) {
        expect_one_fault(faults[i][0], faults[i][1], faults[i][2]);
    }
}

TEST(a_board_or_a_piece_past_its_limit_is_refused)
{
    static const struct {
        int columns, rows;
        const char *cause;
    } sizes[] = {{101, 1, "100 tiles"}, {1, 101, "100 rows"}, {65, 1, "64 cells"}};
    for (int i = 0; i < AZ_COUNT(sizes); i++) {
        AzText map = {0};
        az_text_append(&map, "{'spaces': [{'kind': 'board',\n'legend': {'0': {'objectType': "
                             "'Block', 'joined': true}}, 'rows': [");
        for (int row = 0; row < sizes[i].rows; row++) {
            az_text_append(&map, "'%0*d', ", sizes[i].columns, 0);
        }
        az_text_append(&map, "'@']}]}");
        expect_one_fault(map.items, ":2:", sizes[i].cause);
        AZ_RELEASE(map);
    }
}

static AzBoard board_of(AzLevel *level)
{
    AzGame *game = az_game_create(level);
    AzBoard board = {0};
    az_board_read(&board, &game->stage);
    az_game_destroy(game);
    return board;
}

TEST(short_rows_are_filled_with_walls_and_a_legend_has_case)
{
    AzBoard board = board_of(make_map(WITH("'rows': ['+aA', '*', ''], 'legend': {"
                                           "'a': {'objectType': 'Block'}, 'A': []}")));
    const char walls[] = "----#####";
    for (int tile = 0; tile < 9; tile++) {
        assert_int_equal(board.tiles.items[tile].wall, walls[tile] == '#');
    }
    assert_int_equal(board.pieces.count, 2);
    assert_int_equal(board.plates.count, 2);
    az_board_release(&board);
}

TEST(each_side_leads_back_the_way_that_it_came)
{
    for (int seed = 0; seed < 10; seed++) {
        AzBoard board = board_of(random_board(seed));
        for (int i = 0; i < AZ_SIDES * board.tiles.count; i++) {
            AzSide way = board.tiles.items[i / AZ_SIDES].sides[i % AZ_SIDES];
            assert_int_not_equal(way.beyond, AZ_BEYOND_FLOOR);
            if (way.beyond == AZ_BEYOND_TILE) {
                AzSide back = board.tiles.items[way.tile].sides[way.side];
                assert_int_equal(AZ_SIDES * back.tile + back.side, i);
                assert_int_equal(back.mirror, way.mirror);
            }
        }
        az_board_release(&board);
    }
}

TEST(expanding_keeps_tiles_pieces_and_demands)
{
    AzBytes map =
        quoted(WITH("'wrap': 'klein', 'edge': 0.7, 'rows': ['@LLM', '#.AM'], 'legend': {"
                    "'L': {'name': 'l', 'objectType': 'Block', 'joined': true, 'hand': -1},"
                    "'M': {'objectType': 'Block', 'joined': true, 'angle': 90},"
                    "'A': {'objectType': 'Plate', 'angle': 270, 'hand': -1}}"));
    AzReport report = {0};
    char *expanded = az_map_expand("map.json", map, ASSETS, &report);
    AzBoard before = board_of(make_map("%s", map.data));
    AzBoard after = board_of(make_map("%s", expanded));
    assert_true(after.pure);
    assert_int_equal(after.pieces.count, 2);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(after.pieces.items[i].shape.count, 2);
        assert_memory_equal(after.pieces.items[i].cells, before.pieces.items[i].cells,
                            2 * sizeof(AzCell));
    }
    assert_memory_equal(after.plates.items, before.plates.items, 2 * sizeof(AzDemand));
    az_board_release(&before);
    az_board_release(&after);
    az_report_release(&report);
    free(expanded);
    free(map.data);
}

TEST(the_editor_puts_a_block_at_the_centre_of_its_tile)
{
    AzBytes map = quoted(WITH("'rows': ['@--.']"));
    AzLevel *level = make_map("%s", map.data);
    AzEdit edit;
    az_edit_open(&edit, map.data, level);
    AzPose near_border = az_pose_make(0, az_frame_at(0, (AzVec3){0.001, 0.3, 1}));
    assert_true(az_edit_place(&edit, &az_block_type, &near_border));
    EXPECT_CONTAINS(edit.document.text.data, "[0.5, 0]");
    AzBoard board = board_of(make_map("%s", edit.document.text.data));
    assert_int_equal(board.pieces.items[0].cells[0].tile, 2);
    az_board_release(&board);
    az_edit_close(&edit);
    az_level_destroy(level);
    free(map.data);
}
