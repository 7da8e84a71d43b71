// Cords: what a key unreels from its spool as it is carried.
//
// A cord is a chain of knots a short way apart, and then a taut leg to the key. Going on lays more
// knots, and coming back takes them up. The key's frame is always the last knot's, carried along
// that leg, so it depends on how the cord lies and not on how the player got there.
#pragma once

#include "objects/gui.h"
#include "objects/stage.h"

/// A point that a cord was laid through.
typedef struct AzKnot {
    AzPose pose; ///< The key's, carried from the spool along the cord.
    AzVec2 leg;  ///< To the next knot, or from the last one to the key.
} AzKnot;

/// From the spool on. It is good until any of the state's lists is resized.
typedef struct AzCord {
    AzKnot *items;
    int count;
} AzCord;

/// It has no knots if the key has no cord, and then the functions below do nothing.
AzCord az_cord_of(const AzStage *stage, AzObjectId key);

/// Puts the spool where the key is.
void az_cord_start(AzStage *stage, AzObjectId key);

/// Reels in or out, once the key has moved.
void az_cord_follow(AzStage *stage, AzObjectId key);

/// Keeps the key's carrier from crossing any cord, or outrunning this one, in the next step.
void az_cord_restrain(AzStage *stage, AzObjectId key);

/// Whether the key may go at once from `from` by `offset`, as when it is taken or placed.
bool az_cord_allows(AzStage *stage, AzObjectId key, const AzPose *from, AzVec2 offset);

/// Whether any cord lies across the face.
bool az_cords_cross(AzStage *stage, AzFaceId face);

/// The share of the key's cord that is still on its spool.
double az_cord_left(const AzStage *stage, AzObjectId key);

void az_cord_draw(const AzStage *stage, AzObjectId key, AzGui *gui);
