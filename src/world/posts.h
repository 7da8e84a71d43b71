// Posts: the ends of links at which a wall also ends, perhaps several patches round.
//
// From the front of a one-sided link its back is out of sight, and so are both walls at a corner of
// more than a full turn. A body has to keep its distance from such a point all the same, or a wall
// would swing into it as it went by.
#pragma once

#include "world/world.h"

/// Sets every face's `posts` and every patch's `has_posts`, once all the links are joined.
void az_world_find_posts(AzWorld *world);

/// Whether the end is a post to something that `blocks` stops.
static inline bool az_world_is_post(const AzWorld *world, AzEndId end, unsigned blocks)
{
    const AzFace *face = az_world_face(world, az_end_face(end));
    return face->posts[az_end_is_right(end) ? 1 : 0] && az_face_matters(face, blocks);
}
