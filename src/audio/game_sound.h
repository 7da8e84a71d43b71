// What a game sounds like: the sounds that its ticks asked for, and tones that follow the eye.
#pragma once

#include "audio/synth.h"
#include "game/game.h"
#include "objects/gui.h"

/// How much of one game has been heard. Starts zeroed.
typedef struct AzGameSound {
    const AzGame *game;
    unsigned heard; ///< As its sound log counts.
    int sign_texts; ///< How many were showing.
} AzGameSound;

/// Sets all of `audio` but its volumes, its cues, `chapter` and `rewinding`. Call it once a frame.
void az_game_sound_update(AzGameSound *listener, const AzGame *game, const AzGui *gui,
                          AzAudioState *audio);
