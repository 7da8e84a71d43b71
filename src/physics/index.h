// Finding the bodies near a place, at a cost that does not grow with the map.
//
// Each body's disc is filed sector by sector, so two bodies are only ever compared inside one
// patch. Small sectors go into a hashed grid; the few large ones are listed by patch.
#pragma once

#include "physics/object.h"
#include "world/presence.h"

/// A body that wraps round its world many times collides only with its nearest sectors.
#define AZ_MAX_BODY_SECTORS 48

/// Surfaces nearer than this touch, in the body's own units: far above rounding, far below a pixel.
static inline double az_touch_gap(const AzObject *body)
{
    return 1e-6 / az_min(body->pose.size, 1);
}

/// Starts zeroed.
typedef struct AzBodyIndex {
    AzPresences presences;
    double cell; ///< The grid's pitch.
    int patch_count, table_size;
    AzSpread spread;
    AZ_ARRAY(const AzPresence *) found; ///< The last search's result.
    double comparisons;                 ///< A running total of all that searches have found.
} AzBodyIndex;

/// Files every body afresh.
void az_index_rebuild(AzBodyIndex *index, const AzWorld *world, const AzObjects *objects);

/// Files one object again, after it has moved or changed.
void az_index_update(AzBodyIndex *index, const AzWorld *world, const AzObjects *objects,
                     AzObjectId id);

/// The same, given the spread of the body's radius plus az_touch_gap.
void az_index_file(AzBodyIndex *index, const AzWorld *world, const AzObject *body, AzObjectId id,
                   const AzSpread *spread);

/// Sets `found` to at least those sectors of the patch whose discs come within `reach` of `point`,
/// in no order and perhaps repeated. They are valid until the index next changes.
void az_index_search(AzBodyIndex *index, const AzWorld *world, AzPatchId patch, AzVec3 point,
                     double reach);

void az_index_release(AzBodyIndex *index);
