#include "world/relink.h"

#include <assert.h>

/// Links that share an edge were snapped to it, so they agree to far better than this.
#define SAME_EDGE 1e-6

void az_world_set_open(AzWorld *world, AzLinkId id, bool open)
{
    const AzLink *link = az_world_link(world, id);
    assert(link->closable);
    AzFace *face = az_world_face(world, link->face);
    face->link = open ? id : AZ_NONE;
    face->outer = open && link->on_edge;
    face->blocks = 0;

    AzFace *back = face->reverse != AZ_NONE ? az_world_face(world, face->reverse) : NULL;
    if (back && !back->fronts_link) {
        back->blocks = open ? AZ_BLOCKS_ALL : 0;
    }
}

static bool lies_on(double k, const AzSegment *segment, AzVec3 point)
{
    return fabs(az_dot(segment->normal, point)) < SAME_EDGE &&
           fabs(az_segment_along(k, segment, point)) <= segment->half + SAME_EDGE;
}

// Whether another link, open or walled up, covers all of it. Where one covers only a part, the
// walks and the splitting of fans prefer the open one.
static bool is_edge_taken(const AzWorld *world, const AzFace *face)
{
    const AzPatch *patch = az_world_patch(world, face->patch);
    AZ_EACH_FACE (id, patch) {
        const AzFace *other = az_world_face(world, id);
        if (other->outer && other->fronts_link &&
            lies_on(patch->k, &other->segment, face->segment.left) &&
            lies_on(patch->k, &other->segment, face->segment.right)) {
            return true;
        }
    }
    return false;
}

void az_world_wall_up(AzWorld *world, AzLinkId id)
{
    const AzLink *link = az_world_link(world, id);
    AzFace *face = az_world_face(world, link->face);
    if (link->on_edge && !face->outer && !is_edge_taken(world, face)) {
        face->outer = true;
        face->blocks = AZ_BLOCKS_ALL;
    }
}

static AzFaceId spare_face(const AzWorld *world, AzPatchId id, int which)
{
    const AzPatch *patch = az_world_patch(world, id);
    return patch->first_face + patch->face_count - AZ_SPARE_LINKS + which;
}

static bool lies_at(const AzWorld *world, int which, const AzSpareLink *wanted)
{
    AzFaceId id = world->spare_faces[which];
    if (!wanted || id == AZ_NONE) {
        return !wanted && id == AZ_NONE;
    }
    const AzFace *face = az_world_face(world, id);
    return face->patch == wanted->patch && az_equal(face->segment.left, wanted->segment.left) &&
           az_equal(face->segment.right, wanted->segment.right);
}

static void take_away(AzWorld *world, int which)
{
    if (world->spare_faces[which] != AZ_NONE) {
        AzFace *face = az_world_face(world, world->spare_faces[which]);
        AzFaceId first = az_world_patch(world, face->patch)->first_face;
        face->segment = az_world_face(world, first)->segment;
        face->link = AZ_NONE;
        world->spare_faces[which] = AZ_NONE;
    }
}

// The spare links are the world's last.
static AzLinkId lay(AzWorld *world, int which, const AzSpareLink *spare)
{
    AzLinkId link = world->links.count - AZ_SPARE_LINKS + which;
    AzFaceId id = spare_face(world, spare->patch, which);
    *az_world_link(world, link) = (AzLink){.patch = spare->patch, .face = id, .quiet = true};
    AzFace *face = az_world_face(world, id);
    face->segment = spare->segment;
    face->link = link;
    face->posts[0] = face->posts[1] = true;
    world->spare_faces[which] = id;
    return link;
}

bool az_world_lay_spare_pair(AzWorld *world, const AzSpareLink pair[2])
{
    assert(world->has_spare_pair);
    if (lies_at(world, 0, pair) && lies_at(world, 1, pair ? &pair[1] : NULL)) {
        return false;
    }
    take_away(world, 0);
    take_away(world, 1);
    if (pair) {
        AzLinkId first = lay(world, 0, &pair[0]);
        az_world_join(world, first, lay(world, 1, &pair[1]), false, false);
    }
    return true;
}
