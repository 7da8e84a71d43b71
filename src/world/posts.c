#include "world/posts.h"

/// Ends this close, in each coordinate, are at the same point.
#define SAME_POINT 1e-3

// An end is numbered 2 × its face for the left, and one more for the right.
static AzVec3 end_of(const AzWorld *world, int end)
{
    const AzSegment *segment = &world->faces.items[end / 2].segment;
    return end % 2 ? segment->right : segment->left;
}

// Marks the unmarked ends of the patch's links that are at `point`, and queues them.
static void mark_at(AzWorld *world, int patch, AzVec3 point, AzInts *queue)
{
    AzPatch *found = &world->patches.items[patch];
    // A patch's links are its first faces.
    for (int end = 2 * found->first_face; end < 2 * (found->first_face + found->face_count) &&
                                          world->faces.items[end / 2].link != AZ_NONE;
         end++) {
        bool *post = &world->faces.items[end / 2].posts[end % 2];
        AzVec3 at = end_of(world, end);
        if (!*post && fabs(at.x - point.x) < SAME_POINT && fabs(at.y - point.y) < SAME_POINT) {
            *post = found->has_posts = true;
            AZ_PUSH(*queue, end);
        }
    }
}

void az_world_find_posts(AzWorld *world)
{
    AzInts queue = {0};
    for (int index = 0; index < world->patches.count; index++) {
        AzPatch *patch = &world->patches.items[index];
        for (int i = patch->first_face; i < patch->first_face + patch->face_count; i++) {
            AzFace *face = &world->faces.items[i];
            if (face->link != AZ_NONE) {
                continue;
            }
            // A free wall's ends count too: exactly end on, it has no width to be found by.
            face->posts[0] = !face->outer;
            patch->has_posts |= !face->outer;
            if (face->blocks & AZ_BLOCKS_BODIES && face->owner == AZ_NONE) {
                mark_at(world, index, face->segment.left, &queue);
                mark_at(world, index, face->segment.right, &queue);
            }
        }
    }
    while (queue.count > 0) {
        int end = queue.items[--queue.count];
        const AzLink *link = &world->links.items[world->faces.items[end / 2].link];
        const AzLink *partner = &world->links.items[link->partner];
        int side = link->mirror ? end % 2 : 1 - end % 2;
        mark_at(world, partner->patch, end_of(world, 2 * partner->face + side), &queue);
    }
    AZ_RELEASE(queue);
}
