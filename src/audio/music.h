// The music, as notes. Each chapter has a tune of its own, which goes on for as long as is wanted.
#pragma once

#include "objects/sound.h"

enum {
    AZ_MUSIC_PARTS = 3 ///< A melody, a voice that answers it, and a bass.
};

typedef struct AzMusicNote {
    AzNote note;
    double overtone;   ///< The pitch of a second sine wave, as a multiple of the note's,
    double brightness; ///< and its level as a share of the note's.
    double pan;        ///< From −1 on the left to 1.
} AzMusicNote;

/// The notes that are struck together.
typedef struct AzMusicStep {
    AzMusicNote notes[AZ_MUSIC_PARTS];
    int count;
    double seconds; ///< Until the next step.
} AzMusicStep;

/// `chapter` is from 1, and `step` from 0.
AzMusicStep az_music_step(int chapter, unsigned step);
