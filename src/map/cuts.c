#include "map/cuts.h"

#include <string.h>

/// How a breadth-first walk from the space's origin came to a patch.
typedef struct Visit {
    int seams; ///< AZ_NONE for a patch that it did not reach.
    AzLinkId entered_by;
} Visit;

typedef AZ_ARRAY(Visit) Visits;

static AzPatchId find_space(const AzLevel *level, const char *name, size_t length)
{
    for (AzPatchId id = 0; id < level->world.patches.count; id++) {
        const AzPatch *patch = az_world_patch(&level->world, id);
        if (patch->space != AZ_NONE && patch->name != AZ_NONE) {
            const char *own = level->patch_names.items[patch->name];
            if (strlen(own) == length && strncmp(own, name, length) == 0) {
                return id;
            }
        }
    }
    return AZ_NONE;
}

// The patch that a link leads to, if that is in the link's own space.
static AzPatchId patch_beyond(const AzWorld *world, AzLinkId id)
{
    const AzLink *link = id != AZ_NONE ? az_world_link(world, id) : NULL;
    if (!link || link->partner == AZ_NONE) {
        return AZ_NONE;
    }
    AzPatchId beyond = az_world_link(world, link->partner)->patch;
    bool inside = az_world_patch(world, beyond)->space == az_world_patch(world, link->patch)->space;
    return inside ? beyond : AZ_NONE;
}

// Returns the most seams that any patch lies from the origin.
static int visit_space(Visits *visits, const AzWorld *world, AzPatchId origin)
{
    for (AzPatchId id = 0; id < world->patches.count; id++) {
        AZ_PUSH(*visits, (Visit){id == origin ? 0 : AZ_NONE, AZ_NONE});
    }
    AZ_ARRAY(AzPatchId) queue = {0};
    AZ_PUSH(queue, origin);
    int seams = 0;
    for (int i = 0; i < queue.count; i++) {
        const AzPatch *patch = az_world_patch(world, queue.items[i]);
        seams = visits->items[queue.items[i]].seams;
        AZ_EACH_FACE (face, patch) {
            AzLinkId link = az_world_face(world, face)->link;
            AzPatchId beyond = patch_beyond(world, link);
            if (beyond != AZ_NONE && visits->items[beyond].seams == AZ_NONE) {
                visits->items[beyond] = (Visit){seams + 1, link};
                AZ_PUSH(queue, beyond);
            }
        }
    }
    AZ_RELEASE(queue);
    return seams;
}

bool az_add_cut_links(AzInts *links, const AzLevel *level, const char *name)
{
    size_t length = strcspn(name, ".");
    bool far_side = strcmp(name + length, ".far") == 0;
    AzPatchId origin = find_space(level, name, length);
    if (origin == AZ_NONE || (!far_side && strcmp(name + length, ".cut") != 0)) {
        return false;
    }
    const AzWorld *world = &level->world;
    Visits visits = {0};
    int most_seams = visit_space(&visits, world, origin);
    bool found = false;
    for (AzLinkId id = 0; id < world->links.count; id++) {
        const AzLink *link = az_world_link(world, id);
        AzPatchId beyond = patch_beyond(world, id);
        if (beyond == AZ_NONE || visits.items[beyond].seams == AZ_NONE) {
            continue;
        }
        Visit here = visits.items[link->patch];
        Visit there = visits.items[beyond];
        if (far_side ? (here.seams == most_seams) != (there.seams == most_seams)
                     : there.entered_by != id && here.entered_by != link->partner) {
            az_ints_insert(links, id);
            found = true;
        }
    }
    AZ_RELEASE(visits);
    return found;
}
