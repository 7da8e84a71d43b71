// Cords: what a key unreels from its spool as it is carried.
//
// A cord is a chain of knots a short way apart, and then a taut leg to the key. Going on lays more
// knots, and coming back takes them up. The key's frame is always the last knot's, carried along
// that leg, so it depends on how the cord lies and not on how the player got there.
#pragma once

#include "objects/gui.h"
#include "objects/stage.h"

/// Puts the spool where the key is.
void az_cord_start(AzStage *stage, int key);

/// Reels in or out, once the key has moved.
void az_cord_follow(AzStage *stage, int key);

/// Keeps the key's carrier from crossing any cord, or outrunning this one, in the next step.
void az_cord_restrain(AzStage *stage, int key);

/// Whether the key may go at once from `from` by `offset`, as when it is taken or placed.
bool az_cord_allows(AzStage *stage, int key, const AzPose *from, AzVec2 offset);

/// Whether any cord lies across the face.
bool az_cords_cross(AzStage *stage, int face);

/// The share of the key's cord that is still on its spool.
double az_cord_left(const AzStage *stage, int key);

void az_cord_draw(const AzStage *stage, int key, AzGui *gui);
