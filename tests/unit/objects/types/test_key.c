// Keys.
#include "support/keys.h"

TEST(a_key_comes_back_from_an_octant_turned_by_its_area)
{
    AzGame *game = MAKE_GAME("{'spaces': [{'kind': 'sphere', 'radius': %.15f}], 'objects': [" PLAYER
                             "{'objectType': 'Key'}]}",
                             4 / AZ_PI);
    press(game, AZ_PRESS_USE);
    walk(game, 0, 2);
    walk(game, 90, 2);
    walk(game, 180, 2);
    EXPECT_NEAR(az_length2(place_of(game, 1)), 0, 1e-9);
    EXPECT_NEAR(bearing_of(game, 1), 90, 1e-6);
    az_game_destroy(game);
}
