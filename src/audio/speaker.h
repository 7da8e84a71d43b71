// The sound device.
#pragma once

#include "audio/synth.h"

typedef struct AzSpeaker AzSpeaker;

/// NULL if there is no device. The functions below accept that, and the game is then silent.
AzSpeaker *az_speaker_open(void);

void az_speaker_set(AzSpeaker *speaker, const AzAudioState *audio);

void az_speaker_close(AzSpeaker *speaker);
