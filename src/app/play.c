// The game in a window: the main loop, with ticks at a fixed rate and frames at the display's.
#include "app/commands.h"

#include "app/app.h"
#include "app/editing.h"
#include "app/window.h"
#include "audio/speaker.h"
#include "base/system.h"

#include <string.h>

/// After a longer stall the game slows down, instead of leaping ahead.
#define LONGEST_FRAME_SECONDS 0.25

/// Without the focus, it wakes this often to see whether the map has been saved.
#define IDLE_MS 100

typedef struct Loop {
    const AzArguments *arguments;
    AzWindow window;
    AzSpeaker *speaker;
    AzApp app;
    AzReplay replay;
    int fullscreen, vsync; ///< The settings as they were last applied.
    AzPhrase title;
} Loop;

// Returns whether there were any.
static bool take_events(Loop *loop)
{
    AzScreen *screen = &loop->app.ui.screen;
    int width = 1;
    bool any = false;
    SDL_GetWindowSize(loop->window.handle, &width, NULL);
    SDL_GL_GetDrawableSize(loop->window.handle, &screen->width, &screen->height);
    for (SDL_Event event; SDL_PollEvent(&event); any = true) {
        // On a dense screen a point is several pixels.
        if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            event.button.x = event.button.x * screen->width / width;
            event.button.y = event.button.y * screen->width / width;
        } else if (event.type == SDL_MOUSEMOTION) {
            event.motion.x = event.motion.x * screen->width / width;
            event.motion.y = event.motion.y * screen->width / width;
        }
        az_app_handle(&loop->app, &event);
    }
    SDL_GL_GetDrawableSize(loop->window.handle, &screen->width, &screen->height);
    return any;
}

static void update_window(Loop *loop)
{
    const int *settings = loop->app.settings.values;
    AzPhrase title = az_app_title(&loop->app);
    if (strcmp(title.text, loop->title.text) != 0) {
        loop->title = title;
        SDL_SetWindowTitle(loop->window.handle, title.text);
    }
    if (loop->fullscreen != settings[AZ_SETTING_FULLSCREEN]) {
        loop->fullscreen = settings[AZ_SETTING_FULLSCREEN];
        SDL_SetWindowFullscreen(loop->window.handle,
                                loop->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (loop->vsync != settings[AZ_SETTING_VSYNC]) {
        loop->vsync = settings[AZ_SETTING_VSYNC];
        SDL_GL_SetSwapInterval(loop->vsync && !loop->arguments->uncapped);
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
    double spare = 1.0 / rate - (az_window_seconds() - frame_start) -
                   (SDL_GL_GetSwapInterval() != 0 ? 0.002 : 0);
    if (!loop->arguments->uncapped && spare > 0.001) {
        SDL_Delay((Uint32)(spare * 1000));
    }
}

// These can be slow, so they wait until there is something on the screen.
static void open_devices(Loop *loop)
{
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    loop->speaker = loop->arguments->mute ? NULL : az_speaker_open();
}

static void run(Loop *loop)
{
    AzApp *app = &loop->app;
    loop->vsync = AZ_NONE;
    update_window(loop);
    SDL_ShowWindow(loop->window.handle);
    double last = az_window_seconds();
    for (bool first = true; !app->quit; first = false) {
        double start = az_window_seconds();
        app->inspector.frame_ms += 0.1 * (1000 * (start - last) - app->inspector.frame_ms);
        bool stirred = take_events(loop);
        stirred |= az_app_advance(app, az_min(start - last, LONGEST_FRAME_SECONDS));
        last = start;
        if (!stirred) {
            SDL_WaitEventTimeout(NULL, IDLE_MS);
            continue;
        }
        az_app_draw(app);
        SDL_GL_SwapWindow(loop->window.handle);
        if (first) {
            open_devices(loop);
        }
        az_speaker_set(loop->speaker, &app->mood);
        update_window(loop);
        pace(loop, start);
    }
    az_speaker_close(loop->speaker);
}

// The caller frees it. NULL if there is none.
static char *find_user_folder(void)
{
    // SDL would take an empty one for the root of the file system.
    const char *chosen = SDL_getenv("XDG_DATA_HOME");
    if (chosen && !*chosen) {
        az_system_forget_variable("XDG_DATA_HOME");
    }
    char *path = SDL_GetPrefPath("", "azimuth-puzzle");
    char *folder = path ? az_path_folder(path) : NULL;
    SDL_free(path);
    return folder;
}

// Takes ownership of `level`.
static bool start_with(Loop *loop, AzLevel *level)
{
    const char *path = loop->arguments->files.items[0];
    if (loop->arguments->command != AZ_COMMAND_EDIT) {
        return az_app_start_with(&loop->app, path, level);
    }
    az_level_destroy(level);
    AzError error;
    return az_editing_open(&loop->app, path, &error) || az_complain(&error) == AZ_EXIT_DONE;
}

// Takes ownership of `level`, which is NULL for the menu.
static int open_and_run(Loop *loop, const AzData *data, AzLevel *level)
{
    const AzArguments *arguments = loop->arguments;
    AzApp *app = &loop->app;
    AzError error;
    char *folder = find_user_folder();
    bool opened = az_app_open(app, data, folder, &error);
    free(folder);
    if (!opened || (arguments->record && !az_session_can_record(arguments->record, &error))) {
        az_level_destroy(level);
        az_app_close(app);
        return az_complain(&error);
    }
    app->session.replay = arguments->replay ? &loop->replay : NULL;
    app->session.prints_outcome = arguments->replay != NULL;
    app->session.record_path = arguments->record;
    bool ready = !level || start_with(loop, level);
    if (ready) {
        run(loop);
    }
    az_app_close(app);
    if (app->broken) {
        return az_complain(&app->error);
    }
    return ready && !app->session.failed ? AZ_EXIT_DONE : AZ_EXIT_BAD_INPUT;
}

// Takes ownership of `level`.
static int play(Loop *loop, const AzData *data, AzLevel *level)
{
    const AzArguments *arguments = loop->arguments;
    AzError error;
    if (!az_window_open(
            &loop->window,
            &(AzWindowDesc){arguments->width, arguments->height, arguments->fullscreen, data->icon},
            &error)) {
        az_level_destroy(level);
        return az_complain(&error);
    }
    int status = open_and_run(loop, data, level);
    az_window_close(&loop->window);
    return status;
}

int az_command_play(const AzArguments *arguments, const AzData *data)
{
    Loop loop = {.arguments = arguments};
    bool has_map = arguments->files.count > 0;
    AzLevel *level = has_map ? az_load_or_complain(arguments->files.items[0], data) : NULL;
    int status = AZ_EXIT_BAD_INPUT;
    if (az_load_replay_or_complain(&loop.replay, arguments->replay) && (level || !has_map)) {
        status = play(&loop, data, level);
    } else {
        az_level_destroy(level);
    }
    AZ_RELEASE(loop.replay);
    return status;
}
