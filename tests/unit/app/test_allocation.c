// Once its lists have grown to fit, a frame of the whole game takes no memory from the heap.
//
// The linker sends our own code's calls through the functions here, and no library's.
#include "support/rig.h"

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

// Returns how often that allocated.
static long watch_solution(Rig *rig)
{
    long before = *tally();
    az_game_restart(rig->app.table.game);
    rig->app.session.replay = &rig->app.solution;
    rig->app.ahead = 0;
    while (!rig->app.table.game->stage.state.won) {
        az_app_advance(&rig->app, 0.25);
        az_app_draw(&rig->app);
    }
    return *tally() - before;
}

RIG_TEST(no_level_allocates_when_it_is_played_a_second_time)
{
    Rig *rig = *state;
    rig->app.ui.screen = (AzScreen){120, 90};
    for (int i = 0; i < rig->app.catalog.campaign_maps; i++) {
        drop_file(rig, rig->app.catalog.maps.items[i].path);
        assert_true(watch_solution(rig) > 0);
        long count = watch_solution(rig);
        if (count > 0) {
            fail_msg("%s allocates %ld times", rig->app.catalog.maps.items[i].name, count);
        }
    }
}
