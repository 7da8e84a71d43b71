// The model comes to rest by itself, so that the game can stop drawing.
#include "support/check.h"

#include "ui/atlas_camera.h"

static void let_pass(AzAtlasCamera *camera, double seconds)
{
    for (int frame = 0; frame < 60 * seconds; frame++) {
        az_atlas_camera_advance(camera, 1.0 / 60);
    }
}

TEST(after_a_win_it_turns_once_and_stops)
{
    AzAtlasCamera camera = {.wants_model = true, .celebrating = true};
    let_pass(&camera, 30);
    double turned = camera.turn.x;
    EXPECT_NEAR(turned, 2 * AZ_PI, 1e-9);
    let_pass(&camera, 1);
    EXPECT_NEAR(camera.turn.x, turned, 0);
}

TEST(it_has_turned_to_the_player_within_two_seconds)
{
    AzAtlasCamera camera = {.wants_model = true, .progress = 1, .wanted = {3.1, -1.2}};
    let_pass(&camera, 2);
    AzVec2 turn = camera.turn;
    EXPECT_NEAR(az_distance2(turn, camera.wanted), 0, 1e-9);
    let_pass(&camera, 1);
    EXPECT_NEAR(az_distance2(camera.turn, turn), 0, 0);
}
