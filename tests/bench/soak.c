// The whole game, played for some minutes: every map, with its atlas, timeline, hints, solution and
// random input, and then a generated puzzle and a pack. It fails if the heap grows.
#include "base/system.h"
#include "support/menu_rig.h"
#include "support/play_rig.h"

#include "content/endless.h"
#include "game/replay_file.h"

#include <malloc.h>

#define RANDOM_FRAMES 40
#define PUZZLES_IN_A_LAP 3

/// Between the end of the second lap and the end of the last. The first fills the driver's caches.
#define ALLOWED_GROWTH (2 << 20)

static const SDL_Scancode HELD_KEYS[] = {SDL_SCANCODE_W,     SDL_SCANCODE_A, SDL_SCANCODE_S,
                                         SDL_SCANCODE_D,     SDL_SCANCODE_E, SDL_SCANCODE_F,
                                         SDL_SCANCODE_LSHIFT};

/// What a lap has been seen to do, so that a change of keys or labels cannot empty it unnoticed.
typedef struct Tally {
    int maps, atlases, models, wins;
} Tally;

// NOLINTNEXTLINE(bugprone-reserved-identifier): it is the sanitizer's.
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

static size_t heap_in_use(void)
{
    if (__sanitizer_get_current_allocated_bytes) {
        return __sanitizer_get_current_allocated_bytes();
    }
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void resize(Rig *rig, int width, int height)
{
    az_target_destroy(&rig->target);
    assert_true(az_target_create(&rig->target, width, height, &(AzError){0}));
    rig->app.ui.screen = (AzWindowSize){width, height};
}

static void fidget(Rig *rig, Random *random)
{
    static const SDL_Scancode tapped[] = {SDL_SCANCODE_F5, SDL_SCANCODE_F3, SDL_SCANCODE_H,
                                          SDL_SCANCODE_R,  SDL_SCANCODE_M,  SDL_SCANCODE_T,
                                          SDL_SCANCODE_Q};
    int roll = random_index(random, 100);
    if (roll < 25) {
        send_key(rig, HELD_KEYS[random_index(random, AZ_COUNT(HELD_KEYS))],
                 random_index(random, 2));
    } else if (roll < 32) {
        send_key(rig, SDL_SCANCODE_Z, roll < 27);
    } else if (roll < 38) {
        tap_key(rig, tapped[random_index(random, AZ_COUNT(tapped))]);
    } else if (roll < 40) {
        resize(rig, 1 + random_index(random, 640), 1 + random_index(random, 480));
    } else if (roll < 45) {
        move_pointer(rig, (AzVec2){random_index(random, 640), random_index(random, 480)});
    } else if (roll < 46) {
        rig->app.settings.zoom = 75 + 25 * random_index(random, 6);
    }
}

static void release_keys(Rig *rig)
{
    for (int i = 0; i < AZ_COUNT(HELD_KEYS); i++) {
        send_key(rig, HELD_KEYS[i], false);
    }
    send_key(rig, SDL_SCANCODE_Z, false);
}

static void play_at_random(Rig *rig, Random *random)
{
    for (int i = 0; i < RANDOM_FRAMES; i++) {
        fidget(rig, random);
        if (i % 10 == 0) {
            rig->app.settings.projection = (rig->app.settings.projection + 1) % (AZ_KLEIN + 1);
        }
        skip_frames(rig, 6);
    }
    release_keys(rig);
    rig->app.input.inspecting = false;
    resize(rig, 480, 300);
}

// A fold waits for the model, which is made in steps as time passes.
static void fold_atlas(Rig *rig, Tally *tally)
{
    tap_key(rig, SDL_SCANCODE_M);
    tally->atlases += shows_label(rig, "atlas");
    tap_key(rig, SDL_SCANCODE_E);
    for (int i = 0; i < 4; i++) {
        hold_key(rig, SDL_SCANCODE_D, 20);
    }
    tally->models += shows_label(rig, "model");
    tap_key(rig, SDL_SCANCODE_M);
}

static void look_ahead(Rig *rig)
{
    tap_key(rig, SDL_SCANCODE_T);
    hold_key(rig, SDL_SCANCODE_RIGHT, 20);
    tap_key(rig, SDL_SCANCODE_T);
}

static void win_and_rewind(Rig *rig, Tally *tally)
{
    AzOpenScreen base = az_screens_base(&rig->app);
    char *path = az_solution_path(base.type->level(base.self)->path);
    AzReplay replay = {0};
    AzReport report = {0};
    if (az_replay_load(&replay, path, &report)) {
        az_game_restart(rig_game(rig));
        while (az_game_follow(rig_game(rig), &replay)) {
        }
        for (int i = 0; i < 4; i++) {
            skip_frames(rig, 40);
        }
        tally->wins += shows_label(rig, "Solved");
        hold_key(rig, SDL_SCANCODE_Z, 60);
    }
    AZ_RELEASE(replay);
    az_report_release(&report);
    free(path);
}

static void play_level(Rig *rig, Random *random, Tally *tally)
{
    tally->maps++;
    fold_atlas(rig, tally);
    look_ahead(rig);
    win_and_rewind(rig, tally);
    for (int i = 0; i < 4; i++) { // On a board, the last hint starts the solver.
        tap_key(rig, SDL_SCANCODE_H);
    }
    play_at_random(rig, random);
}

static void go_to_title(Rig *rig)
{
    az_screens_end_above(&rig->app, rig->app.screens.items[0].self);
    run_frames(rig, 1);
}

static void play_new_puzzle(Rig *rig, Random *random, Tally *tally)
{
    AzEndlessChoice choice = {.world = random_index(random, az_endless_world_count()),
                              .seed = (uint32_t)random_index(random, 10000)};
    go_to_title(rig);
    click_label(rig, "Endless");
    click_label(rig, "Seed");
    answer_prompt(rig, az_endless_code(choice).text);
    click_label(rig, "Play");
    while (!rig_game(rig)) {
        skip_frames(rig, 3);
    }
    play_level(rig, random, tally);
}

static void play_pack(Rig *rig, Random *random, Tally *tally)
{
    go_to_title(rig);
    drop_file(rig, SOURCE_FOLDER "/tests/fuzz/packs/macos-layout.zip");
    click_label(rig, "Song");
    tap_key(rig, SDL_SCANCODE_H);
    await_label(rig, "Push as the green arrow shows. Only 1 push is left.");
    play_level(rig, random, tally);
}

static Tally play_a_lap(Rig *rig, Random *random, const AzStrings *maps)
{
    Tally tally = {0};
    for (int i = 0; i < maps->count; i++) {
        drop_file(rig, maps->items[i]);
        play_level(rig, random, &tally);
    }
    for (int i = 0; i < PUZZLES_IN_A_LAP; i++) {
        play_new_puzzle(rig, random, &tally);
    }
    play_pack(rig, random, &tally);

    // Every lap ends alike, since a view keeps the lists that it needed at its largest, and a
    // renderer keeps each variant of its shaders that chance has called for.
    az_renderer_destroy(rig->app.renderer);
    rig->app.renderer = az_renderer_create(rig->app.data->shaders);
    rig->app.settings.zoom = 100;
    rig->app.settings.projection = AZ_EQUIDISTANT;
    drop_file(rig, maps->items[0]);
    go_to_title(rig);
    return tally;
}

int main(int argc, char **argv)
{
    // With threads, Mesa's software renderer holds on to a varying number of old frames' textures.
    SDL_setenv("LP_NUM_THREADS", "0", 1);
    void *rig = NULL;
    if (argc != 2 || open_rig(&rig) != 0) {
        fputs("usage: bench_soak MINUTES\n", stderr);
        return 2;
    }
    AzStrings maps = sampled_maps();
    Random random = {1};
    double start = az_system_seconds();
    size_t settled = 0;
    size_t used = 0;
    bool thorough = true;
    for (int lap = 1; lap <= 3 || az_system_seconds() - start < 60 * strtod(argv[1], NULL); lap++) {
        Tally tally = play_a_lap(rig, &random, &maps);
        thorough = thorough && tally.atlases > 0 && tally.models > 0 && tally.wins > 0;
        used = heap_in_use();
        if (lap <= 2) {
            settled = used;
        }
        printf("lap %d, %.1f minutes: %d maps, %d atlases, %d models, %d wins; %.2f MB in use\n",
               lap, (az_system_seconds() - start) / 60, tally.maps, tally.atlases, tally.models,
               tally.wins, (double)used / 1e6);
        fflush(stdout);
    }
    az_strings_release(&maps);
    return close_rig(&rig) != 0 || !thorough || used > settled + ALLOWED_GROWTH;
}
