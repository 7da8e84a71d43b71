#include "app/loop.h"

#include "base/system.h"

/// After a longer stall the game slows down, instead of leaping ahead.
#define LONGEST_FRAME_SECONDS 0.25

/// Each frame's share in the running mean of frame times.
#define FRAME_TIME_WEIGHT 0.1

/// With nothing to draw, it wakes this often to run the ticks, and to look at files and jobs.
#define IDLE_MS 100

/// Assumed for a display that does not say.
#define USUAL_REFRESH_RATE 60

/// Sleeping this much less than a frame leaves the pace to vsync where that works.
#define VSYNC_MARGIN_SECONDS 0.002

bool az_loop_open(AzLoop *loop, const AzLoopDesc *desc, const AzData *data, AzError *error)
{
    *loop = (AzLoop){.desc = *desc};
    AzWindowDesc window = {.width = desc->width,
                           .height = desc->height,
                           .fullscreen = desc->fullscreen,
                           .icon = data->icon};
    if (!az_window_open(&loop->window, &window, error)) {
        return false;
    }
    char *folder = az_data_user_folder();
    bool opened = az_app_open(&loop->app, data, folder, error);
    free(folder);
    if (!opened) {
        az_loop_close(loop);
    }
    return opened;
}

void az_loop_close(AzLoop *loop)
{
    az_speaker_close(loop->speaker);
    az_app_close(&loop->app);
    az_window_close(&loop->window);
}

static bool is_click_next(void)
{
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEBUTTONDOWN;
}

static void take_events(AzLoop *loop)
{
    SDL_Window *window = loop->window.handle;
    AzUi *ui = &loop->app.ui;
    int points = 1;
    int pixels = 1;
    SDL_GetWindowSize(window, &points, NULL);
    SDL_GL_GetDrawableSize(window, &pixels, NULL);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        // On a dense screen a point is several pixels.
        if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            event.button.x = event.button.x * pixels / points;
            event.button.y = event.button.y * pixels / points;
        } else if (event.type == SDL_MOUSEMOTION) {
            event.motion.x = event.motion.x * pixels / points;
            event.motion.y = event.motion.y * pixels / points;
        }
        az_app_handle(&loop->app, &event);
        // Drawing finds what the pointer is on, so a click must wait for a frame after a move.
        if (event.type == SDL_MOUSEMOTION && is_click_next()) {
            break;
        }
    }
    SDL_GL_GetDrawableSize(window, &ui->screen.width, &ui->screen.height);
    ui->density = az_window_density(&loop->window);
}

static void update_window(AzLoop *loop)
{
    const AzSettings *settings = &loop->app.settings;
    AzPhrase title = az_app_title(&loop->app);
    if (strcmp(title.text, loop->title.text) != 0) {
        loop->title = title;
        az_window_set_title(&loop->window, title.text);
    }
    if (loop->fullscreen != settings->fullscreen) {
        loop->fullscreen = settings->fullscreen;
        az_window_set_fullscreen(&loop->window, loop->fullscreen);
    }
    if (loop->vsync != settings->vsync || !loop->shown) {
        loop->vsync = settings->vsync;
        az_window_set_vsync(loop->vsync && !loop->desc.uncapped);
    }
}

static void show_window(AzLoop *loop)
{
    update_window(loop);
    SDL_ShowWindow(loop->window.handle);
    loop->shown = true;
    loop->frame_start = az_system_seconds();
}

// These can be slow to open, so they wait until there is something on the screen.
static void open_devices(AzLoop *loop)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    if (!loop->desc.mute) {
        loop->speaker = az_speaker_open();
    }
    loop->devices_open = true;
}

static void draw(AzLoop *loop)
{
    AzApp *app = &loop->app;
    az_app_draw(app);
    az_redraw_compare_pixels(&app->redraw, app->ui.screen);
    SDL_GL_SwapWindow(loop->window.handle);
    if (!loop->devices_open) {
        open_devices(loop);
    }
    update_window(loop);
}

bool az_loop_frame(AzLoop *loop)
{
    AzApp *app = &loop->app;
    if (!loop->shown) {
        show_window(loop);
    }
    double now = az_system_seconds();
    double elapsed = az_min(now - loop->frame_start, LONGEST_FRAME_SECONDS);
    if (loop->drew) {
        double ms = 1000 * (now - loop->frame_start);
        app->clock.frame_ms += FRAME_TIME_WEIGHT * (ms - app->clock.frame_ms);
    }
    loop->frame_start = now;

    // The time that was slept passes first, or the key that ended it would act all through it.
    double slept = loop->drew ? 0 : az_max(0, elapsed - 1.0 / USUAL_REFRESH_RATE);
    bool changed = slept > 0 && az_app_advance(app, slept);
    take_events(loop);
    if (loop->desc.uncapped && !app->clock.away) {
        az_redraw_note_activity(&app->redraw);
    }
    loop->drew = az_app_advance(app, elapsed - slept) || changed;
    if (loop->drew) {
        draw(loop);
    }
    // The music goes on while nothing is drawn, but each sound starts only once.
    az_speaker_set(loop->speaker, &app->audio);
    app->audio.cues = 0;
    app->audio.sound_count = 0;
    return loop->drew;
}

// Vsync may be missing, or may stop while the window is out of sight, so frames are limited here
// too.
static void sleep_until_next_frame(const AzLoop *loop)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(loop->window.handle), &mode);
    int rate = mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
    double spare = 1.0 / rate - (az_system_seconds() - loop->frame_start);
    if (SDL_GL_GetSwapInterval() != 0) {
        spare -= VSYNC_MARGIN_SECONDS;
    }
    if (spare > 0) {
        SDL_Delay((Uint32)(spare * 1000));
    }
}

void az_loop_run(AzLoop *loop)
{
    while (!loop->app.quit) {
        if (!az_loop_frame(loop)) {
            SDL_WaitEventTimeout(NULL, IDLE_MS);
        } else if (!loop->desc.uncapped) {
            sleep_until_next_frame(loop);
        }
    }
}
