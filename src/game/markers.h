// Markers that the player drops, to know a place again. Nothing in the game notices them, and
// rewinding and restarting leave them where they are.
#pragma once

#include "objects/gui.h"

enum {
    AZ_MOST_MARKERS = 6
};

typedef struct AzMarker {
    AzPose pose; ///< The player's, so it shows how they were turned and mirrored.
    int number;  ///< From 1. No two have the same.
} AzMarker;

/// Starts zeroed.
typedef struct AzMarkers {
    AzMarker items[AZ_MOST_MARKERS]; ///< Oldest first.
    int count;
} AzMarkers;

/// Picks up the marker that is there, or else drops one. With none left, it takes the oldest.
void az_markers_toggle(AzMarkers *markers, const AzWorld *world, const AzPose *pose);

/// Each is a flag, with as many notches in its pole as its number.
void az_markers_draw(const AzMarkers *markers, const AzWorld *world, AzGui *gui);
