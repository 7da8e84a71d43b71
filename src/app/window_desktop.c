#include "app/window.h"

#include "render/gl.h"

#include <SDL_image.h>
#include <limits.h>
#include <locale.h>

/// The name of the desktop entry, by which a desktop knows whose window this is.
#define APP_ID "org.azimuth_puzzle.Azimuth"

static bool load_opengl(AzError *error)
{
    // Off screen and on Wayland, GLEW loads every function and then complains that GLX is absent.
    GLenum status = glewInit();
    if (status != GLEW_OK && status != GLEW_ERROR_NO_GLX_DISPLAY) {
        return az_fail(error, "cannot load OpenGL: %s", (const char *)glewGetErrorString(status));
    }
    return GLEW_VERSION_3_3 ||
           az_fail(error, "Azimuth needs OpenGL 3.3, but the driver gives %s; update the driver",
                   (const char *)glGetString(GL_VERSION));
}

static bool create(AzWindow *window, int width, int height, Uint32 flags, AzError *error)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    // It stays hidden until there is something to show in it.
    window->handle = SDL_CreateWindow("Azimuth", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      width, height, flags | SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context) {
        return az_fail(
            error,
            "Azimuth needs OpenGL 3.3, which the %s video driver cannot give (%s); update "
            "the graphics driver",
            SDL_GetCurrentVideoDriver(), SDL_GetError());
    }
    return load_opengl(error);
}

// With no display SDL quietly falls back to a driver that shows nothing.
static bool has_display(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return !az_text_matches(driver, "offscreen") && !az_text_matches(driver, "dummy") &&
           !az_text_matches(driver, "evdev");
}

static bool start_visible_video(AzError *error)
{
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", APP_ID, false);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", APP_ID, false);
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return az_fail(error, "no display to open a window on: %s", SDL_GetError());
    }
    const char *wanted = SDL_getenv("SDL_VIDEODRIVER");
    return has_display() || (wanted && az_text_matches(wanted, SDL_GetCurrentVideoDriver())) ||
           az_fail(error,
                   "no display to open a window on; check DISPLAY or WAYLAND_DISPLAY, or use "
                   "'azimuth shot', which needs none");
}

bool az_window_open(AzWindow *window, const AzWindowDesc *desc, AzError *error)
{
    *window = (AzWindow){0};
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    flags |= desc->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    if (!start_visible_video(error) || !create(window, desc->width, desc->height, flags, error)) {
        az_window_close(window);
        return false;
    }
    SDL_StopTextInput();
    SDL_Surface *icon = IMG_Load(desc->icon);
    if (icon) {
        SDL_SetWindowIcon(window->handle, icon);
        SDL_FreeSurface(icon);
    }
    return true;
}

bool az_window_open_hidden(AzWindow *window, AzError *error)
{
    // The offscreen driver needs EGL. Without that, as on Windows, a display will do.
    const char *const drivers[] = {"offscreen", NULL};
    bool found_display = false;
    for (int i = 0; i < AZ_COUNT(drivers); i++) {
        *window = (AzWindow){0};
        // SDL would turn Ctrl+C and SIGTERM into events, which nobody reads here.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        bool started = SDL_VideoInit(drivers[i]) == 0;
        if (started && create(window, 16, 16, 0, error)) {
            return true;
        }
        found_display = started && has_display();
        az_window_close(window);
    }
    if (!found_display) {
        az_fail(error,
                "Azimuth needs OpenGL 3.3 through EGL to draw with no display; install Mesa");
    }
    return false;
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text <= SCHAR_MAX) {
        text++;
    }
    return !*text;
}

// On X11, SDL drops a title that the locale cannot hold. In a UTF-8 locale it labels even plain
// ASCII with an encoding that older programs cannot read, so that is used only where it is needed.
void az_window_set_title(const AzWindow *window, const char *title)
{
    bool needs_utf8 = !is_ascii(title);
    if (needs_utf8) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    SDL_SetWindowTitle(window->handle, title);
    if (needs_utf8) {
        setlocale(LC_CTYPE, "C");
    }
}

void az_window_set_fullscreen(const AzWindow *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void az_window_set_vsync(bool vsync)
{
    SDL_GL_SetSwapInterval(vsync ? 1 : 0);
}

double az_window_density(const AzWindow *window)
{
    int points = 1;
    int pixels = 1;
    SDL_GetWindowSize(window->handle, &points, NULL);
    SDL_GL_GetDrawableSize(window->handle, &pixels, NULL);
    return (double)pixels / points;
}
