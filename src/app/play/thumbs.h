// What fingers do to the controls while a level is played: walking, holding buttons, and aiming.
// Each finger has one job, from where it comes down until it is lifted.
#pragma once

#include "app/controls.h"
#include "ui/fingers.h"
#include "ui/play_layout.h"

typedef enum AzThumbJob {
    AZ_THUMB_IDLE,
    AZ_THUMB_STICK,    ///< It tilts a stick that starts under it, and trails after it.
    AZ_THUMB_LEADS,    ///< It is on the disc, and the player walks towards it.
    AZ_THUMB_HOLDS,    ///< A button that works for as long as it is down.
    AZ_THUMB_AIMS,     ///< The button that shoots when it is let go.
    AZ_THUMB_CHOOSES,  ///< Any other button, which works when it is let go.
    AZ_THUMB_EXPLORES, ///< It moves the atlas or the timeline, which is not done here.
} AzThumbJob;

typedef struct AzThumb {
    AzThumbJob job;
    AzAction action;  ///< Of its button,
    AzRect place;     ///< which is here.
    AzVec2 origin;    ///< Of its stick, or the player whom it leads.
    AzVec2 tilt;      ///< With y down, and at most 1 long.
    AzVec2 last_step; ///< A unit vector, or zero if the next swipe may go any way.
    bool has_aimed;
} AzThumb;

/// Starts zeroed, but for `controls`.
typedef struct AzThumbs {
    AzControls *controls;
    AzThumb items[AZ_MOST_FINGERS]; ///< As in AzFingers.
    int walker;                     ///< The last that has been tilted to walk.
    int swipes;                     ///< So far, with the taps that stand for one.
} AzThumbs;

/// What a gesture meets.
typedef struct AzThumbScene {
    const AzActionPlaces *buttons, *card_buttons;
    const AzView *view;
    AzRect explorable; ///< While something holds time or the level is won. Otherwise zeroed.
    bool by_tiles;
    double scale;
} AzThumbScene;

/// Returns the action that has just been pressed, or AZ_NO_ACTION. A finger that is lifted keeps
/// its job until az_thumbs_update.
AzAction az_thumbs_follow(AzThumbs *thumbs, const AzGesture *gesture, const AzThumbScene *scene);

/// Frees the fingers that are no longer down, and tells the controls what the others hold. Call it
/// after each gesture, and before time passes.
void az_thumbs_update(AzThumbs *thumbs, const AzFingers *fingers);

/// The finger that is on an action's button, or NULL.
const AzThumb *az_thumb_on(const AzThumbs *thumbs, AzAction action);

/// The finger that has the stick, or NULL.
const AzThumb *az_thumb_on_stick(const AzThumbs *thumbs);
