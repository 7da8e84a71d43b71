#include "map/build/shading.h"

/// The difference in shade between neighbouring tiles of a tiling.
#define TILE_SHADE 0.5

/// A link whose matrix is this near to the identity keeps coordinates.
#define NO_CHANGE 1e-6

typedef AZ_ARRAY(AzPatchId) Queue;

static bool keeps_coordinates(const AzLink *link)
{
    return fabs(link->matrix.v1.x - 1) + fabs(link->matrix.v2.y - 1) +
               az_length2(az_xy(link->matrix.p)) <
           NO_CHANGE;
}

static bool is_quiet(const AzWorld *world, const AzLink *link)
{
    const AzPatch *patch = az_world_patch(world, link->patch);
    AzPatchId beyond = az_world_link(world, link->partner)->patch;
    if (patch->space == AZ_NONE || patch->space != az_world_patch(world, beyond)->space ||
        link->mirror || link->closable || beyond == link->patch) {
        return false;
    }
    return patch->k != 0 || keeps_coordinates(link);
}

// Lighter in the north-west. A hyperbolic floor divides by z, which keeps its shade within bounds.
static AzVec3 own_slope(const AzPatch *patch)
{
    const AzFloor *floor = &patch->floor;
    double reach = az_max(floor->high.x - floor->low.x, floor->high.y - floor->low.y) / 2;
    double scale = patch->k > 0 && patch->space != AZ_NONE
                       ? 1.4 * sqrt(patch->k)
                       : az_max(1 / reach, sqrt(fabs(patch->k)));
    AzVec2 middle = patch->k == 0 && patch->space == AZ_NONE
                        ? az_scale2(az_add2(floor->low, floor->high), 0.5)
                        : (AzVec2){0, 0};
    AzVec2 slope = {0.7 * scale, -0.45 * scale};
    return (AzVec3){slope.x, slope.y, -az_dot2(slope, middle)};
}

// Breadth first from the space's origin. On a sphere a slope carries right round without a break.
static void spread_slope(AzWorld *world, const AzSpaceDraft *space, Queue *queue, bool *reached)
{
    queue->count = 0;
    AZ_PUSH(*queue, space->first_patch);
    reached[space->first_patch] = true;
    if (space->shows_tiles && az_world_curvature(world, space->first_patch) < 0) {
        az_world_patch(world, space->first_patch)->floor.slope = (AzVec3){0, 0, -TILE_SHADE};
    }
    for (int next = 0; next < queue->count; next++) {
        const AzPatch *patch = az_world_patch(world, queue->items[next]);
        AZ_EACH_FACE (i, patch) {
            AzLinkId index = az_world_face(world, i)->link;
            const AzLink *link = index != AZ_NONE ? az_world_link(world, index) : NULL;
            const AzLink *back = link && link->quiet ? az_world_link(world, link->partner) : NULL;
            if (!back || reached[back->patch]) {
                continue;
            }
            AzVec3 *slope = &az_world_patch(world, back->patch)->floor.slope;
            if (patch->k > 0 || keeps_coordinates(link)) {
                *slope = az_frame_pull_line(back->matrix, patch->floor.slope);
            } else {
                *slope = az_scale(patch->floor.slope, space->shows_tiles ? -1 : 1);
            }
            reached[back->patch] = true;
            AZ_PUSH(*queue, back->patch);
        }
    }
}

void az_keep_shading(AzDraft *draft)
{
    AzPatchId id = 0;
    AzLinkId link = 0;
    AZ_EACH (AzPatchDraft, patch, draft->patches) {
        patch->floor = az_world_patch(draft->world, id++)->floor;
        AZ_EACH (AzLinkDraft, given, patch->links) {
            given->quiet = az_world_link(draft->world, link++)->quiet;
        }
    }
    draft->is_shaded = true;
}

// Only lenses are left to shade, since they were added afterwards.
static void restore_shading(AzWorld *world, const AzDraft *draft)
{
    AzPatchId id = 0;
    AzLinkId link = 0;
    AZ_EACH (const AzPatchDraft, given, draft->patches) {
        AzPatch *patch = az_world_patch(world, id++);
        if (given->floor.high.x == given->floor.low.x && !given->floor.blank) {
            patch->floor.slope = own_slope(patch);
        }
        AZ_EACH (const AzLinkDraft, given_link, given->links) {
            az_world_link(world, link++)->quiet = given_link->quiet;
        }
    }
}

void az_shade_floors(AzWorld *world, const AzDraft *draft)
{
    if (draft->is_shaded) {
        restore_shading(world, draft);
        return;
    }
    AZ_EACH (AzLink, link, world->links) {
        link->quiet = link->partner != AZ_NONE && is_quiet(world, link);
    }
    AZ_EACH (AzPatch, patch, world->patches) {
        patch->floor.slope = own_slope(patch);
    }
    Queue queue = {0};
    bool *reached = az_allocate((size_t)world->patches.count, sizeof *reached);
    AZ_EACH (const AzSpaceDraft, space, draft->spaces) {
        spread_slope(world, space, &queue, reached);
    }
    free(reached);
    AZ_RELEASE(queue);
}
