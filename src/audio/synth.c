#include "audio/synth.h"

#include "audio/music.h"
#include "base/array.h"
#include "geometry/vector.h"

/// The drone's lower note, in hertz. Every other pitch is a ratio to it.
#define ROOT 110.0

#define PAUSE_BETWEEN_TUNES 0.8

/// Pitches and levels change once in this many frames, and are ramped in between.
enum {
    BLOCK = 64,
    WAVE_STEPS = 4096,
    MEMORY_FRAMES = 8 * AZ_SAMPLE_RATE
};

enum {
    DRONES = 4,
    CHORD_NOTES = 6,
    HUM_OCTAVES = 5,
    BELLS = 16,
    STRINGS = 12 ///< For the tune. Each has two voices.
};
enum {
    FIRST_CHORD = DRONES,
    FIRST_HUM = FIRST_CHORD + CHORD_NOTES,
    FIRST_BELL = FIRST_HUM + HUM_OCTAVES,
    FIRST_STRING = FIRST_BELL + BELLS,
    VOICES = FIRST_STRING + 2 * STRINGS
};

typedef struct Voice {
    double phase; ///< In turns.
    double hertz;
    double level, aim; ///< It ramps to `aim` over the next block.
    double pan;        ///< From −1 on the left to 1.
} Voice;

typedef struct Bell {
    AzNote note;
    double age;
} Bell;

typedef struct String {
    AzMusicNote struck;
    double age;
} String;

struct AzSynth {
    float wave[WAVE_STEPS];
    Voice voices[VOICES];
    Bell bells[BELLS];
    int next_bell;
    String strings[STRINGS];
    int next_string;
    int chapter;   ///< Whose tune is playing,
    unsigned step; ///< its next step,
    double wait;   ///< and the seconds until that.
    double seconds;
    double interval, turns, side; ///< These glide.
    double backwards;             ///< How much of the output is earlier sound in reverse.
    int16_t memory[MEMORY_FRAMES][2];
    int written; ///< Where the next frame goes in that ring. Rewinding moves it back.
};

static const AzSound CUES[AZ_CUE_COUNT] = {
    [AZ_CUE_MOVE] = {{{6, 0, 0.03, 0.08}}},
    [AZ_CUE_ACCEPT] = {{{4, 0, 0.08, 0.12}, {6, 0.05, 0.12, 0.12}}},
};

void az_audio_add_sound(AzAudioState *audio, const AzSound *sound)
{
    for (int i = 0; i < audio->sound_count; i++) {
        if (audio->sounds[i] == sound) {
            return;
        }
    }
    if (audio->sound_count < AZ_SOUNDS_AT_ONCE) {
        audio->sounds[audio->sound_count++] = sound;
    }
}

AzSynth *az_synth_create(void)
{
    AzSynth *synth = az_allocate(1, sizeof *synth);
    for (int i = 0; i < WAVE_STEPS; i++) {
        synth->wave[i] = (float)sin(2 * AZ_PI * i / WAVE_STEPS);
    }
    synth->interval = 1.5;
    synth->side = 1;
    return synth;
}

void az_synth_destroy(AzSynth *synth)
{
    free(synth);
}

// One block's step towards a value, which covers most of the way in `seconds`.
static double glide(double from, double to, double seconds)
{
    return fabs(to - from) < 1e-6 ? to : from + (to - from) * BLOCK / (seconds * AZ_SAMPLE_RATE);
}

static void tune(Voice *voice, double ratio, double level, double pan, double seconds)
{
    voice->hertz = ROOT * ratio;
    voice->aim = glide(voice->level, level, seconds);
    voice->pan = pan;
}

// A pure fifth on flat floor. It narrows to a major third on a sphere and widens to a ninth on
// hyperbolic floor, and a win resolves it to the octave.
static void tune_drone(AzSynth *synth, const AzAudioState *audio)
{
    double bend = az_min(1, 2 * sqrt(fabs(audio->curvature)));
    double curved = audio->curvature > 0 ? 1.25 : 2.25;
    synth->interval = glide(synth->interval, audio->solved ? 2 : 1.5 + bend * (curved - 1.5), 0.35);
    for (int i = 0; i < DRONES; i++) {
        double swell = 0.75 + 0.25 * sin(synth->seconds * (0.31 + 0.13 * i) + i);
        double ratio = (i % 2 ? synth->interval : 1) * (i < 2 ? 1 : 2.003);
        tune(&synth->voices[i], ratio, audio->music * swell * (i < 2 ? 0.08 : 0.03),
             i % 2 ? 0.6 : -0.6, 0.4);
    }
}

static void tune_chord(AzSynth *synth, const AzAudioState *audio)
{
    static const double ratios[CHORD_NOTES] = {3, 4, 5, 6, 8, 9};
    for (int i = 0; i < CHORD_NOTES; i++) {
        double level = i < audio->views && !audio->solved ? audio->effects * 0.1 / ratios[i] : 0;
        tune(&synth->voices[FIRST_CHORD + i], ratios[i], level, i % 2 ? -0.4 : 0.4, 0.12);
    }
}

// A Shepard tone: octaves under a bell curve, so that it can rise for ever and get nowhere.
static void tune_hum(AzSynth *synth, const AzAudioState *audio)
{
    synth->turns =
        glide(synth->turns, synth->turns + remainder(audio->load_turns - synth->turns, 1), 0.25);
    for (int i = 0; i < HUM_OCTAVES; i++) {
        double height = i + synth->turns - HUM_OCTAVES * floor((i + synth->turns) / HUM_OCTAVES);
        double weight = sin(AZ_PI * height / HUM_OCTAVES);
        double level = audio->carrying ? audio->effects * 0.018 * weight * weight * weight : 0;
        tune(&synth->voices[FIRST_HUM + i], 0.75 * exp2(height), level, 0.3, 0.05);
    }
}

