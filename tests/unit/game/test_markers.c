#include "support/keys.h"

static void drop(AzGame *game)
{
    az_markers_toggle(&game->markers, &game->level->world, &az_game_player(game)->pose);
}

TEST(one_marker_too_many_takes_the_place_and_the_number_of_the_oldest)
{
    AzGame *game =
        MAKE_GAME("{'patches': [{'rect': [20, 4]}], 'objects': [{'objectType': 'Player'}]}");
    for (int i = 0; i <= AZ_MOST_MARKERS; i++) {
        walk(game, 0, 1);
        drop(game);
    }
    const AzMarkers *markers = &game->markers;
    assert_int_equal(markers->count, AZ_MOST_MARKERS);
    assert_int_equal(markers->items[0].number, 2);
    assert_int_equal(markers->items[AZ_MOST_MARKERS - 1].number, 1);
    drop(game);
    assert_int_equal(markers->count, AZ_MOST_MARKERS - 1);
    az_game_destroy(game);
}
