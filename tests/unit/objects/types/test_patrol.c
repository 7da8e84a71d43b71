// Patrols.
#include "support/play.h"

#include "world/route.h"

#define WORLD                                                                                      \
    "{'spaces': [%s], 'objects': [{'objectType': 'Player', 'at': [-0.5, -0.6]},"                   \
    "{'objectType': 'Decal', 'script': 'Patrol', %s}%s]}"
#define FLOOR "{'kind': 'floor', 'size': [6, 6]}"

static void wait_for(AzGame *game, int ticks)
{
    hold(game, (AzVec2){0, 0}, ticks);
}

static void expect_at(const AzGame *game, AzPose pose, int which)
{
    const AzPose *actual = &object_of(game, 1)->pose;
    if (!az_route(&game->level->world, actual, (AzSite){pose.patch, pose.frame.p}, 1e-6).found) {
        fail_msg("case %d: the patrol is out of place in tick %d", which, game->stage.state.tick);
    }
}

TEST(a_patrol_walks_its_legs_and_retraces_them_in_any_space)
{
    const char *const spaces[] = {"{'kind': 'klein', 'size': [1.7, 1.9]}",
                                  "{'kind': 'sphere', 'radius': 1}",
                                  "{'kind': 'tiling', 'p': 5, 'q': 4, 'rings': 3}"};
    for (int i = 0; i < AZ_COUNT(spaces); i++) {
        AzGame *game = MAKE_GAME(WORLD, spaces[i], "'path': [[10, 1.5], [100, 1]]", "");
        AzPose start = object_of(game, 1)->pose;
        AzPose end = start;
        az_walk_by(&game->level->world, &end, az_scale2(az_bearing(10), 1.5), 0);
        az_walk_by(&game->level->world, &end, az_bearing(100), 0);
        wait_for(game, 300);
        expect_at(game, end, i);
        uint64_t hash = az_state_hash(&game->stage.state);
        wait_for(game, 300);
        expect_at(game, start, i);
        az_game_rewind(game, 300);
        assert_int_equal(az_state_hash(&game->stage.state), hash);
        expect_valid(game);
        az_game_destroy(game);
    }
}

TEST(its_keys_say_where_it_has_got_to_after_four_seconds)
{
    const struct {
        const char *keys, *others;
        double x, degrees;
    } table[] = {
        {"'path': [[0, 1]], 'pace': 0.5, 'loop': true", "", 2, 0},
        {"'path': [[0, 1]], 'pause': 2.5", "", 0.5, 0},
        {"'path': [[0, 2]], 'faces': true", "", 1, 180},
        {"'path': [[90, 0], [0, 0]], 'faces': true, 'turnSpeed': 15", "", 0, 60},
        {"'path': [[0, 50]]", "", 1.7, 0},
        {"'path': [[0, 2]], 'body': 'stop', 'pace': 0.5",
         ", {'objectType': 'Eye', 'at': [1.95, 0]}", 1, 0},
        {"'path': [[0, 2]], 'while': {'all': [2]}", ", {'objectType': 'Switch', 'at': [2, 2]}", 0,
         0},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        AzGame *game = MAKE_GAME(WORLD, FLOOR, table[i].keys, table[i].others);
        AzPose start = object_of(game, 1)->pose;
        wait_for(game, 4 * AZ_TICKS_PER_SECOND);
        const AzFrame *frame = &object_of(game, 1)->pose.frame;
        if (fabs(frame->p.x - start.frame.p.x - table[i].x) > 0.03 ||
            az_dot2(az_xy(frame->v1), az_bearing(table[i].degrees)) < 0.999) {
            fail_msg("%s ends at %g, facing %g", table[i].keys, frame->p.x,
                     az_degrees(az_xy(frame->v1)));
        }
        az_game_destroy(game);
    }
}

TEST(what_cannot_patrol_is_refused)
{
    const char *const table[][2] = {
        {"'objectType': 'Decal', 'script': 'Patrol'", "\"path\""},
        {"'objectType': 'Decal', 'script': 'Patrol', 'path': []", "needs a leg"},
        {"'objectType': 'Decal', 'script': 'Patrol', 'path': [3]", "[bearing, distance]"},
        {"'objectType': 'Door', 'from': [1, 0], 'to': [1, 1], 'script': 'Patrol', 'path': [[0, 1]]",
         "cannot move"},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        char *map = az_text_format(
            "{'patches': [{'rect': [4, 4]}], 'objects': [{'objectType': 'Player'}, {%s}]}",
            table[i][0]);
        AzText faults = {0};
        assert_null(try_map(map, &faults));
        EXPECT_CONTAINS(faults.items, table[i][1]);
        AZ_RELEASE(faults);
        free(map);
    }
}
