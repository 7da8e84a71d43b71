// What the readers of a map's sections share. Nothing outside src/map includes this.
//
// Each reader takes its keys from the tables of map/format.h, checks them against each other, and
// adds to the draft or the level. map.c runs them in order.
#pragma once

#include "map/build/draft.h"
#include "map/textures.h"

typedef enum AzPlacement {
    AZ_UNPLACED,
    AZ_PLACING, ///< Its place is being worked out, so asking for it again is a cycle.
    AZ_PLACED,
    AZ_NO_PLACE, ///< Its place is faulty, or it is a door that a line made.
} AzPlacement;

typedef struct AzObjectDraft {
    const cJSON *source;
    AzPlacement placement;
    const AzSpaceDraft *apex; ///< As in AzPlace.
    int piece;                ///< As in AzTileObject.
} AzObjectDraft;

typedef struct AzLoader {
    AzDocument *document;
    AzLevel *level;
    AzDraft draft;
    AzTextureFinder textures;

    AZ_ARRAY(AzObjectDraft) objects;
    AzNames object_names;
    int listed_objects;  ///< Those in "objects". Those on boards follow them,
    int first_line_door; ///< and then doors made from lines.

    bool has_faulty_legend; ///< So the objects on boards were left out.

    int place_depth;  ///< Of places within places.
    int guesses_left; ///< Guessing a name looks at them all, so only the first faults get one.
} AzLoader;
