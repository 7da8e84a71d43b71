// An OpenGL context, with a window that is seen or not. In a browser that is the page's canvas.
#pragma once

#include "base/error.h"

#include <SDL.h>

typedef struct AzWindowDesc {
    int width, height;
    bool fullscreen;
    const char *icon; ///< A picture's path.
} AzWindowDesc;

typedef struct AzWindow {
    SDL_Window *handle;
    SDL_GLContext context;
} AzWindow;

/// Fails if there is no display. On failure nothing is left to close.
bool az_window_open(AzWindow *window, const AzWindowDesc *desc, AzError *error);

/// Needs no display. Draw into a render target, not the window.
bool az_window_open_hidden(AzWindow *window, AzError *error);

/// The title is UTF-8, whatever the locale.
void az_window_set_title(const AzWindow *window, const char *title);

void az_window_set_fullscreen(const AzWindow *window, bool fullscreen);

/// For the current context. A browser always waits for the display.
void az_window_set_vsync(bool vsync);

/// The framebuffer's pixels in one of a desktop's points, or in one CSS pixel.
double az_window_density(const AzWindow *window);

void az_window_close(AzWindow *window);
