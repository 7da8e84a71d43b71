// Sounds, as a tick asks for them. They are only notes: the audio layer plays them.
#pragma once

enum {
    AZ_NOTES_IN_A_SOUND = 4,
    AZ_RECENT_SOUNDS = 16
};

/// A sine wave that is struck and dies away.
typedef struct AzNote {
    double ratio; ///< Its pitch, as a multiple of 110 Hz.
    double delay; ///< Seconds before it is struck.
    double fade;  ///< Seconds in which it falls to 1/e.
    double level; ///< From 0 to 1; about 0.15 is usual. A note of level 0 ends the sound.
} AzNote;

/// A type defines each of its sounds as a constant. A zeroed one is silent.
typedef struct AzSound {
    AzNote notes[AZ_NOTES_IN_A_SOUND];
} AzSound;

/// The latest sounds of a game. A listener keeps the `count` that it has heard up to.
typedef struct AzSoundLog {
    const AzSound *recent[AZ_RECENT_SOUNDS]; ///< Sound n is at n % AZ_RECENT_SOUNDS.
    unsigned count;
} AzSoundLog;
