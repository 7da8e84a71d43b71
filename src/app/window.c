#include "app/window.h"

void az_window_close(AzWindow *window)
{
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_VideoQuit();
    SDL_Quit();
    *window = (AzWindow){0};
}
