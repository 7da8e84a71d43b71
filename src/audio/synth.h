// The game's sound, made from sine waves as it plays. It knows nothing of devices.
#pragma once

#include "objects/sound.h"

#include <stdbool.h>
#include <stdint.h>

#define AZ_SAMPLE_RATE 44100

enum {
    AZ_SOUNDS_AT_ONCE = 6
};

/// The menus' sounds.
typedef enum AzCue {
    AZ_CUE_MOVE,
    AZ_CUE_ACCEPT,
    AZ_CUE_COUNT
} AzCue;

/// What is to be heard now. The synthesiser glides to it.
typedef struct AzAudioState {
    double music, effects; ///< Volumes, from 0 to 1.
    int chapter;           ///< From 1, it chooses a tune. With 0 the music is only the drone.
    double curvature;      ///< It sets the drone's interval.
    int views;             ///< Lines of sight to the player. Each adds a note of a chord.
    bool carrying;
    /// The direction of what is carried. A whole turn raises its hum by an octave.
    double load_turns;
    bool mirrored;  ///< Left and right change places.
    bool rewinding; ///< The last sounds play backwards.
    bool solved;
    unsigned cues;                            ///< A bit for each that is to start now.
    const AzSound *sounds[AZ_SOUNDS_AT_ONCE]; ///< Likewise the game's.
    int sound_count;
} AzAudioState;

/// Has a sound start now, unless it is to already or too many are.
void az_audio_add_sound(AzAudioState *audio, const AzSound *sound);

typedef struct AzSynth AzSynth;

AzSynth *az_synth_create(void);

/// Accepts NULL.
void az_synth_destroy(AzSynth *synth);

/// Writes `frames` pairs of left and right samples.
void az_synth_play(AzSynth *synth, const AzAudioState *audio, int16_t *samples, int frames);
