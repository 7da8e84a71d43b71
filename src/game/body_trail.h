// The way that one body has gone, as short straight legs, and the loops in it. It is found by
// watching the body, and changes nothing in the game.
#pragma once

#include "physics/object.h"
#include "world/walk.h"

/// When a trail has this many legs, the oldest quarter of them are forgotten.
#define AZ_MOST_LEGS 4096

/// A short geodesic within one patch. The next leg starts where it ends, or on the other side of a
/// link, unless the body was put somewhere else.
typedef struct AzLeg {
    AzPose from;     ///< The body's own pose, so its frame shows how it was turned and mirrored.
    AzVec3 to;       ///< In the same patch.
    int moment;      ///< How many ticks came before it.
    double length;   ///< In the body's units.
    double walked;   ///< The length of all the legs before it.
    AzVec2 reckoned; ///< The sum of all the moves before it, in the body's frame.
} AzLeg;

/// Some legs of a trail, oldest first. They are good until that changes.
typedef struct AzLegs {
    const AzLeg *items;
    int count;
} AzLegs;

/// Starts zeroed.
typedef struct AzBodyTrail {
    AZ_ARRAY(AzLeg) legs; ///< Oldest first.
    AzTrail tracks;       ///< Scratch.
} AzBodyTrail;

/// Takes the memory for that many legs, so that extending it need not.
void az_body_trail_reserve(AzBodyTrail *trail, int legs);

/// Adds the move that the body made in the last tick, before which there were `moment` ticks.
void az_body_trail_extend(AzBodyTrail *trail, const AzWorld *world, const AzObject *body,
                          int moment);

/// Forgets all that came after that many ticks. `pose` is where the body was then.
void az_body_trail_cut(AzBodyTrail *trail, const AzWorld *world, int moment, const AzPose *pose);

/// The legs that began from the first moment up to, but not at, the second.
AzLegs az_body_trail_between(const AzBodyTrail *trail, int first_moment, int end_moment);

void az_body_trail_release(AzBodyTrail *trail);

/// What going once round a loop has done to a body.
typedef struct AzTrailLoop {
    int first_leg; ///< The loop runs from this one to the last.
    AzTurn turn; ///< How the frame that the body had at the start lies in the one that it has now.
    double growth; ///< Its size now, over its size then.
} AzTrailLoop;

/// Finds the shortest loop that a body at `pose`, at the end of the legs, is closing. Returns false
/// if there is none, or if it is one that a plain flat floor could have had.
bool az_find_loop(AzLegs legs, const AzWorld *world, const AzPose *pose, AzTrailLoop *loop);
