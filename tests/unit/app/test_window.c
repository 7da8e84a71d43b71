#include "support/check.h"

#include "app/window.h"

TEST(the_games_window_lets_the_screensaver_start)
{
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", true);
    AzWindow window;
    AzError error;
    assert_true(
        az_window_open(&window, &(AzWindowDesc){.width = 16, .height = 16, .icon = ""}, &error));
    assert_true(SDL_IsScreenSaverEnabled());
    az_window_close(&window);
}
