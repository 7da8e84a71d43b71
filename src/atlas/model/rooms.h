// A floor that is made of rooms. Each is given its own shape, and is then attached at its doorway.
//
// A doorway is a seam that is the only way between what lies on its two sides.
#pragma once

#include "atlas/model/part.h"

/// A run of the whole part's stitches.
typedef struct AzRoomDoorway {
    const AzStitch *stitches;
    int count;
    bool is_ring[2]; ///< On that side of the stitches its two ends meet, as at the mouth of a tube.
} AzRoomDoorway;

typedef struct AzRooms {
    AzParts parts;
    AZ_ARRAY(AzRoomDoorway) doorways;
    int main_room; ///< The part that stays where it is: the largest, and a flat one if there is
                   ///< any.
} AzRooms;

/// It has no parts if the floor has no doorway, or too many seams. `part` must outlive it.
AzRooms az_rooms_find(const AzPart *part);

/// Moves each room but the main one to its doorway, and bends it there until the two sides meet.
void az_rooms_join(const AzRooms *rooms);

void az_rooms_release(AzRooms *rooms);
