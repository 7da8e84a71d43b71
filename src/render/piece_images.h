// Where the nearest image of each puzzle piece lies in a view.
#pragma once

#include "objects/stage.h"
#include "sight/sight.h"
#include "world/presence.h"

/// Lengths are in the eye's units, and directions in its frame.
typedef struct AzPieceImage {
    AzObjectId object;
    double distance;
    AzVec2 direction;
    double size;   ///< Of the object's units.
    double width;  ///< The angle, in radians, that one of those spans across the rays.
    AzVec2 v1, v2; ///< The object's own directions, as they would lie if it were not squeezed.
} AzPieceImage;

/// Starts zeroed.
typedef struct AzPieceImages {
    AZ_ARRAY(AzPieceImage) nearest;
    AzInts slots; ///< For each object, its place in `nearest`, or AZ_NONE.
} AzPieceImages;

/// Finds each piece whose centre is in sight. Scenery and the eye itself are not pieces. `objects`
/// has a bucket for each patch.
void az_piece_images_find(AzPieceImages *images, const AzSight *sight, const AzStage *stage,
                          const AzPresences *objects);

void az_piece_images_release(AzPieceImages *images);
