// The game in a window: the main loop, with ticks at a fixed rate and frames at the display's.
#include "app/commands.h"

#include "app/screens.h"
#include "app/window.h"

#include <string.h>

/// After a longer stall the game slows down, instead of leaping ahead.
#define LONGEST_FRAME_SECONDS 0.25

typedef struct Loop {
    AzWindow window;
    AzRenderer *renderer;
    AzCanvas *canvas;
    AzScreens screens;
    AzReplay replay;
    bool uncapped;
    char title[256];
} Loop;

static double now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void take_events(Loop *loop)
{
    AzScreen *screen = &loop->screens.screen;
    int width = 1;
    SDL_GetWindowSize(loop->window.handle, &width, NULL);
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_MOUSEBUTTONDOWN) { // On a dense screen a point is several pixels.
            event.button.x = event.button.x * screen->width / width;
            event.button.y = event.button.y * screen->width / width;
        } else if (event.type == SDL_MOUSEMOTION) {
            event.motion.x = event.motion.x * screen->width / width;
            event.motion.y = event.motion.y * screen->width / width;
        }
        az_screens_handle(&loop->screens, &event);
    }
    SDL_GL_GetDrawableSize(loop->window.handle, &screen->width, &screen->height);
}

static void update_title(Loop *loop)
{
    char title[sizeof loop->title];
    az_screens_title(&loop->screens, title, sizeof title);
    if (strcmp(title, loop->title) != 0) {
        memcpy(loop->title, title, sizeof title);
        SDL_SetWindowTitle(loop->window.handle, title);
    }
}

// Vsync may be missing, or may stop while the window is out of sight, so frames are limited here
// too. Sleeping a little less than a frame leaves the pace to vsync where it works.
static void pace(const Loop *loop, double frame_start)
{
    SDL_DisplayMode mode;
    int display = SDL_GetWindowDisplayIndex(loop->window.handle);
    int rate = SDL_GetCurrentDisplayMode(display, &mode) == 0 && mode.refresh_rate > 0
                   ? mode.refresh_rate
                   : 60;
    double spare = 1.0 / rate - (now() - frame_start) - (SDL_GL_GetSwapInterval() != 0 ? 0.002 : 0);
    if (!loop->uncapped && spare > 0.001) {
        SDL_Delay((Uint32)(spare * 1000));
    }
}

static void run(Loop *loop)
{
    SDL_ShowWindow(loop->window.handle);
    double ahead = 0; // How far the game has run past the clock, in ticks.
    for (double last = now(); !loop->screens.quit;) {
        double start = now();
        ahead -= az_min(start - last, LONGEST_FRAME_SECONDS) * AZ_TICKS_PER_SECOND;
        double *frame_ms = &loop->screens.inspector.frame_ms;
        *frame_ms += 0.1 * (1000 * (start - last) - *frame_ms);
        last = start;
        take_events(loop);
        double ticks = ceil(-ahead);
        ahead += ticks;
        az_screens_advance(&loop->screens, (int)ticks);
        az_screens_draw(&loop->screens, loop->renderer, loop->canvas, ahead);
        SDL_GL_SwapWindow(loop->window.handle);
        update_title(loop);
        pace(loop, start);
    }
}

// Takes ownership of `level`, which is NULL for the menu.
static int open_and_run(Loop *loop, const AzArguments *arguments, const AzData *data,
                        AzLevel *level)
{
    AzError error;
    loop->renderer = az_renderer_create(data->shaders);
    loop->canvas = loop->renderer ? az_canvas_create(data->shaders, data->font, &error) : NULL;
    if (!loop->canvas || (arguments->record && !az_session_can_record(arguments->record, &error))) {
        az_level_destroy(level);
        return az_complain(&error);
    }
    az_screens_open(&loop->screens, data);
    loop->screens.playing = level != NULL;
    loop->screens.session.replay = arguments->replay ? &loop->replay : NULL;
    loop->screens.session.record_path = arguments->record;
    bool ready =
        !level || az_table_lay(&loop->screens.table, arguments->files.items[0], level, false);
    if (ready) {
        run(loop);
    }
    az_screens_close(&loop->screens);
    return ready && !loop->screens.session.failed ? AZ_EXIT_DONE : AZ_EXIT_BAD_INPUT;
}

// Takes ownership of `level`.
static int play(Loop *loop, const AzArguments *arguments, const AzData *data, AzLevel *level)
{
    AzWindowDesc desc = {arguments->width, arguments->height, arguments->fullscreen,
                         !arguments->uncapped};
    AzError error;
    if (!az_window_open(&loop->window, &desc, &error)) {
        az_level_destroy(level);
        return az_complain(&error);
    }
    int status = open_and_run(loop, arguments, data, level);
    az_canvas_destroy(loop->canvas);
    az_renderer_destroy(loop->renderer);
    az_window_close(&loop->window);
    return status;
}

int az_command_play(const AzArguments *arguments, const AzData *data)
{
    Loop loop = {.uncapped = arguments->uncapped};
    bool has_map = arguments->files.count > 0;
    AzLevel *level = has_map ? az_load_or_complain(arguments->files.items[0], data) : NULL;
    int status = AZ_EXIT_BAD_INPUT;
    if (az_load_replay_or_complain(&loop.replay, arguments->replay) && (level || !has_map)) {
        status = play(&loop, arguments, data, level);
    } else {
        az_level_destroy(level);
    }
    AZ_RELEASE(loop.replay);
    return status;
}
