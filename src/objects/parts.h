// Parts: the small pictures that any script may draw round its object. They share one sheet.
#pragma once

#include "objects/gui.h"

#define AZ_PARTS_PICTURE "sprites/parts"

/// In the sheet's reading order. Those that are white take a colour.
typedef enum AzPart {
    AZ_PART_GLOW, ///< A soft spot: light, or a shadow.
    AZ_PART_RING,
    AZ_PART_BURST,
    AZ_PART_RAYS,
    AZ_PART_CROSS,
    AZ_PART_PIP_OFF,
    AZ_PART_PIP_ON,
    AZ_PART_DIAMOND_OFF,
    AZ_PART_DIAMOND_ON,
    AZ_PART_STUD,
    AZ_PART_LOCK_OPEN,
    AZ_PART_LOCK_SHUT,
    AZ_PART_HOURGLASS,
    AZ_PART_REEL,
    AZ_PART_HEADING, ///< A half-arrow at the rim, which shows a frame's v1 and its hand.
    AZ_PART_CLOCK,
    AZ_PART_MOUNT,
    AZ_PART_DIGIT, ///< The first of AZ_PART_DIGITS badges, numbered from 1.
} AzPart;

enum {
    AZ_PART_DIGITS = 8
};

/// Adds a part in the place, size and colour of `dot`. With no colour it is as the sheet has it.
void az_gui_part(AzGui *gui, AzPart part, AzDot dot);

/// The pose at an offset from another, or at the wall that comes first.
AzPose az_pose_beside(const AzWorld *world, AzPose pose, AzVec2 offset);

/// The same pose, turned on the spot.
AzPose az_pose_turned(AzPose pose, double degrees);
