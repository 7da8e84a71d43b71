// Movement that is only for show. It follows the game's clock, so it pauses and repeats with the
// game. With reduced motion, every effect is over as soon as it begins and the clock stands still.
#pragma once

#include "objects/script.h"

/// An effect that is being shown.
typedef struct AzPlaying {
    bool playing;
    double share; ///< Of its time that has passed. 1 if it is not playing.
    AzEffect effect;
} AzPlaying;

/// The latest effect of a kind on an object, if that began less than `seconds` ago.
AzPlaying az_gui_effect(const AzGui *gui, const AzStage *stage, AzObjectId id, AzEffectKind kind,
                        double seconds);

/// Seconds, for what keeps moving. In a window they slow to a stop while nothing else happens.
double az_gui_clock(const AzGui *gui, const AzStage *stage);

/// Where an object is drawn in this frame: part of the way back along its last move.
AzPose az_gui_pose(const AzGui *gui, const AzStage *stage, const AzObject *object);

/// Adds to the motion of an object's picture. Only that object's own scripts may.
void az_gui_move(AzGui *gui, AzMotion motion);

/// Makes the actor swell for a moment when its state changes. If it came on, a ring goes out from
/// it, unless that has no colour.
void az_gui_answer_change(AzGui *gui, AzConstActor actor, AzColor ring_color);

/// Has the actor's picture catch up with it after a jump.
void az_gui_answer_jump(AzGui *gui, AzConstActor actor);

/// Shakes the actor when it has refused something.
void az_gui_answer_refusal(AzGui *gui, AzConstActor actor);

/// From 0 to 1, setting off briskly and settling.
static inline double az_ease_out(double share)
{
    double left = 1 - share;
    return 1 - left * left * left;
}
