// One level being played, with a past that it can go back to.
#pragma once

#include "game/body_trail.h"
#include "game/history.h"
#include "game/markers.h"
#include "objects/stage.h"

/// One thing that the player did: see az_stage_mark_act. A moment is a count of inputs, which goes
/// on through restarts.
typedef struct AzAct {
    int before; ///< The moment just before it began.
    int done;   ///< The first moment at which it had been marked.
} AzAct;

typedef struct AzGame {
    AzLevel *level; ///< As it stands in this game: the stage's.
    AzLevel *owned; ///< The level as it was loaded, unless that is only borrowed.
    AzStage stage;
    AzHistory history;
    int moment; ///< That the stage is at: the history's last, unless az_game_seek has gone back.

    // These are only for show.
    AZ_ARRAY(AzAct) acts; ///< In order.
    AzBodyTrail trail;    ///< The player's: see az_game_trail.
    AzMarkers markers;
} AzGame;

/// Takes ownership of the level.
AzGame *az_game_create(AzLevel *level);

/// Borrows the level, and never changes it. So games on several threads can share one.
AzGame *az_game_create_sharing(const AzLevel *level);

/// Accepts NULL.
void az_game_destroy(AzGame *game);

/// Takes the memory that a long game needs, so that its ticks need not.
void az_game_reserve(AzGame *game);

void az_game_tick(AzGame *game, AzInput input);

/// Puts the level back to its start. Rewinding undoes that like a tick.
void az_game_restart(AzGame *game);

/// Undoes that many ticks, or all that there are, and forgets them.
void az_game_rewind(AzGame *game, int ticks);

/// Goes to any moment of the history, and forgets nothing. The next tick or rewind, even one of no
/// ticks, forgets what lies after it.
void az_game_seek(AzGame *game, int moment);

/// Puts another stage of the same level at a moment of the history.
void az_game_recall(const AzGame *game, int moment, AzStage *stage);

/// The moment of the last restart, or 0.
static inline int az_game_start_moment(const AzGame *game)
{
    return game->moment - game->stage.state.tick;
}

/// The way that the player has come since then.
static inline AzLegs az_game_trail(const AzGame *game)
{
    return az_body_trail_between(&game->trail, az_game_start_moment(game), game->moment);
}

/// NULL if the level has none, or they have died.
const AzObject *az_game_player(const AzGame *game);

/// Whether the player has died or met a hazard, so that only going back is left.
bool az_game_is_lost(const AzGame *game);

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
