// Opening, closing and laying links while a game runs.
//
// Every link that can ever be open is in the world from the start, and those on one edge lie on
// top of each other. A closed link is a face that stops nothing, until it is walled up.
#pragma once

#include "world/world.h"

/// The link must be `closable`. Its partner has to be set likewise before the world is used.
void az_world_set_open(AzWorld *world, AzLinkId id, bool open);

/// Makes a closed link a wall, if it lies on an edge that no other link or wall has taken.
void az_world_wall_up(AzWorld *world, AzLinkId id);

static inline bool az_world_is_open(const AzWorld *world, AzLinkId id)
{
    return az_world_face(world, az_world_link(world, id)->face)->link != AZ_NONE;
}

/// Where one of the spare pair of links is to lie.
typedef struct AzSpareLink {
    AzPatchId patch;
    AzSegment segment;
} AzSpareLink;

/// Moves the world's spare pair of links, or with NULL takes it away. Returns whether that was a
/// change. The world must have been made with `has_spare_pair`.
bool az_world_lay_spare_pair(AzWorld *world, const AzSpareLink pair[2]);

static inline bool az_world_is_spare(const AzWorld *world, AzFaceId face)
{
    return face != AZ_NONE && (face == world->spare_faces[0] || face == world->spare_faces[1]);
}
