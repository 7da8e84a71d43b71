// Attempts to win a level without its idea, by an edge of the rules, must lose.
#include "support/driver.h"

#include "objects/registry.h"
#include "objects/types/hands.h"

static AzLevel *load_level(const char *name)
{
    char *path = az_text_format(SOURCE_FOLDER "/maps/levels/%s.json", name);
    AzLevel *level = load_map(path);
    free(path);
    return level;
}

TEST(no_replay_in_the_sly_folder_wins)
{
    const char *const attempts[][2] = {
        {"three-threads", "hug"}, {"two-handles", "behind-spools"}, {"nautilus", "giant"}};
    for (int i = 0; i < AZ_COUNT(attempts); i++) {
        char *path = az_text_format(SOURCE_FOLDER "/tests/levels/sly/%s.%s.json", attempts[i][0],
                                    attempts[i][1]);
        AzReplay replay = load_replay(path);
        AzGame *game = az_game_create(load_level(attempts[i][0]));
        if (wins_by_replay(game, &replay)) {
            fail_msg("%s wins", path);
        }
        az_game_destroy(game);
        AZ_RELEASE(replay);
        free(path);
    }
}

// Stands a player of that size outside the gap in the ring, with a key of the right size. It
// pushes in, and puts the key down.
static bool fills_the_nautilus(double size, double degrees)
{
    AzGame *game = az_game_create(load_level("nautilus"));
    AzStage *stage = &game->stage;
    AzObjectId player = az_stage_find(stage, "player");
    AzObjectId key = az_stage_find(stage, "key");
    const AzObject *socket = object_of(game, az_stage_find(stage, "socket"));

    AzPose pose = az_pose_make(socket->pose.patch, az_frame_at(0, socket->pose.frame.p));
    double outside = 1.11 + size * object_of(game, player)->radius;
    az_walk_by(&game->level->world, &pose, az_scale2(az_bearing(degrees), outside), 0);
    pose.size = size;
    az_stage_place(stage, player, pose);
    az_hands_hold(object_of(game, player), key);
    az_stage_set_grip(stage, key,
                      (AzGrip){.carrier = player, .turn = {az_bearing(90)}, .size = 2 / size});

    hold(game, az_bearing(degrees + 180), (int)(60 / size));
    press(game, AZ_PRESS_USE);
    press(game, 0);
    bool filled = object_of(game, az_stage_find(stage, "socket"))->on;
    az_game_destroy(game);
    return filled;
}

TEST(only_a_player_who_has_shrunk_fills_the_socket_of_nautilus)
{
    const int gap = -30;
    assert_true(fills_the_nautilus(0.5, gap));
    for (int size = 1; size <= 4; size *= 2) {
        for (int degrees = gap - 20; degrees <= gap + 20; degrees += 2) {
            if (fills_the_nautilus(size, degrees)) {
                fail_msg("one of size %d does, from %d°", size, degrees);
            }
        }
    }
}