static double level_at(AzNote note, double age)
{
    double rung = age - note.delay;
    return rung >= 0 && rung < 8 * note.fade ? note.level * exp(-rung / note.fade) : 0;
}

// A tune runs on from level to level. It rests at a win, which has a chord of its own.
static void follow_music(AzSynth *synth, const AzAudioState *audio, double seconds)
{
    if (audio->chapter != synth->chapter) {
        synth->chapter = audio->chapter;
        synth->step = 0;
        synth->wait = PAUSE_BETWEEN_TUNES;
    }
    if (audio->chapter <= 0 || audio->solved || audio->rewinding) {
        return;
    }
    synth->wait -= seconds;
    if (synth->wait <= 0) {
        AzMusicStep step = az_music_step(synth->chapter, synth->step++);
        synth->wait += step.seconds;
        for (int i = 0; i < step.count; i++) {
            synth->strings[synth->next_string] = (String){.struck = step.notes[i]};
            synth->next_string = (synth->next_string + 1) % STRINGS;
        }
    }
}

// The overtone dies away first, as it does on anything that is struck.
static void tune_strings(AzSynth *synth, const AzAudioState *audio)
{
    for (int i = 0; i < STRINGS; i++) {
        String *string = &synth->strings[i];
        const AzMusicNote *struck = &string->struck;
        Voice *voices = &synth->voices[FIRST_STRING + 2 * i];
        tune(&voices[0], struck->note.ratio, audio->music * level_at(struck->note, string->age),
             struck->pan, 0.008);
        tune(&voices[1], struck->note.ratio * struck->overtone,
             audio->music * struck->brightness * level_at(struck->note, 2.5 * string->age),
             struck->pan, 0.004);
        string->age += (double)BLOCK / AZ_SAMPLE_RATE;
    }
}

static void tune_bells(AzSynth *synth, const AzAudioState *audio)
{
    for (int i = 0; i < BELLS; i++) {
        Bell *bell = &synth->bells[i];
        double level = audio->effects * level_at(bell->note, bell->age);
        tune(&synth->voices[FIRST_BELL + i], bell->note.ratio, level, 0, 0.004);
        bell->age += (double)BLOCK / AZ_SAMPLE_RATE;
    }
}

static void ring(AzSynth *synth, const AzSound *sound)
{
    for (int i = 0; i < AZ_NOTES_IN_A_SOUND && sound->notes[i].level > 0; i++) {
        synth->bells[synth->next_bell] = (Bell){.note = sound->notes[i]};
        synth->next_bell = (synth->next_bell + 1) % BELLS;
    }
}

static void add_voice(const AzSynth *synth, Voice *voice, double mix[][2], int frames)
{
    double right = 0.5 + 0.5 * voice->pan * synth->side;
    for (int i = 0; i < frames && voice->level + voice->aim > 0; i++) {
        double level = voice->level + (voice->aim - voice->level) * (i + 1) / frames;
        double sample = level * (double)synth->wave[(int)(voice->phase * WAVE_STEPS)];
        mix[i][0] += sample * (1 - right);
        mix[i][1] += sample * right;
        voice->phase += voice->hertz / AZ_SAMPLE_RATE;
        voice->phase -= voice->phase >= 1;
    }
    voice->level = voice->aim;
}

static void play_block(AzSynth *synth, const AzAudioState *audio, int16_t *samples, int frames)
{
    double mix[BLOCK][2] = {0};
    synth->seconds += (double)frames / AZ_SAMPLE_RATE;
    synth->side = glide(synth->side, audio->mirrored ? -1 : 1, 0.1);
    synth->backwards = glide(synth->backwards, audio->rewinding, 0.02);
    tune_drone(synth, audio);
    tune_chord(synth, audio);
    tune_hum(synth, audio);
    tune_bells(synth, audio);
    follow_music(synth, audio, (double)frames / AZ_SAMPLE_RATE);
    tune_strings(synth, audio);
    for (int i = 0; i < VOICES; i++) {
        add_voice(synth, &synth->voices[i], mix, frames);
    }
    for (int i = 0; i < frames; i++) {
        synth->written =
            (synth->written + (audio->rewinding ? MEMORY_FRAMES - 1 : 1)) % MEMORY_FRAMES;
        int16_t *kept = synth->memory[synth->written];
        for (int channel = 0; channel < 2; channel++) {
            double live = INT16_MAX * az_clamp(1.5 * mix[i][channel], -1, 1);
            *samples++ = (int16_t)(live + (kept[channel] - live) * synth->backwards);
            if (!audio->rewinding) {
                kept[channel] = (int16_t)live;
            }
        }
    }
}

void az_synth_play(AzSynth *synth, const AzAudioState *audio, int16_t *samples, int frames)
{
    for (int cue = 0; cue < AZ_CUE_COUNT; cue++) {
        if (audio->cues >> cue & 1U) {
            ring(synth, &CUES[cue]);
        }
    }
    for (int i = 0; i < audio->sound_count; i++) {
        ring(synth, audio->sounds[i]);
    }
    for (; frames > 0; frames -= BLOCK, samples += (ptrdiff_t)2 * BLOCK) {
        play_block(synth, audio, samples, frames < BLOCK ? frames : BLOCK);
    }
}
