// Noticing what changes in a level with no help from the player, so that it is drawn.
#pragma once

#include "app/app.h"

typedef struct AzPlay AzPlay;

/// How things were at the last look. Starts zeroed.
typedef struct AzPlayChanges {
    uint64_t world, cards; ///< Hashes.
    uint64_t clock;        ///< The whole seconds that a replay or a recording shows.
    uint64_t page_is_over; ///< Of the captions: 1 or 0.
    int moment;
    double shown_seconds; ///< The game's time, as it was drawn.
} AzPlayChanges;

/// Call it after time has passed. It asks for frames if need be, and runs the level's
/// `ambient_seconds`.
void az_play_note_changes(AzApp *app, AzPlay *play);
