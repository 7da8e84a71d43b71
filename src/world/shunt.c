#include "world/shunt.h"

/// Far above rounding error, and too narrow to see or to get into.
#define PORTAL_GAP 5e-5

static void set_face(AzWorld *world, int index, bool sewn)
{
    const AzLink *link = &world->links.items[index];
    AzFace *face = &world->faces.items[link->face];
    face->link = sewn ? index : AZ_NONE;
    face->outer = sewn && link->shunt.on_edge;
    face->blocks = 0;

    AzFace *back = face->reverse != AZ_NONE ? &world->faces.items[face->reverse] : NULL;
    if (back && !back->fronts_link) {
        back->blocks = sewn ? AZ_BLOCKS_ALL : 0;
    }
}

static bool is_taken(const AzWorld *world, const AzFace *face)
{
    const AzPatch *patch = &world->patches.items[face->patch];
    AzVec3 middle = face->segment.frame.p;
    for (int i = patch->first_face; i < patch->first_face + patch->face_count; i++) {
        const AzFace *other = &world->faces.items[i];
        if (other->outer && other->fronts_link &&
            fabs(az_dot(other->segment.normal, middle)) < 1e-6 &&
            fabs(az_segment_along(patch->k, &other->segment, middle)) <=
                other->segment.half + 1e-6) {
            return true;
        }
    }
    return false;
}

void az_world_shunt(AzWorld *world, int object, int state)
{
    AZ_EACH (const int, index, world->shunted) {
        const AzShunt *shunt = &world->links.items[*index].shunt;
        if (shunt->object == object) {
            set_face(world, *index, shunt->state == state);
        }
    }
    AZ_EACH (const int, index, world->shunted) {
        const AzLink *link = &world->links.items[*index];
        AzFace *face = &world->faces.items[link->face];
        if (link->shunt.object == object && link->shunt.on_edge && !face->outer &&
            !is_taken(world, face)) {
            face->outer = true;
            face->blocks = AZ_BLOCKS_ALL;
        }
    }
}

AzSegment az_portal_segment(const AzWorld *world, AzPortal portal)
{
    const AzFace *wall = &world->faces.items[portal.wall];
    double k = world->patches.items[wall->patch].k;
    AzFrame middle =
        az_frame_advance(k, az_segment_frame_at(k, &wall->segment, portal.along), -PORTAL_GAP);
    return az_segment_make(k, az_frame_move(k, middle, (AzVec2){0, portal.width / 2}).p,
                           az_frame_move(k, middle, (AzVec2){0, -portal.width / 2}).p);
}

static void clear_spares(AzWorld *world, int patch)
{
    for (int i = 0; i < world->spare_links; i++) {
        AzFace *face = &world->faces.items[az_world_spare_face(world, patch, i)];
        face->segment = world->faces.items[world->patches.items[patch].first_face].segment;
        face->link = AZ_NONE;
    }
}

void az_world_move_portals(AzWorld *world, const AzPortal old[2], const AzPortal pair[2])
{
    for (int patch = 0; patch < world->patches.count && !old; patch++) {
        clear_spares(world, patch);
    }
    for (int i = 0; i < 2 && old; i++) {
        if (old[i].wall != AZ_NONE) {
            clear_spares(world, world->faces.items[old[i].wall].patch);
        }
    }
    if (pair[0].wall == AZ_NONE || pair[1].wall == AZ_NONE) {
        return;
    }
    int links[2];
    for (int i = 0; i < 2; i++) {
        int patch = world->faces.items[pair[i].wall].patch;
        AzFace *face = &world->faces.items[az_world_spare_face(world, patch, i)];
        face->segment = az_portal_segment(world, pair[i]);
        face->link = links[i] = az_world_spare_link(world, patch, i);
        face->posts[0] = face->posts[1] = true;
        world->links.items[links[i]].quiet = true;
    }
    az_world_join(world, links[0], links[1], false, false);
}
