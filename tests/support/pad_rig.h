// A gamepad for the rig.
#pragma once

#include "support/rig.h"

SDL_Joystick *plug_in(Rig *rig);

/// Each press takes two frames.
void push(Rig *rig, SDL_Joystick *pad, SDL_GameControllerButton button, int times);

/// It stays there afterwards.
void tilt(Rig *rig, SDL_Joystick *pad, SDL_GameControllerAxis axis, double share, int frames);
