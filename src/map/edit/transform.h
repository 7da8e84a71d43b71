// Adding, moving, turning and copying what lies on the floor.
#pragma once

#include "map/edit/edit.h"
#include "map/edit/snap.h"
#include "objects/script.h"

/// `type` is NULL for a pillar.
bool az_edit_place(AzEdit *edit, const AzObjectType *type, const AzPose *pose);

typedef enum AzLineKind {
    AZ_DRAW_STONE,
    AZ_DRAW_GLASS,
    AZ_DRAW_SIEVE,
    AZ_DRAW_PAINT,
    AZ_DRAW_DOOR,
    AZ_DRAW_KINDS
} AzLineKind;

/// With `ring`, the course is a radius of the circle that is drawn.
bool az_edit_draw(AzEdit *edit, AzLineKind kind, const AzCourse *course, bool ring);

/// Puts the item's anchors at new poses. Its "angle" stays as it was typed.
bool az_edit_move(AzEdit *edit, AzItem item, const AzAnchors *anchors);

/// Gives a line of one leg a new one from the same start.
bool az_edit_reaim(AzEdit *edit, AzItem line, AzVec2 offset);

/// What stands on a tile turns by whole quarters, and at least one.
bool az_edit_turn(AzEdit *edit, AzItem item, double degrees);

/// The copy lies `offset` from the item, unless that is a patch or a space, which has no place.
bool az_edit_duplicate(AzEdit *edit, AzItem item, AzVec2 offset);
