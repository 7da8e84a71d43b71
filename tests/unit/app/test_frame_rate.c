// Drawing changes nothing in a game, although it builds the trees that eyes keep.
#include "support/play.h"

#include "app/play/session.h"
#include "render/scene.h"

enum {
    TICKS = 600
};

// `window` picks the view's size and lag.
static uint64_t hash_after(const char *example, const AzReplay *replay, int ticks_per_frame,
                           int window)
{
    AzGame *game = az_game_create(load_example(example));
    AzSession session = {.replay = replay};
    AzScene scene = {0};
    while (game->stage.state.tick < TICKS && !game->stage.state.won) {
        az_session_advance(&session, game, ticks_per_frame);
        az_scene_build(&scene, game,
                       &(AzView){.disc = 50 + 300 * window, .radius = 3, .lag = 0.3 * window});
    }
    assert_int_equal(game->stage.state.tick, TICKS);
    uint64_t hash = az_state_hash(&game->stage.state);
    az_scene_release(&scene);
    az_game_destroy(game);
    return hash;
}

TEST(frame_rate_and_window_size_make_no_difference)
{
    const char *const examples[] = {"11-balls", "23-eyes", "25-beams", "29-portals"};
    const int ticks_per_frame[] = {1, 3, 25};
    AzReplay replay = random_replay(3, TICKS + 1);
    for (int i = 0; i < AZ_COUNT(examples); i++) {
        uint64_t undrawn = hash_after(examples[i], &replay, TICKS, 0);
        for (int window = 0; window < AZ_COUNT(ticks_per_frame); window++) {
            if (hash_after(examples[i], &replay, ticks_per_frame[window], window) != undrawn) {
                fail_msg("%s differs at %d ticks a frame", examples[i], ticks_per_frame[window]);
            }
        }
    }
    AZ_RELEASE(replay);
}
