// How cords are kept in the state: each as a chain of straight legs between knots.
//
// The first leg ties the spool to a wall, and the last ties a key in a socket to one. Either has no
// length where there is no such wall. The legs between them are what has been unreeled.
#pragma once

#include "objects/stage.h"

enum {
    AZ_SPOOL = 1 ///< Which knot the spool is. The last knot is at the key.
};

typedef struct AzKnot {
    AzPose pose; ///< The key's, carried from the spool along the cord.
    AzVec2 leg;  ///< To the next knot, or from the last one to a wall.
    /// At a key that was put into a socket, the radius of whoever put it there. Otherwise 0.
    double placer_radius;
} AzKnot;

/// It is good until any of the state's lists is resized.
typedef struct AzCord {
    AzKnot *items;
    int count;
} AzCord;

/// The part of a leg that lies in one patch.
typedef struct AzLegPart {
    AzPatchId patch;
    int leg;
    AzVec3 from, to;
} AzLegPart;

/// Good for as long as an AzCord is.
typedef struct AzLegParts {
    AzLegPart *items;
    int count;
} AzLegParts;

/// These are empty if the key has no cord.
AzCord az_cord_of(const AzStage *stage, AzObjectId key);
AzLegParts az_cord_parts(const AzStage *stage, AzObjectId key);

/// Puts `count` knots, which must not lie in the state, in place of all those from `first` on.
void az_cord_replace(AzStage *stage, AzObjectId key, int first, const AzKnot *knots, int count);

/// How much is unreeled between the spool and a knot.
double az_cord_length(AzCord cord, int knot);

/// Whether any cord lies across the face.
bool az_cords_cross(const AzStage *stage, AzFaceId face);
