// The whole game, played at random through every level for some minutes, with rewinds, reloads and
// resizes. It needs AddressSanitizer, which says how much of the heap is in use.
#include "support/rig.h"

#define FRAMES_IN_A_LEVEL 150

/// Between the end of the second lap and the end of the last. The first fills the driver's caches.
#define ALLOWED_GROWTH (2 << 20)

// NOLINTNEXTLINE(bugprone-reserved-identifier): it is the sanitizer's.
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

static void resize(Rig *rig, int width, int height)
{
    az_target_destroy(&rig->target);
    assert_true(az_target_create(&rig->target, width, height, &(AzError){0}));
    rig->app.ui.screen = (AzWindowSize){width, height};
}

static void fidget(Rig *rig, Random *random)
{
    static const SDL_Scancode held[] = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S,
                                        SDL_SCANCODE_D, SDL_SCANCODE_E, SDL_SCANCODE_F};
    static const SDL_Scancode tapped[] = {SDL_SCANCODE_F5, SDL_SCANCODE_F3, SDL_SCANCODE_H,
                                          SDL_SCANCODE_R};
    int roll = random_index(random, 100);
    if (roll < 25) {
        send_key(rig, held[random_index(random, AZ_COUNT(held))], random_index(random, 2));
    } else if (roll < 32) {
        send_key(rig, SDL_SCANCODE_Z, roll < 27);
    } else if (roll < 35) {
        tap_key(rig, tapped[random_index(random, AZ_COUNT(tapped))]);
    } else if (roll < 37) {
        resize(rig, 1 + random_index(random, 640), 1 + random_index(random, 480));
    } else if (roll < 42) {
        move_pointer(rig, (AzVec2){random_index(random, 640), random_index(random, 480)});
    } else if (roll < 43) {
        rig->app.settings.zoom = 75 + 25 * random_index(random, 6);
    }
}

static size_t play_a_lap(Rig *rig, Random *random)
{
    for (int map = 0; map < rig->app.catalog.campaign_maps; map++) {
        drop_file(rig, rig->app.catalog.maps.items[map].path);
        for (int i = 0; i < FRAMES_IN_A_LEVEL; i++) {
            fidget(rig, random);
            if (i % 30 == 0) { // Not at random, so that the first lap compiles every shader.
                rig->app.settings.projection = (rig->app.settings.projection + 1) % (AZ_KLEIN + 1);
            }
            az_app_advance(&rig->app, 0.1);
            run_frames(rig, 1);
        }
    }
    // Every lap ends alike, since a view keeps the lists that it needed at its largest.
    rig->app.settings.zoom = 100;
    rig->app.settings.projection = AZ_EQUIDISTANT;
    drop_file(rig, rig->app.catalog.maps.items[0].path);
    resize(rig, 480, 300);
    az_screens_end_above(&rig->app, rig->app.screens.items[0].self);
    run_frames(rig, 1);
    return __sanitizer_get_current_allocated_bytes();
}

int main(int argc, char **argv)
{
    // With threads, Mesa's software renderer holds on to a varying number of old frames' textures.
    SDL_setenv("LP_NUM_THREADS", "0", 1);
    void *rig = NULL;
    if (argc != 2 || !__sanitizer_get_current_allocated_bytes || open_rig(&rig) != 0) {
        fputs("usage: soak MINUTES, in a build with AZIMUTH_SANITIZE\n", stderr);
        return 2;
    }
    Random random = {1};
    double start = az_window_seconds();
    size_t settled = 0;
    size_t used = 0;
    for (int lap = 1; lap <= 3 || az_window_seconds() - start < 60 * strtod(argv[1], NULL); lap++) {
        used = play_a_lap(rig, &random);
        if (lap <= 2) {
            settled = used;
        }
        printf("lap %d, %.1f minutes: %.2f MB in use\n", lap, (az_window_seconds() - start) / 60,
               (double)used / 1e6);
        fflush(stdout);
    }
    return close_rig(&rig) != 0 || used > settled + ALLOWED_GROWTH;
}
