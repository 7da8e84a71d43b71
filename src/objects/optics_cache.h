// What the optics keep from tick to tick, and their count of the work that a tick asks for.
//
// The count is of what the work would cost if just those things had moved that can, so it never
// depends on what happens to be kept. Past a limit, questions get empty answers.
#pragma once

#include "objects/optics.h"
#include "world/spread.h"

/// In radians: how far a ray through a lens may be out, and so how far pieces are taken to overlap.
#define AZ_OPTICS_TOLERANCE 3e-4

/// The disc round one object, as it lay when it was last asked for.
typedef struct AzKeptDisc {
    unsigned layout, round;
    AzPose pose;
    double radius;
    AzSpread spread;
} AzKeptDisc;

/// The discs of one of the stage's sets, in its order, with perhaps some spare after them.
typedef struct AzKeptDiscs {
    AZ_ARRAY(AzKeptDisc) discs;
    int count;
} AzKeptDiscs;

typedef struct AzKeptTree {
    AzObjectId id;
    unsigned layout, round;
    AzPose pose;
    double range;
    int budget;
    AzSight sight;
} AzKeptTree;

typedef struct AzKeptBeam {
    AzObjectId id;
    unsigned layout, round, discs_revision;
    AzPose pose;
    double length, effort;
    AzTrail trail;
} AzKeptBeam;

struct AzOptics {
    /// Counts ticks and frames. Each kept thing notes the last round that was charged for it.
    unsigned round;
    double effort; ///< In this round.
    bool walls_can_change;

    AZ_ARRAY(AzKeptTree) trees;
    AZ_ARRAY(AzKeptBeam) beams;
    AzKeptDiscs opaque, mirrors;
    unsigned discs_revision; ///< Changes whenever one of those does.
    AzKeptDisc disc;         ///< The last that was asked about.

    AzSightLines lines;
    AzTrail trail, beam;
    AzEntries entries;
    AZ_ARRAY(AzRange) angles;
};

static inline bool az_optics_is_exhausted(const AzOptics *optics)
{
    return optics->effort > AZ_OPTICS_TICK_EFFORT;
}

/// The object's visibility tree, of at most `budget` nodes. It is good until the next call.
const AzSight *az_optics_tree(const AzStage *stage, AzObjectId id, double range, int budget);

/// The sectors of any disc.
const AzSpread *az_optics_disc(const AzStage *stage, const AzPose *centre, double radius);

/// These bring `opaque` and `mirrors` up to date.
void az_optics_find_opaque(const AzStage *stage);
void az_optics_find_mirrors(const AzStage *stage);

/// The place where the object's beam is kept, whether or not that is up to date.
AzKeptBeam *az_optics_kept_beam(AzOptics *optics, AzObjectId id);
