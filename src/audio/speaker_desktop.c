#include "audio/speaker.h"

#include "base/memory.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

#define BUFFER_FRAMES 1024

struct AzSpeaker {
    AzSynth *synth; ///< Only the device's thread uses it.
    SDL_SpinLock lock;
    AzAudioState audio;
};

static void fill(void *context, Uint8 *stream, int bytes)
{
    AzSpeaker *speaker = context;
    SDL_AtomicLock(&speaker->lock);
    AzAudioState audio = speaker->audio;
    speaker->audio.cues = 0;
    speaker->audio.sound_count = 0;
    SDL_AtomicUnlock(&speaker->lock);
    az_synth_play(speaker->synth, &audio, (int16_t *)(void *)stream,
                  bytes / (int)(2 * sizeof(int16_t)));
}

AzSpeaker *az_speaker_open(void)
{
    // With no changes allowed, SDL converts to whatever the device wants.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 ||
        Mix_OpenAudioDevice(AZ_SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        return NULL;
    }
    AzSpeaker *speaker = az_allocate(1, sizeof *speaker);
    speaker->synth = az_synth_create();
    Mix_HookMusic(fill, speaker);
    return speaker;
}

void az_speaker_set(AzSpeaker *speaker, const AzAudioState *audio)
{
    if (speaker) {
        SDL_AtomicLock(&speaker->lock);
        AzAudioState waiting = speaker->audio;
        speaker->audio = *audio;
        speaker->audio.cues |= waiting.cues;
        for (int i = 0; i < waiting.sound_count; i++) {
            az_audio_add_sound(&speaker->audio, waiting.sounds[i]);
        }
        SDL_AtomicUnlock(&speaker->lock);
    }
}

void az_speaker_close(AzSpeaker *speaker)
{
    if (speaker) {
        Mix_HookMusic(NULL, NULL);
        Mix_CloseAudio();
        az_synth_destroy(speaker->synth);
        free(speaker);
    }
}
