#include "objects/types/cord_legs.h"

#include "objects/registry.h"

/// A leg that ends nearer than this to a face reaches it.
#define ON_FACE 1e-6

static void hash_knot(AzHash *hash, const void *item)
{
    const AzKnot *knot = item;
    az_hash_pose(hash, &knot->pose);
    AZ_HASH(hash, knot->leg.x, knot->leg.y, knot->placer_radius);
}

// The rest follows from the knots.
static void hash_part(AzHash *hash, const void *item)
{
    const AzLegPart *part = item;
    AZ_HASH(hash, part->patch);
}

static const AzListKind KNOTS = {"knots", sizeof(AzKnot), hash_knot};
static const AzListKind PARTS = {"leg parts", sizeof(AzLegPart), hash_part};

AzCord az_cord_of(const AzStage *stage, AzObjectId key)
{
    int count = 0;
    AzKnot *knots = az_state_list(&stage->state, &KNOTS, key, &count);
    return (AzCord){knots, count};
}

AzLegParts az_cord_parts(const AzStage *stage, AzObjectId key)
{
    AzLegParts parts;
    parts.items = az_state_list(&stage->state, &PARTS, key, &parts.count);
    return parts;
}

// Sets the stage's trail to the knot's leg. One with no length is a point.
static const AzTrail *trace(AzStage *stage, const AzKnot *knot)
{
    AzPose pose = knot->pose;
    stage->trail.count = 0;
    az_walk(&stage->level->world, &pose,
            (AzWalkDesc){.direction = az_unit2(knot->leg),
                         .length = az_length2(knot->leg),
                         .trail = &stage->trail});
    if (stage->trail.count == 0) {
        AZ_PUSH(stage->trail,
                (AzTrack){.patch = pose.patch, .from = pose.frame.p, .to = pose.frame.p});
    }
    return &stage->trail;
}

// Resizing a list moves all those after it, so each is resized only if it must be.
void az_cord_replace(AzStage *stage, AzObjectId key, int first, const AzKnot *knots, int count)
{
    AzKnot *all = az_state_resize_list(&stage->state, &KNOTS, key, first + count);
    memcpy(all + first, knots, (size_t)count * sizeof *knots);

    AzLegParts parts = az_cord_parts(stage, key);
    int used = parts.count;
    while (used > 0 && parts.items[used - 1].leg >= first) {
        used--;
    }
    for (int i = 0; i < count; i++) {
        const AzTrail *trail = trace(stage, &knots[i]);
        if (used + trail->count > parts.count) {
            parts.count = used + trail->count;
            parts.items = az_state_resize_list(&stage->state, &PARTS, key, parts.count);
        }
        AZ_EACH (const AzTrack, track, *trail) {
            parts.items[used++] = (AzLegPart){
                .patch = track->patch, .leg = first + i, .from = track->from, .to = track->to};
        }
    }
    az_state_resize_list(&stage->state, &PARTS, key, used);
}

double az_cord_length(AzCord cord, int knot)
{
    double length = 0;
    for (int i = AZ_SPOOL; i < knot; i++) {
        length += az_length2(cord.items[i].leg);
    }
    return length;
}

static bool part_meets(double k, const AzLegPart *part, const AzSegment *segment)
{
    double from = az_dot(segment->normal, part->from);
    double to = az_dot(segment->normal, part->to);
    if (az_min(from, to) > ON_FACE || az_max(from, to) < -ON_FACE || from == to) {
        return false;
    }
    double share = az_clamp(from / (from - to), 0, 1);
    AzVec3 point = az_point_normalize(k, az_combine(part->from, 1 - share, part->to, share));
    return fabs(az_segment_along(k, segment, point)) <= segment->half + ON_FACE;
}

bool az_cords_cross(const AzStage *stage, AzFaceId face)
{
    const AzFace *across = az_world_face(&stage->level->world, face);
    double k = az_world_curvature(&stage->level->world, across->patch);
    const AzObjectSet *keys = az_stage_objects_of(stage, &az_key_type);
    AZ_EACH (const AzObjectId, key, *keys) {
        AzLegParts parts = az_cord_parts(stage, *key);
        AZ_EACH (const AzLegPart, part, parts) {
            if (part->patch == across->patch && part_meets(k, part, &across->segment)) {
                return true;
            }
        }
    }
    return false;
}
