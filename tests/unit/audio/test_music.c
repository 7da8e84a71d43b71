// The chapters' tunes.
#include "support/check.h"

#include "audio/music.h"

enum {
    CHAPTERS = 60,
    STEPS = 600
};

static uint64_t hash_of_pitches(int chapter)
{
    uint64_t hash = 0;
    for (unsigned i = 0; i < STEPS; i++) {
        AzMusicStep step = az_music_step(chapter, i);
        for (int j = 0; j < step.count; j++) {
            hash = hash * 1000003 + (uint64_t)(1000 * step.notes[j].note.ratio) + i;
        }
    }
    return hash;
}

TEST(no_two_of_the_first_sixty_chapters_have_the_same_notes)
{
    uint64_t hashes[CHAPTERS];
    for (int i = 0; i < CHAPTERS; i++) {
        hashes[i] = hash_of_pitches(i + 1);
        for (int j = 0; j < i; j++) {
            assert_int_not_equal(hashes[i], hashes[j]);
        }
    }
}

TEST(every_tune_keeps_playing_notes_that_can_be_heard)
{
    for (int chapter = 1; chapter <= CHAPTERS + 1; chapter++) {
        double silence = 0;
        for (unsigned i = 0; i < STEPS; i++) {
            AzMusicStep step = az_music_step(chapter <= CHAPTERS ? chapter : INT_MAX, i);
            silence = step.count > 0 ? 0 : silence + step.seconds;
            EXPECT_AT_MOST(silence, 7);
            for (int j = 0; j < step.count; j++) {
                assert_in_range((int)(110 * step.notes[j].note.ratio), 110, 5000);
            }
        }
    }
}
