// A level's hints, one at a time: those that its map gives, and then on a pure board the solver's.
#pragma once

#include "app/play/adviser.h"
#include "ui/cards.h"

/// Starts zeroed.
typedef struct AzHints {
    bool shown;
    int step;
    AzAdviser adviser;
} AzHints;

/// What there is to give, which a reload or another language may change.
typedef struct AzHintSource {
    AzTexts texts;
    bool has_solver;
} AzHintSource;

int az_hint_count(const AzHintSource *source);

/// Shows the hint that was last seen, or the next if one is showing. After the last, it hides them
/// and starts again.
void az_hints_next(AzHints *hints, const AzHintSource *source);

/// Keeps the solver at work while a hint shows. Call it for each frame.
void az_hints_update(AzHints *hints, const AzHintSource *source, const AzGame *game);

/// Takes up the card's offer to rewind. Returns false, and does nothing, if it makes none.
bool az_hints_rewind(AzHints *hints, AzGame *game);

/// Adds the next push to what is drawn in the world, if that is the hint that shows.
void az_hints_draw_push(const AzHints *hints, const AzHintSource *source, const AzWorld *world,
                        AzGui *gui);

void az_hints_add_card(const AzHints *hints, const AzHintSource *source, AzCards *cards);

/// Stops the solver. What shows stays as it is.
void az_hints_release(AzHints *hints);
