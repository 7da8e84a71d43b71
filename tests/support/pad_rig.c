#include "support/pad_rig.h"

SDL_Joystick *plug_in(Rig *rig)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    run_frames(rig, 1);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_non_null(pad);
    return pad;
}

void push(Rig *rig, SDL_Joystick *pad, SDL_GameControllerButton button, int times)
{
    for (int i = 0; i < 2 * times; i++) {
        SDL_JoystickSetVirtualButton(pad, button, i % 2 == 0);
        run_frames(rig, 1);
    }
}

void tilt(Rig *rig, SDL_Joystick *pad, SDL_GameControllerAxis axis, double share, int frames)
{
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(share * SDL_JOYSTICK_AXIS_MAX));
    run_frames(rig, frames);
}
