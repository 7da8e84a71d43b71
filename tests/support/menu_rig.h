// More for the rig: typing, a pad's buttons, and waiting for other threads.
#pragma once

#include "support/rig.h"

/// Types a short text into a prompt, in place of what it has, and presses Enter.
void answer_prompt(Rig *rig, const char *text);

void tap_pad(Rig *rig, SDL_GameControllerButton button);

/// Runs frames until the window's title contains the text.
void await_title(Rig *rig, const char *text);

/// Wins a level that write_one_push made, and waits until its card takes input.
void win_one_push(Rig *rig);
