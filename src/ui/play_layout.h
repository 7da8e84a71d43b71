// How the window is shared while a level is played. Nothing lies on the disc.
//
// A wide window has the title and the keys on the left, and the atlas and messages on the right. A
// narrower one has them all in one column, and a tall one above and below the disc.
#pragma once

#include "profile/bindings.h"
#include "ui/layout.h"

/// Where a finger presses each action. One that has no place has no width.
typedef struct AzActionPlaces {
    AzRect of[AZ_ACTION_COUNT];
} AzActionPlaces;

/// AZ_NO_ACTION if none is there.
AzAction az_action_at(const AzActionPlaces *places, AzVec2 point);

typedef struct AzPlayLayout {
    AzRect disc; ///< A square, for the disc and its bezel.
    AzRect title;
    AzRect buttons; ///< They fill it from the bottom up.
    int button_columns;
    AzRect atlas;    ///< Its width is 0 if there is no room, or it is not wanted.
    AzRect messages; ///< It may start under the title's top, and then gives way to that.
    /// For a message that is too long for those. It covers the atlas or the title, but not the
    /// disc.
    AzRect long_message;

    AzActionPlaces places; ///< For fingers, in place of `buttons`.
    AzRect stick;          ///< Where the stick for fingers rests.
} AzPlayLayout;

AzPlayLayout az_play_layout(AzWindowSize screen, double scale, bool wants_atlas);

/// The largest disc, in the middle of the window, with the rest over its corners.
AzPlayLayout az_play_layout_centred(AzWindowSize screen, double scale);
