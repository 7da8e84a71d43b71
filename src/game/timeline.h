// Looking at any moment of a game: those that have been played since the last restart, and those
// that would come if the player stood still.
#pragma once

#include "game/event_log.h"
#include "game/game.h"

/// It looks no farther ahead than this.
#define AZ_LONGEST_FUTURE_TICKS (120 * AZ_TICKS_PER_SECOND)

typedef struct AzComingEvent {
    int moment; ///< The first at which it has happened.
    AzLogKind kind;
    const char *piece; ///< What it happens to: see `choose_piece_name`. Empty for the win.
} AzComingEvent;

/// Starts zeroed, and must not move while it is open. Moments are as in AzGame.
typedef struct AzTimeline {
    bool open;
    int first, present, last;
    int cursor;                     ///< The moment to show. Set it with az_timeline_move.
    AZ_ARRAY(AzComingEvent) coming; ///< In order.
    bool complete;                  ///< `last` and `coming` will grow no more.

    AzStage ahead; ///< As far as it has looked.
    AzEventLog log;
    uint64_t last_position;
    int last_change; ///< The moment at which that was first seen.
} AzTimeline;

/// Until it is closed, nothing else may tick or rewind the game.
void az_timeline_open(AzTimeline *timeline, const AzGame *game);

/// Works for about that many seconds, to bring the game to the cursor and to look farther ahead.
void az_timeline_update(AzTimeline *timeline, AzGame *game, double seconds);

/// Puts the cursor at the nearest moment that there is.
void az_timeline_move(AzTimeline *timeline, int moment);

/// The nearest act or coming event after the cursor, or with a `direction` of -1 before it. The
/// present and the two ends count too.
int az_timeline_next_stop(const AzTimeline *timeline, const AzGame *game, int direction);

/// Leaves the game at the moment that it shows, or else just as it was when the timeline opened.
/// Does nothing unless it is open.
void az_timeline_close(AzTimeline *timeline, AzGame *game, bool stay);
