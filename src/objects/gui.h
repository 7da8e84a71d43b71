// What scripts add to a frame: plain lists, which the renderer, the sound and the interface read.
#pragma once

#include "geometry/fan.h"
#include "objects/colors.h"
#include "objects/param.h"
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
    AZ_LINE_SHADOW,  ///< Fades from its left side to its right.
    AZ_LINE_RAILS,   ///< Two thin lines, with ties between them.
    AZ_LINE_WARNING, ///< Slanting stripes of its colour and of ink.
    AZ_LINE_PAINT,   ///< Flat and soft-edged, as if it had soaked into the floor.
    AZ_LINE_ROPE,    ///< Edged, with a twist.
    AZ_LINE_WIRE,    ///< Thin and edged, with beads.
    /// Four beams, which carry discs, triangles, squares and crosses: one for each tag, in order.
    AZ_LINE_TAGGED_BEAM,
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
    AzCrop crop; ///< Of that texture. Zero for all of it.
    bool on_top; ///< It lies even on the objects that move.
    /// If it is centred on a tile and is to have that shape, which when flat is a square.
    const AzTileGrid *tile;
} AzDot;

/// How an object's picture is out of its place in this frame.
typedef struct AzMotion {
    AzObjectId object;
    AzVec2 offset;  ///< In its own frame.
    double degrees; ///< It is turned by this,
    double growth;  ///< and is larger by this share.
    bool hidden;    ///< It is not drawn at all, since another picture covers it.
} AzMotion;

/// A text that is shown upright beside a place.
typedef struct AzSignText {
    AzPose pose;
    double radius;        ///< It keeps this clear of the place.
    int text;             ///< In the level's strings.
    AzSlice translations; ///< In the level's object_texts.
    double opacity;
} AzSignText;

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
    AZ_ARRAY(AzMotion) motions; ///< In the order of their objects, and at most one for each.
    AZ_ARRAY(AzSignText) sign_texts;
    AzOffer offer;
    bool can_fire;
    bool can_win;           ///< Walking onto something would win now.
    bool leaves_footprints; ///< The player does.
    double timer; ///< The share that shows on the dial of a condition which is running, or 0.
    double gauge; ///< The share that shows on a second dial, for any script to use, or 0.

    // These are set before drawing.
    AzVec2 aim;             ///< Where a shot would go. Zero for the way the player faces.
    double lag;             ///< How much of the last tick to leave undone, from 0 to 1.
    bool reduced_motion;    ///< Nothing moves only for show.
    double ambient_seconds; ///< The time for what does, which may rest. 0 for the game's own.

    // These are set by az_stage_draw, before any script draws.
    int parts_texture;   ///< The level's.
    double badge_radius; ///< At which a letter can be read, in a view of the level's radius.

    AzTrail trail; ///< Scratch.
} AzGui;

/// Empties it and keeps the memory.
void az_gui_clear(AzGui *gui);

void az_gui_release(AzGui *gui);

/// A small lamp at `offset` from `pose`: a bright disc when lit, and a hollow ring when not.
void az_gui_pip(AzGui *gui, const AzWorld *world, AzPose pose, AzVec2 offset, bool lit);

/// The offset of pip `index` of `count`, on an arc over a disc.
AzVec2 az_gui_pip_offset(double radius, int index, int count);

/// Such an arc of pips, which shows how many of `needed` there are. Past twelve, each pip stands
/// for several.
void az_gui_count(AzGui *gui, const AzWorld *world, AzPose pose, double radius, int count,
                  int needed);

/// A line along each track. `begun` is as in AzLine.
void az_gui_trail(AzGui *gui, const AzTrail *trail, AzNib nib, double begun);

/// Part of a face, between two shares of the way from its left end to its right.
void az_gui_face_part(AzGui *gui, const AzWorld *world, const AzFace *face, AzRange shares,
                      AzNib nib);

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
