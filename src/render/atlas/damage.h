// Which parts of a picture differ from the last frame's, so that only those need be painted again.
//
// The picture is a grid of cells. Each has a hash of all that is drawn in it, in order.
#pragma once

#include "atlas/chart.h"
#include "base/hash.h"

enum {
    AZ_DAMAGE_CELLS = 24 ///< Each way.
};

/// Boxes are in pixels from the bottom left. Starts zeroed.
typedef struct AzDamage {
    AzVec2 size;
    AzHash cells[AZ_DAMAGE_CELLS][AZ_DAMAGE_CELLS], last[AZ_DAMAGE_CELLS][AZ_DAMAGE_CELLS];

    /// The result. They do not overlap, and their sides are on whole pixels.
    AzBox boxes[AZ_DAMAGE_CELLS];
    int count;
} AzDamage;

/// Begins a frame. If `ground`, a hash of what lies under everything, has changed then all has.
void az_damage_begin(AzDamage *damage, int width, int height, uint64_t ground);

/// Notes something that is drawn within a box. `size` must be a multiple of eight bytes.
void az_damage_note(AzDamage *damage, AzBox box, const void *thing, size_t size);

/// Ends the frame, and sets the boxes.
void az_damage_find(AzDamage *damage);

/// Confines drawing to a box. NULL frees it again.
void az_clip_to(const AzBox *box);
