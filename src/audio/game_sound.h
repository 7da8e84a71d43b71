// What a game sounds like, found by looking at it once a frame.
#pragma once

#include "audio/synth.h"
#include "game/game.h"
#include "objects/gui.h"

/// How things stood at the last look. Starts zeroed.
typedef struct AzGameSound {
    const AzGame *game;
    int tick, lit, load;
    unsigned layout;
    bool won;
} AzGameSound;

/// Sets all of the mood but its volumes and `rewinding`, and adds to its cues.
void az_game_sound_update(AzGameSound *ear, const AzGame *game, const AzGui *gui, AzMood *mood);
