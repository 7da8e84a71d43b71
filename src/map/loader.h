// What the readers of a map's sections share. Nothing outside src/map includes this.
//
// Each reader takes its keys from the tables of map/format.h, checks them against each other, and
// adds to the draft or the level. map.c runs them in order.
#pragma once

#include "map/build/draft.h"
#include "map/textures.h"

typedef enum AzPlaceStatus {
    AZ_UNPLACED,
    AZ_PLACING, ///< Its place is being worked out, so asking for it again is a cycle.
    AZ_PLACED,
    AZ_NO_PLACE, ///< Its place is faulty, or it is a door that a line made.
} AzPlaceStatus;

typedef struct AzObjectDraft {
    const cJSON *source;
    AzPlaceStatus place_status;
    const AzSpaceDraft *apex; ///< As in AzPlace.
    int piece;                ///< As in AzBoardObject.
} AzObjectDraft;

typedef struct AzLoader {
    AzDocument *document;
    AzLevel *level;
    AzDraft draft;
    AzTextureFinder textures;

    AZ_ARRAY(AzObjectDraft) objects;
    AzNames object_names;
    // The objects in "objects" come first, then those on boards, and then doors made from lines.
    AzObjectId first_board_object, first_line_door;

    bool has_faulty_legend; ///< If so, the objects on boards were left out.

    int place_depth;  ///< Of places within places.
    int guesses_left; ///< Guessing a name looks at them all, so only the first faults get one.
} AzLoader;

/// Returns a copy that the level owns, as the last of its `strings`.
static inline const char *az_keep_text(AzLevel *level, const char *text)
{
    AZ_PUSH(level->strings, az_text_copy(text));
    return level->strings.items[level->strings.count - 1];
}
