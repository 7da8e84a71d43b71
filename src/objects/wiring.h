// How an object is seen to work another thing.
//
// A wire runs from the one to the other, and is gold while it powers its far end. Where no wire can
// be laid, and at controlled links, both ends wear the same letter.
#pragma once

#include "objects/parts.h"
#include "objects/stage.h"

/// A `negated` wire is live while its object is off, and has a bead that says so.
void az_gui_wire(AzGui *gui, const AzStage *stage, AzSlice tracks, bool live, bool negated);

/// The piece of a segment object where its badges go and its wires end: the one that it stands on,
/// unless another is much longer.
AzFaceId az_badge_face(const AzWorld *world, const AzObject *object);

/// Returns false if the object has no letter.
bool az_letter_of(const AzLevel *level, AzObjectId id, bool lit, AzBadge *badge);

/// Draws the letters on the objects that have them, and the wires that belong to no condition.
void az_wiring_draw(const AzStage *stage, AzGui *gui);
