#include "audio/speaker.h"

#include "base/memory.h"

#include <SDL.h>
#include <stdlib.h>

#define BUFFER_FRAMES 1024

struct AzSpeaker {
    SDL_AudioDeviceID device;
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
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return NULL;
    }
    AzSpeaker *speaker = az_allocate(1, sizeof *speaker);
    SDL_AudioSpec wanted = {.freq = AZ_SAMPLE_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = fill,
                            .userdata = speaker};
    // With no changes allowed, SDL converts to whatever the device wants.
    speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (speaker->device == 0) {
        free(speaker);
        return NULL;
    }
    speaker->synth = az_synth_create();
    SDL_PauseAudioDevice(speaker->device, false);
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
        SDL_CloseAudioDevice(speaker->device);
        az_synth_destroy(speaker->synth);
        free(speaker);
    }
}
