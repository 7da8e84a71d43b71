// What scripts add to a frame: plain lists, which the renderer, the sound and the interface read.
#pragma once

#include "geometry/fan.h"
#include "objects/colors.h"
#include "world/walk.h"

/// shaders/stroke.frag has the same list.
typedef enum AzLineStyle {
    AZ_LINE_SOLID,
    AZ_LINE_EDGED, ///< With ink along both sides.
    AZ_LINE_BEAM,  ///< With a glow along both sides.
    AZ_LINE_GLASS,
    AZ_LINE_DASHED,
    AZ_LINE_DOTTED,
    AZ_LINE_STITCHED,
    AZ_LINE_CROSSED,
    AZ_LINE_SHADOW, ///< Fades from its left side to its right.
} AzLineStyle;

/// How a line is drawn. However far off it is, it keeps a pixel's width.
typedef struct AzNib {
    double half_width;
    AzColor color;
    AzLineStyle style;
} AzNib;

/// A geodesic within one patch.
typedef struct AzLine {
    AzPatchId patch;
    AzVec3 from, to;
    AzNib nib;
    double begun; ///< How much of its dashes came before it, as a length.
} AzLine;

typedef struct AzDot {
    AzPose pose;
    double radius; ///< In the pose's own units.
    AzColor color;
    bool under; ///< It lies beneath objects, not on them.
    bool textured;
    int texture; ///< If so, in the level's textures. The colour tints it.
} AzDot;

/// A line of sight from the player, which is straight on the screen.
typedef struct AzGaze {
    AzVec2 offset;
    bool wanted; ///< Otherwise the player should not be seen along it.
} AzGaze;

/// What pressing "use" would do.
typedef enum AzOffer {
    AZ_OFFER_NOTHING,
    AZ_OFFER_USE,
    AZ_OFFER_TAKE,
    AZ_OFFER_PLACE,
    AZ_OFFER_DROP
} AzOffer;

/// Starts zeroed.
typedef struct AzGui {
    AZ_ARRAY(AzLine) lines;
    AZ_ARRAY(AzDot) dots;
    AZ_ARRAY(AzGaze) gazes;
    AzOffer offer;
    bool can_fire;
    bool leaves_footprints; ///< The player does.
    double timer; ///< The share that shows on the dial of a condition which is running, or 0.
    double gauge; ///< The share that shows on a second dial, for any script to use, or 0.

    AzVec2 aim; ///< Set before drawing: where a shot would go. Zero for the way the player faces.
    AzTrail trail;
} AzGui;

/// Empties it and keeps the memory.
void az_gui_clear(AzGui *gui);

void az_gui_release(AzGui *gui);

/// A small lamp at `offset` from `pose`: a bright disc when lit, and a hollow ring when not.
void az_gui_pip(AzGui *gui, const AzWorld *world, AzPose pose, AzVec2 offset, bool lit);

/// The offset of pip `index` of `count`, on an arc over a disc.
AzVec2 az_gui_pip_offset(double radius, int index, int count);

/// A line along each track. `begun` is as in AzLine.
void az_gui_trail(AzGui *gui, const AzTrail *trail, AzNib nib, double begun);

/// A line along a walk, as far as `blocks` lets it go.
void az_gui_walk(AzGui *gui, const AzWorld *world, AzPose pose, AzVec2 offset, unsigned blocks,
                 AzNib nib);

/// Part of a circle round a pose, between two bearings.
void az_gui_arc(AzGui *gui, const AzWorld *world, AzPose pose, double radius, AzRange degrees,
                AzNib nib);

static inline void az_gui_face(AzGui *gui, const AzFace *face, AzNib nib)
{
    AZ_PUSH(gui->lines, (AzLine){face->patch, face->segment.left, face->segment.right, nib, 0});
}
