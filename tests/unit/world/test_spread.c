#include "support/play.h"

#include "world/spread.h"

static int sectors_of(const AzWorld *world, const AzPose *pose)
{
    AzSpread spread = {0};
    az_spread(&spread, world, pose, 0.45, AZ_BLOCKS_BODIES);
    int count = spread.sectors.count;
    az_spread_release(&spread);
    return count;
}

TEST(walls_that_overlap_on_one_line_cut_a_disc_no_more_than_their_ends_do)
{
    AzGame *game =
        MAKE_GAME("{'patches': [{'curvature': 0.25, 'rect': [2.4, 2.4]}],"
                  " 'lines': [{'patch': 0, 'start': [0, -0.3], 'go': [[0, 0.92], [180, 1.84]]}],"
                  " 'objects': [{'objectType': 'Player', 'patch': 0}]}");
    Random random = {1};
    for (int i = 0; i < cases(200); i++) {
        AzPose pose = object_of(game, 0)->pose;
        AzVec2 offset = {random_between(&random, 0, 0.6), random_between(&random, -0.25, 0)};
        pose.frame = az_frame_move(0.25, pose.frame, offset);
        // Four quarters, and at most three ends of walls.
        assert_in_range(sectors_of(&game->level->world, &pose), 4, 7);
    }
    az_game_destroy(game);
}
