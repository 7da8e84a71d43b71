#include "world/validate.h"

#include "world/relink.h"

/// As a share of the squared size of the coordinates. Rounding leaves about a millionth of this.
#define ROUNDING 1e-8

static bool is_near(double value, double expected, AzVec3 scale)
{
    return fabs(value - expected) <= ROUNDING * (1 + az_dot(scale, scale));
}

static bool is_on_surface(double k, AzVec3 point)
{
    return is_near(az_inner(k, point, point), 1, point);
}

static const char *patch_fault(const AzWorld *world, AzPatchId id, AzFaceId first_face)
{
    const AzPatch *patch = az_world_patch(world, id);
    if (patch->first_face != first_face || patch->face_count < 1 ||
        patch->face_count > world->faces.count - first_face) {
        return "its faces do not follow those of the patch before";
    }
    if (patch->corner_count < 3 || patch->first_corner < 0 ||
        patch->first_corner + patch->corner_count > world->corners.count) {
        return "its corners are out of range";
    }
    AZ_EACH_FACE (face, patch) {
        if (az_world_face(world, face)->patch != id) {
            return "one of its faces is in another patch";
        }
    }
    return NULL;
}

static const char *face_fault(const AzWorld *world, AzFaceId id)
{
    const AzFace *face = az_world_face(world, id);
    if (!az_is_index_or_none(face->link, world->links.count) ||
        !az_is_index_or_none(face->reverse, world->faces.count) ||
        !az_is_index_or_none(face->next_piece, world->faces.count) ||
        !az_is_index_or_none(face->pillar, world->pillars.count)) {
        return "it refers to something out of range";
    }
    double k = az_world_curvature(world, face->patch);
    if (!is_on_surface(k, face->segment.left) || !is_on_surface(k, face->segment.right)) {
        return "an end is off its patch's surface";
    }
    if (face->reverse != AZ_NONE) {
        const AzFace *back = az_world_face(world, face->reverse);
        if (back->reverse != id || back->patch != face->patch) {
            return "it is not the reverse of its reverse";
        }
    }
    if (face->link != AZ_NONE && az_world_link(world, face->link)->face != id) {
        return "its link has another face";
    }
    if (face->link != AZ_NONE && face->blocks != 0) {
        return "it is an open link, yet stops things";
    }
    if (face->outer && face->link == AZ_NONE && face->blocks != AZ_BLOCKS_ALL) {
        return "things could leave the floor through it";
    }
    return NULL;
}

static const char *link_fault(const AzWorld *world, AzLinkId id)
{
    const AzLink *link = az_world_link(world, id);
    bool spare = world->has_spare_pair && id >= world->links.count - AZ_SPARE_LINKS;
    if (spare && world->spare_faces[0] == AZ_NONE) {
        return NULL;
    }
    if (!az_is_index(link->face, world->faces.count) ||
        az_world_face(world, link->face)->patch != link->patch) {
        return "its face is not in its patch";
    }
    if (!az_is_index(link->partner, world->links.count) ||
        az_world_link(world, link->partner)->partner != id) {
        return "it is not its partner's partner";
    }
    const AzLink *partner = az_world_link(world, link->partner);
    if (link->mirror != partner->mirror || !(fabs(link->ratio * partner->ratio - 1) < ROUNDING)) {
        return "crossing back does not undo crossing it";
    }
    if (!az_world_is_open(world, id) && !link->closable) {
        return "it is closed, but not closable";
    }
    return NULL;
}

bool az_world_validate(const AzWorld *world, AzError *error)
{
    AzFaceId first_face = 0;
    for (AzPatchId id = 0; id < world->patches.count; id++) {
        const char *fault = patch_fault(world, id, first_face);
        if (fault) {
            return az_fail(error, "patch %d: %s", id, fault);
        }
        first_face += az_world_patch(world, id)->face_count;
    }
    if (first_face != world->faces.count) {
        return az_fail(error, "face %d: it is in no patch", first_face);
    }
    for (AzFaceId id = 0; id < world->faces.count; id++) {
        const char *fault = face_fault(world, id);
        if (fault) {
            return az_fail(error, "face %d: %s", id, fault);
        }
    }
    for (AzLinkId id = 0; id < world->links.count; id++) {
        const char *fault = link_fault(world, id);
        if (fault) {
            return az_fail(error, "link %d: %s", id, fault);
        }
    }
    // Only now is every partner known to have a face.
    AZ_EACH (const AzFace, face, world->faces) {
        if (face->link != AZ_NONE &&
            !az_world_is_open(world, az_world_link(world, face->link)->partner)) {
            return az_fail(error, "link %d: it is open, but its partner is closed", face->link);
        }
    }
    return true;
}

bool az_pose_is_valid(const AzWorld *world, const AzPose *pose)
{
    if (!az_is_index(pose->patch, world->patches.count) ||
        !az_is_index_or_none(pose->beside, world->faces.count) || !(pose->size > 0)) {
        return false;
    }
    double k = az_world_curvature(world, pose->patch);
    const AzFrame *frame = &pose->frame;
    AzVec3 along = az_dual(k, frame->v1, frame->p);
    AzVec3 across = az_dual(k, frame->v2, frame->p);
    return is_on_surface(k, frame->p) && is_near(az_dot(along, frame->v1), 1, frame->v1) &&
           is_near(az_dot(across, frame->v2), 1, frame->v2) &&
           is_near(az_dot(along, frame->v2), 0, frame->p);
}
