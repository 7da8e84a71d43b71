// Where the bodies that move by themselves are about to go. It plays a copy of the game a few
// seconds ahead, a little in each frame, and then starts again from the present.
#pragma once

#include "game/game.h"

enum {
    AZ_MOST_PATHS = 8
};

/// How far ahead it looks.
#define AZ_PATH_TICKS (4 * AZ_TICKS_PER_SECOND)

typedef struct AzComingPath {
    AzObjectId body;
    bool ended;    ///< The body has gone, and another may have its id.
    double walked; ///< How far the body had gone before it, so that dashes along it keep still.
    int rested_at; ///< The moment that it was found at, if the body was then at rest. Else AZ_NONE.
    AzBodyTrail trail; ///< Its moments are the game's.
} AzComingPath;

typedef struct AzPathSet {
    AzComingPath items[AZ_MOST_PATHS];
    int count;
} AzPathSet;

/// Starts zeroed, serves one game, and must not move.
typedef struct AzComingPaths {
    AzPathSet ready, growing;
    AzStage ahead;
    int began, ticks; ///< The moment that `growing` starts from, and how far it has got.
    AzVec2 move;      ///< What the player is taken to do first.
} AzComingPaths;

/// Call it once for each frame. The player is taken to keep up `move` for a moment, or with none to
/// walk straight into a bouncing body that rests beside them, and then to stand still.
void az_coming_paths_update(AzComingPaths *paths, const AzGame *game, AzVec2 move);

/// What is still to come of one of the paths that are ready.
AzLegs az_coming_path(const AzComingPath *path, const AzGame *game);

/// Leaves it zeroed.
void az_coming_paths_release(AzComingPaths *paths);
