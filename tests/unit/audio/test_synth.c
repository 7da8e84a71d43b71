// The synthesiser's output, as a spectrum.
#include "support/check.h"

#include "audio/synth.h"

enum {
    SECOND = AZ_SAMPLE_RATE
};

static const AzSound FANFARE = {
    {{4, 0, 0.9, 0.14}, {5, 0.12, 0.9, 0.13}, {6, 0.24, 1, 0.12}, {8, 0.4, 1.4, 0.12}}};
static const AzSound THUD = {{{1, 0, 0.2, 0.25}, {1.5, 0.03, 0.15, 0.15}}};

// Plays long enough for all glides to settle, and returns the last second.
static int16_t *listen_to(AzSynth *synth, AzAudioState audio, int seconds)
{
    int16_t *samples = az_allocate(SECOND, 2 * sizeof *samples);
    for (int i = 0; i < seconds; i++, audio.sound_count = 0) {
        az_synth_play(synth, &audio, samples, SECOND);
    }
    return samples;
}

static double strength(const int16_t *samples, int channel, double hertz)
{
    AzVec2 sum = {0, 0};
    for (int i = 0; i < SECOND; i++) {
        double angle = 2 * AZ_PI * hertz * i / SECOND;
        sum = az_add2(sum, az_scale2((AzVec2){cos(angle), sin(angle)}, samples[2 * i + channel]));
    }
    return az_length2(sum) / SECOND;
}

static double strength_in(AzAudioState audio, int channel, double hertz)
{
    AzSynth *synth = az_synth_create();
    int16_t *samples = listen_to(synth, audio, 4);
    double found = strength(samples, channel, hertz);
    free(samples);
    az_synth_destroy(synth);
    return found;
}

TEST(the_drone_is_a_fifth_on_flat_floor_a_third_on_a_sphere_and_a_ninth_on_a_saddle)
{
    const struct {
        double curvature, hertz;
    } drones[] = {{0, 165}, {1, 137.5}, {-1, 247.5}};
    for (int played = 0; played < AZ_COUNT(drones); played++) {
        for (int sought = 0; sought < AZ_COUNT(drones); sought++) {
            AzAudioState audio = {.music = 1, .curvature = drones[played].curvature};
            double found = strength_in(audio, 1, drones[sought].hertz);
            if ((found > 200) != (played == sought)) {
                fail_msg("at curvature %g, %g Hz has a strength of %g", audio.curvature,
                         drones[sought].hertz, found);
            }
        }
    }
}

TEST(a_mirror_swaps_the_channels_and_each_view_adds_a_note)
{
    assert_true(strength_in((AzAudioState){.music = 1}, 0, 110) >
                2 * strength_in((AzAudioState){.music = 1}, 1, 110));
    AzAudioState mirrored = {.music = 1, .mirrored = true};
    assert_true(strength_in(mirrored, 1, 110) > 2 * strength_in(mirrored, 0, 110));
    assert_true(strength_in((AzAudioState){.effects = 1, .views = 1}, 0, 440) < 5);
    assert_true(strength_in((AzAudioState){.effects = 1, .views = 2}, 0, 440) > 100);
}

TEST(a_key_hums_higher_as_it_turns)
{
    AzAudioState audio = {.effects = 1, .carrying = true, .load_turns = 0.25};
    assert_true(strength_in(audio, 1, 330 * exp2(0.25)) > 100);
    assert_true(strength_in(audio, 1, 330) < 5);
}

TEST(a_chapter_plays_its_tune_until_the_win)
{
    // In the fourth second, the first tune has a fifth ringing.
    double hertz = 440.0 * 3 / 2;
    assert_true(strength_in((AzAudioState){.music = 1, .chapter = 1}, 0, hertz) > 100);
    assert_true(strength_in((AzAudioState){.music = 1}, 0, hertz) < 5);
    assert_true(strength_in((AzAudioState){.effects = 1, .chapter = 1}, 0, hertz) < 5);
    assert_true(strength_in((AzAudioState){.music = 1, .chapter = 1, .solved = true}, 0, hertz) <
                5);
}

TEST(rewinding_plays_the_last_sounds_backwards)
{
    AzSynth *synth = az_synth_create();
    AzAudioState audio = {1, 1, .sounds = {&FANFARE}, .sound_count = 1};
    int16_t *forwards = listen_to(synth, audio, 1);
    int16_t *backwards = listen_to(synth, (AzAudioState){1, 1, .rewinding = true}, 1);
    for (ptrdiff_t i = SECOND / 2; i < SECOND - 1; i++) {
        EXPECT_NEAR(backwards[2 * i], forwards[2 * (SECOND - 2 - i)], 1);
    }
    free(forwards);
    free(backwards);
    az_synth_destroy(synth);
}

TEST(at_its_busiest_it_neither_clips_nor_clicks_and_at_no_volume_it_is_silent)
{
    for (int volume = 0; volume <= 1; volume++) {
        AzSynth *synth = az_synth_create();
        Random random = {7};
        int16_t samples[2 * 1000];
        int last = 0;
        int loudest = 0;
        for (int i = 0; i < 400; i++) {
            AzAudioState audio = {.music = volume,
                                  .effects = volume,
                                  .chapter = 7,
                                  .curvature = i / 40 % 3 - 1,
                                  .views = 9,
                                  .carrying = i / 30 % 2,
                                  .load_turns = i / 50.0,
                                  .mirrored = i / 70 % 2};
            if (i % 8 == 0) {
                audio.cues = 1U << random_index(&random, AZ_CUE_COUNT);
                az_audio_add_sound(&audio, i % 32 == 0 ? &FANFARE : &THUD);
            }
            az_synth_play(synth, &audio, samples, 1000);
            for (int j = 0; j < AZ_COUNT(samples); j += 2) {
                EXPECT_AT_MOST(abs(samples[j] - last), 2500);
                last = samples[j];
                loudest = (int)az_max(loudest, abs(last));
            }
        }
        assert_int_equal(loudest > 3000, volume);
        EXPECT_AT_MOST(loudest, volume * 30000);
        az_synth_destroy(synth);
    }
}
