// The page's canvas as a window. The page decides its size, and SDL counts that in the
// framebuffer's pixels.
#include "app/window.h"

// These are in ports/web/imports.js.
void az_web_set_fullscreen(bool fullscreen);
double az_web_density(void);

bool az_window_open(AzWindow *window, const AzWindowDesc *desc, AzError *error)
{
    *window = (AzWindow){0};
    if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        window->handle =
            SDL_CreateWindow("Azimuth", 0, 0, desc->width, desc->height, SDL_WINDOW_OPENGL);
    }
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context) {
        az_fail(error, "Azimuth needs WebGL 2, which the browser does not give (%s)",
                SDL_GetError());
        az_window_close(window);
        return false;
    }
    SDL_StopTextInput();
    return true;
}

bool az_window_open_hidden(AzWindow *window, AzError *error)
{
    return az_window_open(window, &(AzWindowDesc){.width = 1, .height = 1}, error);
}

void az_window_set_title(const AzWindow *window, const char *title)
{
    SDL_SetWindowTitle(window->handle, title);
}

void az_window_set_fullscreen(const AzWindow *window, bool fullscreen)
{
    (void)window;
    az_web_set_fullscreen(fullscreen);
}

void az_window_set_vsync(bool vsync)
{
    (void)vsync;
}

double az_window_density(const AzWindow *window)
{
    (void)window;
    return az_web_density();
}
