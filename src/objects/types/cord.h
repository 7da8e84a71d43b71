// Cords: what a key unreels from its spool as it is carried.
//
// The invariant: no two legs of cord cross, and the key's carrier can walk back along its own.
//
// A cord changes in one way only. When the key has moved, its last few legs are replaced by one
// straight leg to the key, and that leg must keep its distance from every other and leave the
// carrier room beside every wall. Where none would, the cord catches, and follows the key's own
// way. That way is clear too: a carrier is held off cords, and a key is not taken or placed across
// one. A spool or a filled socket that stands against a wall is tied to it by a leg of its own, so
// the same rules keep cords from behind it.
//
// The key's frame is its spool's, carried along the cord. So it depends on how the cord lies, and
// not on how the player got there. Lengths and offsets are in the key's units and frame.
//
// A key with no cord is allowed everything, and the functions that change one do nothing.
#pragma once

#include "objects/types/cord_legs.h"

/// Puts the spool where the key is.
void az_cord_start(AzStage *stage, AzObjectId key);

/// Reels in or out, once a carried key has moved by `offset`.
void az_cord_follow(AzStage *stage, AzObjectId key, AzVec2 offset);

/// Notes that its carrier has put the key into a socket, and ties it to a wall if that stands
/// against one.
void az_cord_place(AzStage *stage, AzObjectId key);

/// Whether the key may go at once by `offset` to a carrier of that radius.
bool az_cord_may_take(AzStage *stage, AzObjectId key, AzVec2 offset, double carrier_radius);

/// Whether the key, carried or not, may go at once by `offset` into a socket.
bool az_cord_may_place(AzStage *stage, AzObjectId key, AzVec2 offset);

/// Keeps the key from crossing any cord, or outrunning its own, in the next step. `walker` is its
/// carrier, or the body that that is coupled to. Its velocity may be turned, but never raised.
void az_cord_restrain(AzStage *stage, AzObjectId key, AzObjectId walker);

/// The share of the key's cord that is still on its spool.
double az_cord_left(const AzStage *stage, AzObjectId key);
