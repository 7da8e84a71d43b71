// Painting changes a board's rows and legend, and gives other tiles objects.
#include "support/edits.h"

#include "map/build/edge.h"
#include "map/edit/board_size.h"
#include "map/edit/paint.h"
#include "world/tiles.h"

#define BOARD ((AzItem){AZ_ITEM_SPACE})

static bool paint(AzOpenMap *work, double x, double y, AzBrush brush)
{
    AzPose pose = pose_on(work, BOARD, x, y);
    AzEdit edit;
    return EDITED(work, az_edit_paint(&edit, az_tile_at(&work->game->level->world, &pose), brush));
}

EDIT_TEST(brushes_write_the_usual_characters_and_others_come_and_go_in_the_legend)
{
    AzOpenMap *work = bench_text(state, "{'spaces': [{'kind': 'board', 'rows': ['@----']}]}");
    assert_true(paint(work, -1, 0, (AzBrush){AZ_BRUSH_BLOCK}));
    assert_true(paint(work, -1, 0, (AzBrush){AZ_BRUSH_PLATE}));
    assert_true(paint(work, 0, 0, (AzBrush){AZ_BRUSH_WALL}));
    assert_true(paint(work, 1, 0, (AzBrush){AZ_BRUSH_PLAYER}));
    assert_false(paint(work, 1, 0, (AzBrush){AZ_BRUSH_WALL}));
    assert_true(paint(work, 2, 0, (AzBrush){AZ_BRUSH_PLATE, .hand = -1}));
    expect_in_text(work, "'rows': ['-*#@a'], 'legend': {'a': {'objectType': 'Plate', 'hand': -1}}");
    assert_true(paint(work, 2, 0, (AzBrush){AZ_BRUSH_FLOOR}));
    expect_in_text(work, "'rows': ['-*#@-']}");
}

EDIT_TEST(a_hyperbolic_tile_gets_an_object_which_the_next_brush_replaces)
{
    AzOpenMap *work =
        bench_text(state, "{'spaces': [{'kind': 'tiling', 'p': 4, 'q': 5, 'rings': 1}], "
                          "'objects': [{'objectType': 'Player'}]}");
    assert_true(paint(work, 1, 0.1, (AzBrush){AZ_BRUSH_WALL}));
    assert_true(paint(work, 1, 0.1, (AzBrush){AZ_BRUSH_BLOCK}));
    assert_int_equal(work->game->level->objects.count, 2);
    expect_in_text(work, "{'objectType': 'Block', 'at'");
}

EDIT_TEST(a_board_grows_with_its_sewn_neighbour_and_things_stay_on_their_tiles)
{
    AzOpenMap *work = bench_text(
        state, "{'spaces': [{'name': 'a', 'kind': 'board', 'rows': ['@$', '-.']}, {'name': 'b', "
               "'kind': 'board', 'rows': ['#', '-']}], 'seams': [{'join': ['a.east', 'b.west']}], "
               "'objects': [{'objectType': 'Key', 'at': [-0.5, -0.5]}]}");
    AzEdit edit;
    EXPECT_EDITED(work, az_edit_resize_board(&edit, BOARD, AZ_NORTH, true, &(AzVec2){0}));
    expect_in_text(work, "['--', '@$', '-.']");
    expect_in_text(work, "['-', '#', '-']");
    expect_in_text(work, "'at': [-0.5, -1]");
}
