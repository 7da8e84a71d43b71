// Once its lists have grown to fit, a frame of the whole game takes no memory from the heap.
//
// The linker sends our own code's calls through the functions here, and no library's.
#include "support/rig.h"

#include <GL/glew.h>

static long *tally(void)
{
    static long count;
    return &count;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chose these names.
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size)
{
    ++*tally();
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    ++*tally();
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    ++*tally();
    return __real_realloc(block, size);
}
// NOLINTEND(bugprone-reserved-identifier)

/// Far more than any shipped solution takes, at a quarter of a second each.
#define MOST_FRAMES 1200

// Returns how often the frames from the level's start to its win allocated.
static long watch_solution(Rig *rig, const char *name)
{
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    click_label(rig, "Watch the solution");
    rig->app.ui.screen = (AzWindowSize){120, 90}; // Small frames are quick.
    rig->app.clock.ahead = 0;
    rig->app.ui.log = NULL;
    long before = *tally();
    for (int frames = 0; !rig_game(rig)->stage.state.won; frames++) {
        if (frames == MOST_FRAMES) {
            fail_msg("the solution of %s does not win", name);
        }
        az_app_advance(&rig->app, 0.25);
        az_app_draw(&rig->app);
    }
    long count = *tally() - before;
    rig->app.ui.log = &rig->widgets;
    rig->app.ui.screen = (AzWindowSize){rig->target.width, rig->target.height};
    tap_key(rig, SDL_SCANCODE_ESCAPE); // Back to the player's own game.
    return count;
}

static void draw_nothing(GLenum mode, GLint first, GLsizei count, GLsizei instances)
{
    (void)mode, (void)first, (void)count, (void)instances;
}

RIG_TEST(no_level_allocates_when_it_is_played_a_second_time)
{
    Rig *rig = *state;
    // Only our own work is counted, so the driver may skip its own, which takes longer.
    glDrawArraysInstanced = draw_nothing;
    for (int i = 0; i < rig->app.catalog.campaign_maps; i++) {
        if (!is_sampled(i)) {
            continue;
        }
        const AzListing *map = &rig->app.catalog.maps.items[i];
        long before = *tally();
        drop_file(rig, map->path);
        assert_true(*tally() > before); // So allocations are being counted.
        watch_solution(rig, map->name);
        long count = watch_solution(rig, map->name);
        if (count > 0) {
            fail_msg("%s allocates %ld times", map->name, count);
        }
    }
}
