// Signs.
#include "support/play.h"

#include "objects/draw.h"
#include "objects/sign_text.h"
#include "objects/types/board.h"

TEST(a_sign_shows_its_text_from_near_by_and_across_a_mirrored_seam)
{
    AzGame *game = MAKE_GAME(
        "{'spaces': [{'kind': 'mobius', 'size': [8, 3]}], 'objects': [{'objectType': 'Player'},"
        "{'objectType': 'Sign', 'at': [-3.5, 1], 'text': '100%%s', 'translations': {'es': "
        "'Hola'}}]}");
    AzGui gui = {0};
    az_stage_draw(&game->stage, &gui);
    EXPECT_NEAR(gui.sign_texts.items[0].opacity, 0, 0);
    hold(game, (AzVec2){1, 0}, 200);
    az_stage_draw(&game->stage, &gui);
    assert_int_equal(gui.sign_texts.count, 1);
    EXPECT_NEAR(gui.sign_texts.items[0].opacity, 1, 0);
    assert_string_equal(az_sign_text_in(game->level, gui.sign_texts.items, "es"), "Hola");
    assert_string_equal(az_sign_text_in(game->level, gui.sign_texts.items, "fr"), "100%s");
    az_gui_release(&gui);
    az_game_destroy(game);
}

TEST(a_board_with_a_sign_is_still_solved_exactly)
{
    AzGame *game = MAKE_GAME("{'spaces': [{'kind': 'board', 'rows': ['i@$.'],"
                             "'legend': {'i': {'objectType': 'Sign', 'text': 'Push'}}}]}");
    AzBoard board = {0};
    az_board_read(&board, &game->stage);
    assert_true(board.pure);
    az_board_release(&board);
    az_game_destroy(game);
}

TEST(a_faulty_text_is_refused)
{
    char *too_long = az_text_format(", 'text': '%0401d'", 0);
    const char *const keys[] = {"", ", 'text': 3", ", 'text': 'a', 'translations': ['b']",
                                ", 'text': 'a', 'translations': {'es': 3}", too_long};
    for (int i = 0; i < AZ_COUNT(keys); i++) {
        char *map = az_text_format("{'patches': [{'rect': [4, 4]}], 'objects': [{'objectType': "
                                   "'Player'}, {'objectType': 'Sign'%s}]}",
                                   keys[i]);
        if (try_map(map, NULL)) {
            fail_msg("a sign with \"%s\" loads", keys[i]);
        }
        free(map);
    }
    free(too_long);
}
