// The lines that show where the player has been and where other bodies are going, and the note that
// says what a loop has done.
#pragma once

#include "game/coming_paths.h"
#include "profile/settings.h"
#include "render/scene.h"
#include "ui/cards.h"

/// Starts zeroed, serves one game, and must not move.
typedef struct AzTrails {
    AzComingPaths paths;
    AzTrailLoop loop;           ///< The last that the player closed,
    int loop_began, loop_ended; ///< between these moments.
    double loop_seconds;        ///< For which it still shows.
} AzTrails;

/// Lets that much real time pass. `move` is what the player is asking for.
void az_trails_update(AzTrails *trails, const AzGame *game, const AzSettings *settings, AzVec2 move,
                      double seconds);

/// These add the player's trail, and the other bodies' paths. `last_scene` tells how often each
/// line will be seen.
void az_trails_draw_past(const AzTrails *trails, const AzGame *game, const AzScene *last_scene,
                         AzGui *gui);
void az_trails_draw_coming(const AzTrails *trails, const AzGame *game, const AzScene *last_scene,
                           AzGui *gui);

/// Adds a note of the loop, while that shows.
void az_trails_add_note(const AzTrails *trails, AzCards *cards);

/// Leaves it zeroed.
void az_trails_release(AzTrails *trails);
