// The timeline as the player works it: a ring round the disc, and a card.
#pragma once

#include "app/controls.h"
#include "game/timeline.h"
#include "ui/cards.h"

/// While it is open the disc shrinks to this share, to make room for the ring.
#define AZ_SCRUBBER_DISC 0.91

/// Starts zeroed. Open and close its timeline directly.
typedef struct AzScrubber {
    AzTimeline timeline;
    double held_seconds; ///< For which left or right has been held.
    double owed_ticks;   ///< Less than one, that the cursor has yet to move.
    bool dragging;
} AzScrubber;

/// Left and right move the cursor, faster the longer that they are held. Up and down jump.
void az_scrubber_advance(AzScrubber *scrubber, AzGame *game, AzControls *controls, double seconds);

/// Follows a drag round the ring, and the wheel. `takes_click` is false if a click is on a button.
void az_scrubber_handle(AzScrubber *scrubber, const SDL_Event *event, const AzUi *ui,
                        const AzView *view, bool takes_click);

/// Puts the cursor at the part of the ring that lies towards a pixel.
void az_scrubber_point(AzScrubber *scrubber, const AzView *view, AzVec2 at);

/// What the card says: when the cursor is, and the next few events after it.
AzPhrase az_scrubber_text(const AzTimeline *timeline, const AzWords *words);

void az_scrubber_draw(const AzScrubber *scrubber, const AzGame *game, const AzView *view,
                      AzCards *cards);
