// Messages beside a level, one under another.
#pragma once

#include "ui/key_buttons.h"
#include "ui/play_layout.h"

/// The room for one frame's messages.
typedef struct AzCards {
    const AzUi *ui;
    AzRect room;      ///< What is left of it.
    AzRect long_room; ///< For a card that must show and does not fit.
    AzAction pointed; ///< The button that the pointer is on, or AZ_NO_ACTION.
    bool covers;      ///< The pointer is on a card.

    AzRect last_card;      ///< Where the last card was drawn. Notes do not count.
    AzActionPlaces places; ///< Of the cards' buttons, for fingers.
} AzCards;

typedef struct AzCard {
    const char *heading;
    const char *count; ///< Beside the heading, such as "2/3". May be NULL.
    const char *text;
    const char *warning;    ///< Under the text, in another colour. May be NULL.
    AzKeyButton buttons[3]; ///< Up to the first with no label.
    double extra;           ///< Pixels to leave at its bottom.
    bool last_closes;       ///< For fingers, its last button is a cross in its corner.
} AzCard;

/// The height in pixels of that many buttons for fingers. Two lie side by side on a wide card.
double az_cards_finger_buttons_height(const AzCards *cards, int count);

/// It always shows, if need be over the disc. Returns the extra room.
AzRect az_cards_add(AzCards *cards, const AzCard *card);

/// A short text, with room at its left for a picture of that size in pixels. It shows only if it
/// fits. Returns that room, or one of no width.
AzRect az_cards_add_note(AzCards *cards, const char *text, AzColor color, AzVec2 picture);

/// Quiet texts: as many of the first as fit, and it returns how many. They go at the bottom of the
/// room, or away from the fingers at its top. Add them last.
int az_cards_add_footnotes(AzCards *cards, const char *const *texts, int count);
