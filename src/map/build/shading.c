#include "map/build/shading.h"

/// The difference in shade between neighbouring tiles of a tiling.
#define TILE_SHADE 0.5

static bool keeps_coordinates(const AzLink *link)
{
    return fabs(link->matrix.v1.x - 1) + fabs(link->matrix.v2.y - 1) +
               az_length2(az_xy(link->matrix.p)) <
           1e-6;
}

static bool is_quiet(const AzLoader *loader, const AzLink *link)
{
    const AzWorld *world = &loader->level->world;
    const AzPatch *patch = &world->patches.items[link->patch];
    int beyond = world->links.items[link->partner].patch;
    if (patch->space == AZ_NONE || patch->space != world->patches.items[beyond].space ||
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
static void spread_slope(AzWorld *world, const AzSpaceDraft *space, AzInts *queue, bool *reached)
{
    queue->count = 0;
    AZ_PUSH(*queue, space->first_patch);
    reached[space->first_patch] = true;
    if (space->shows_tiles && world->patches.items[space->first_patch].k < 0) {
        world->patches.items[space->first_patch].floor.slope = (AzVec3){0, 0, -TILE_SHADE};
    }
    for (int next = 0; next < queue->count; next++) {
        const AzPatch *patch = &world->patches.items[queue->items[next]];
        for (int i = patch->first_face; i < patch->first_face + patch->face_count; i++) {
            int index = world->faces.items[i].link;
            const AzLink *link = index != AZ_NONE ? &world->links.items[index] : NULL;
            const AzLink *back = link && link->quiet ? &world->links.items[link->partner] : NULL;
            if (!back || reached[back->patch]) {
                continue;
            }
            AzVec3 *slope = &world->patches.items[back->patch].floor.slope;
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

void az_shade_floors(AzLoader *loader)
{
    AzWorld *world = &loader->level->world;
    AZ_EACH (AzLink, link, world->links) {
        link->quiet = link->partner != AZ_NONE && is_quiet(loader, link);
    }
    AZ_EACH (AzPatch, patch, world->patches) {
        patch->floor.slope = own_slope(patch);
    }
    AzInts queue = {0};
    bool *reached = az_allocate((size_t)world->patches.count, sizeof *reached);
    AZ_EACH (const AzSpaceDraft, space, loader->spaces) {
        spread_slope(world, space, &queue, reached);
    }
    free(reached);
    AZ_RELEASE(queue);
}
