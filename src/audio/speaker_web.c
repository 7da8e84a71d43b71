// A page has no thread for sound, so each frame makes the sound up to a little after the next.
// SDL's own driver would break up whenever a frame took longer than its one buffer.
#include "audio/speaker.h"

#include "base/memory.h"

#include <stdlib.h>

#define MOST_FRAMES (AZ_SAMPLE_RATE / 2)

// These are in ports/web/imports.js. None are wanted until the player's first input.
int az_web_sound_frames_wanted(int rate);
void az_web_sound_queue(const int16_t *samples, int frames);

struct AzSpeaker {
    AzSynth *synth;
    int16_t samples[2 * MOST_FRAMES];
};

AzSpeaker *az_speaker_open(void)
{
    AzSpeaker *speaker = az_allocate(1, sizeof *speaker);
    speaker->synth = az_synth_create();
    return speaker;
}

void az_speaker_set(AzSpeaker *speaker, const AzAudioState *audio)
{
    int wanted = speaker ? az_web_sound_frames_wanted(AZ_SAMPLE_RATE) : 0;
    if (wanted > 0) {
        int frames = wanted < MOST_FRAMES ? wanted : MOST_FRAMES;
        az_synth_play(speaker->synth, audio, speaker->samples, frames);
        az_web_sound_queue(speaker->samples, frames);
    }
}

void az_speaker_close(AzSpeaker *speaker)
{
    if (speaker) {
        az_synth_destroy(speaker->synth);
        free(speaker);
    }
}
