// One level being played, with a past that it can go back to.
#pragma once

#include "game/history.h"
#include "objects/stage.h"

typedef struct AzGame {
    AzLevel *level; ///< As it stands in this game: the stage's.
    AzLevel *owned; ///< The level as it was loaded, unless that is only borrowed.
    AzStage stage;
    AzHistory history;
} AzGame;

/// Takes ownership of the level.
AzGame *az_game_create(AzLevel *level);

/// Borrows the level, and never changes it. So games on several threads can share one.
AzGame *az_game_create_sharing(const AzLevel *level);

/// Accepts NULL.
void az_game_destroy(AzGame *game);

void az_game_tick(AzGame *game, AzInput input);

/// Puts the level back to its start. Rewinding undoes that like a tick.
void az_game_restart(AzGame *game);

/// Undoes that many ticks, or all that there are, and forgets them.
void az_game_rewind(AzGame *game, int ticks);

/// Rewinds to just before the player's latest act: see az_stage_mark_act. If there has been none
/// since a restart, it takes that back. Returns false, and does nothing, if there is neither.
bool az_game_undo(AzGame *game);

bool az_game_can_undo(const AzGame *game);

/// Plays the next tick of a replay that began at the level's start. Returns false, and does
/// nothing, if the replay has ended or the level is won.
bool az_game_follow(AzGame *game, const AzReplay *replay);

/// The inputs that lead from the level's start to now, for the caller to release.
AzReplay az_game_recording(const AzGame *game);

/// Where an object was `lag` of a tick ago, from 0 to 1.
AzPose az_game_pose(const AzGame *game, AzObjectId id, double lag);
