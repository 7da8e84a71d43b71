#include "support/menu_rig.h"

#include "base/system.h"

/// Generous, and only there to end a hang.
#define LONGEST_WAIT_SECONDS 60

void answer_prompt(Rig *rig, const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    EXPECT_AT_MOST(SDL_strlcpy(event.text.text, text, sizeof event.text.text),
                   sizeof event.text.text - 1);
    az_app_handle(&rig->app, &event);
    tap_key(rig, SDL_SCANCODE_RETURN);
}

void tap_pad(Rig *rig, SDL_GameControllerButton button)
{
    SDL_Event event = {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)button}};
    az_app_handle(&rig->app, &event);
    event.type = SDL_CONTROLLERBUTTONUP;
    az_app_handle(&rig->app, &event);
    run_frames(rig, 2);
}

void await_title(Rig *rig, const char *text)
{
    double deadline = az_system_seconds() + LONGEST_WAIT_SECONDS;
    while (!strstr(az_app_title(&rig->app).text, text) && az_system_seconds() < deadline) {
        SDL_Delay(5);
        az_app_advance(&rig->app, 1.0 / 30);
    }
    EXPECT_CONTAINS(az_app_title(&rig->app).text, text);
    run_frames(rig, 1);
}

void win_one_push(Rig *rig)
{
    send_key(rig, SDL_SCANCODE_D, true);
    await_title(rig, "(solved)");
    send_key(rig, SDL_SCANCODE_D, false);
    az_app_advance(&rig->app, 1);
    run_frames(rig, 1);
}
