#include "world/posts.h"

/// Ends this close, in each coordinate, are at the same point.
#define SAME_POINT 1e-3

// Marks the unmarked ends of the patch's links that are at `point`, and queues them.
static void mark_at(AzWorld *world, AzPatchId patch, AzVec3 point, AzInts *queue)
{
    AzPatch *found = az_world_patch(world, patch);
    AZ_EACH_END (end, found) {
        AzFace *face = az_world_face(world, az_end_face(end));
        if (face->link == AZ_NONE) {
            break; // A patch's links are its first faces.
        }
        bool *post = &face->posts[az_end_is_right(end) ? 1 : 0];
        AzVec3 at = az_world_end(world, end);
        if (!*post && fabs(at.x - point.x) < SAME_POINT && fabs(at.y - point.y) < SAME_POINT) {
            *post = found->has_posts = true;
            AZ_PUSH(*queue, end);
        }
    }
}

void az_world_find_posts(AzWorld *world)
{
    AzInts queue = {0};
    for (AzPatchId index = 0; index < world->patches.count; index++) {
        AzPatch *patch = az_world_patch(world, index);
        AZ_EACH_FACE (i, patch) {
            AzFace *face = az_world_face(world, i);
            // A link that is closed may leave a wall.
            if (face->link != AZ_NONE && !az_world_link(world, face->link)->closable) {
                continue;
            }
            // The ends of a free-standing wall are posts too: seen exactly end on, it has no width
            // to be found by. The faces that are kept for spare links count as such walls.
            bool free_wall = !face->outer && face->link == AZ_NONE;
            face->posts[0] |= free_wall;
            patch->has_posts |= free_wall;
            if (face->link != AZ_NONE ||
                (face->blocks & AZ_BLOCKS_BODIES && face->owner == AZ_NONE)) {
                mark_at(world, index, face->segment.left, &queue);
                mark_at(world, index, face->segment.right, &queue);
            }
        }
    }
    while (queue.count > 0) {
        AzEndId end = az_world_end_beyond(world, queue.items[--queue.count]);
        mark_at(world, az_world_face(world, az_end_face(end))->patch, az_world_end(world, end),
                &queue);
    }
    AZ_RELEASE(queue);
}
