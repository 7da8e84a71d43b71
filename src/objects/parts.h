// Parts: the small pictures that any script may draw round its object. They share one sheet.
#pragma once

#include "objects/gui.h"
#include "world/pose.h"

#define AZ_PARTS_PICTURE "sprites/parts"

enum {
    AZ_PART_DIGITS = 8,
    AZ_PART_LETTERS = 8
};

/// In the sheet's reading order. Those that are white take a colour.
typedef enum AzPart {
    AZ_PART_GLOW, ///< A soft spot: light, or a shadow.
    AZ_PART_RING,
    AZ_PART_BURST,
    AZ_PART_RAYS,
    AZ_PART_CROSS,
    AZ_PART_WRONG_ANGLE,
    AZ_PART_WRONG_HAND,
    AZ_PART_WRONG_SIZE,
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
    AZ_PART_NOT,
    AZ_PART_UNSEEN,
    AZ_PART_POINTER,
    AZ_PART_DIGIT,                                   ///< The first of them, which is 1.
    AZ_PART_LETTER = AZ_PART_DIGIT + AZ_PART_DIGITS, ///< Likewise A.
    AZ_PART_NINE = AZ_PART_LETTER + AZ_PART_LETTERS,
    AZ_PART_ZERO,
} AzPart;

/// A part that tells something about a thing, and is read as text is.
typedef struct AzBadge {
    AzPart part;
    AzColor color;
    bool small;
} AzBadge;

/// Adds a part in the place, size and colour of `dot`. With no colour it is as the sheet has it.
void az_gui_part(AzGui *gui, AzPart part, AzDot dot);

/// Draws it upright in its patch, however the pose is turned.
void az_gui_badge(AzGui *gui, const AzWorld *world, AzPose pose, AzBadge badge);

/// A row of them along the pose's v2, with its middle there.
void az_gui_badge_row(AzGui *gui, const AzWorld *world, AzPose pose, const AzBadge *badges,
                      int count);

/// A row of them round a disc, clockwise, with its middle at a bearing in the patch.
void az_gui_badge_arc(AzGui *gui, const AzWorld *world, AzPose centre, double radius,
                      double bearing, const AzBadge *badges, int count);

/// The part for a digit from 0 to 9.
static inline AzPart az_digit_part(int digit)
{
    if (digit == 0) {
        return AZ_PART_ZERO;
    }
    return digit == 9 ? AZ_PART_NINE : (AzPart)(AZ_PART_DIGIT + digit - 1);
}

/// The colour of a letter or a digit. The two differ in brightness, and not only in hue.
static inline AzColor az_badge_color(bool lit)
{
    return lit ? (AzColor){0xFF, 0xDB, 0x6E, 0xFF} : (AzColor){0x8A, 0x93, 0xAB, 0xFF};
}
