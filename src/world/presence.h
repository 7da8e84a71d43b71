// The sectors of many discs, filed in numbered buckets and kept up to date one disc at a time.
// Drawing has a bucket for each patch; collision has finer ones.
#pragma once

#include "world/spread.h"

/// One sector of one disc.
typedef struct AzPresence {
    AzSector sector;
    int owner, bucket;
    int previous, next; ///< In its bucket.
    int sibling;        ///< The owner's next sector, or the next free slot.
} AzPresence;

/// Starts zeroed.
typedef struct AzPresences {
    AZ_ARRAY(AzPresence) slots;
    AzInts bucket_heads, owner_heads;
    int free_slots; ///< One more than the first free slot, so that zero means none.
} AzPresences;

void az_presences_add(AzPresences *presences, int owner, const AzSector *sector, int bucket);

/// Removes all of the owner's sectors.
void az_presences_remove(AzPresences *presences, int owner);

/// Empties every bucket and keeps the memory.
void az_presences_clear(AzPresences *presences);

void az_presences_release(AzPresences *presences);

static inline const AzPresence *az_presences_at(const AzPresences *presences, int slot)
{
    return slot != AZ_NONE ? &presences->slots.items[slot] : NULL;
}

/// A bucket's presences come in no particular order, and end with NULL.
static inline const AzPresence *az_presences_first(const AzPresences *presences, int bucket)
{
    const AzInts *heads = &presences->bucket_heads;
    return az_presences_at(presences, bucket < heads->count ? heads->items[bucket] : AZ_NONE);
}

/// One of the owner's sectors, whose `sibling` leads to the others. NULL if it has none.
static inline const AzPresence *az_presences_of(const AzPresences *presences, int owner)
{
    const AzInts *heads = &presences->owner_heads;
    return az_presences_at(presences, owner < heads->count ? heads->items[owner] : AZ_NONE);
}

static inline const AzPresence *az_presences_next(const AzPresences *presences,
                                                  const AzPresence *presence)
{
    return az_presences_at(presences, presence->next);
}
