// Games that share one loaded level do not disturb it, or each other. CI runs this under
// ThreadSanitizer too.
#include "support/driver.h"

#include "game/replay_file.h"
#include "objects/draw.h"

#include <pthread.h>

typedef struct Player {
    const AzLevel *level;
    AzReplay replay;
    uint64_t hash;
} Player;

static void *play(void *argument)
{
    Player *player = argument;
    AzGame *game = az_game_create_sharing(player->level);
    AzGui gui = {0};
    while (az_game_follow(game, &player->replay)) {
    }
    az_game_rewind(game, 50);
    az_stage_draw(&game->stage, &gui);
    player->hash = az_state_hash(&game->stage.state);
    az_gui_release(&gui);
    az_game_destroy(game);
    return NULL;
}

TEST(two_threads_play_each_shipped_map_as_they_would_alone)
{
    AzStrings paths = sampled_maps();
    for (int i = 0; i < paths.count; i++) {
        AzLevel *shared = load_map(paths.items[i]);
        char *solution = az_solution_path(paths.items[i]);
        Player players[] = {{shared, load_replay(solution)},
                            {shared, random_replay((uint64_t)i, 600)}};
        pthread_t threads[AZ_COUNT(players)];
        for (int j = 0; j < AZ_COUNT(players); j++) {
            assert_int_equal(pthread_create(&threads[j], NULL, play, &players[j]), 0);
        }
        for (int j = 0; j < AZ_COUNT(players); j++) {
            assert_int_equal(pthread_join(threads[j], NULL), 0);
        }
        for (int j = 0; j < AZ_COUNT(players); j++) {
            AzLevel *own = load_map(paths.items[i]);
            Player alone = {own, players[j].replay};
            play(&alone);
            if (alone.hash != players[j].hash) {
                fail_msg("%s plays differently when it is shared", paths.items[i]);
            }
            az_level_destroy(own);
            AZ_RELEASE(players[j].replay);
        }
        free(solution);
        az_level_destroy(shared);
    }
    az_strings_release(&paths);
}

TEST(a_name_that_one_game_adds_is_its_own)
{
    AzLevel *level = load_example("13-doors");
    int names = level->names.count;
    AzGame *first = az_game_create_sharing(level);
    AzGame *second = az_game_create_sharing(level);
    AzObject copy = *object_of(first, level->player);
    assert_true(az_stage_add(&first->stage, &copy, "twin"));
    hold(first, (AzVec2){0, 0}, 2);
    assert_int_equal(az_stage_find(&first->stage, "twin"), level->objects.count);
    assert_int_equal(second->level->names.count, names);
    assert_int_equal(level->names.count, names);
    az_game_destroy(first);
    az_game_destroy(second);
    az_level_destroy(level);
}
