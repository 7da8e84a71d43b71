// Which face a ray meets is decided by a scout: a real line, a hair to the ray's left. The sign of
// each corner against one line is consistent, so nothing slips between two faces, and the rule for
// ties follows. Where the face is met is then worked out for the ray itself, so the scout costs no
// accuracy.
#include "world/walk.h"

#include "world/clearance.h"

/// The scout's angle to the ray, in radians for each unit walked. It has to outgrow rounding error.
#define TILT 1e-12
#define MAX_TILT 1e-10

/// A ray's size stops changing here, short of overflow, while its crossings are still counted.
#define EXTREME_SIZE 1e200

/// The sine of the shallowest crossing whose side of a corner is kept certain.
#define GRAZING 1e-4

/// One straight run inside a patch.
typedef struct Leg {
    const AzWorld *world;
    AzPose start;   ///< With v1 along the ray.
    AzFaceId entry; ///< The face that it has just come out of.
    double offset;  ///< How far to the left the scout may start and still be on that face.
    double tilt;
    unsigned blocks;
} Leg;

typedef struct Exit {
    AzFaceId face;
    double distance; ///< In the patch's units.
    AzVec3 point;
    bool runs_along; ///< The ray lies on the face's line.
} Exit;

static const AzPatch *patch_of(const Leg *leg)
{
    return az_world_patch(leg->world, leg->start.patch);
}

// The line that is positive on the ray's left as the patch sees it, whatever the walker's hand.
static AzVec3 ray_line(double k, const AzFrame *frame)
{
    return az_scale(az_dual(k, frame->v2, frame->p), az_frame_is_mirrored(*frame) ? -1 : 1);
}

// Where a line meets a segment, given how far each end is to its left.
static Exit meet(const Leg *leg, AzFaceId face, double left, double right)
{
    double k = patch_of(leg)->k;
    const AzFrame *frame = &leg->start.frame;
    const AzSegment *segment = &az_world_face(leg->world, face)->segment;
    double share = left / (left - right);
    AzVec3 point =
        az_point_normalize(k, az_combine(segment->left, 1 - share, segment->right, share));
    double ahead = az_dot(az_dual(k, frame->v1, frame->p), point);
    return (Exit){face, az_arc(k, az_max(0, ahead), az_inner(k, frame->p, point)), point, false};
}

static Exit scout(const Leg *leg, double tilt, double offset)
{
    const AzPatch *patch = patch_of(leg);
    const AzFrame *frame = &leg->start.frame;
    AzVec3 own = {patch->k * frame->p.x, patch->k * frame->p.y, frame->p.z};
    AzVec3 shift = az_combine(az_dual(patch->k, frame->v1, frame->p), tilt, own, offset);
    AzVec3 line =
        az_combine(ray_line(patch->k, frame), 1, shift, az_frame_is_mirrored(*frame) ? 1 : -1);

    Exit nearest = {.face = AZ_NONE};
    double nearest_rank = AZ_FAR;
    AZ_EACH_FACE (i, patch) {
        const AzFace *face = az_world_face(leg->world, i);
        double left = az_dot(line, face->segment.left);
        double right = az_dot(line, face->segment.right);
        if (left <= 0 || right > 0 || !az_face_matters(face, leg->blocks)) {
            continue;
        }
        bool entering = leg->entry != AZ_NONE;
        double behind = patch->skin / 16 + (entering && face->wall ? AZ_COINCIDENT : 0);
        if (az_dot(face->segment.normal, frame->p) < -behind ||
            (entering && (i == leg->entry || face->reverse == leg->entry))) {
            continue;
        }
        Exit exit = meet(leg, i, left, right);
        // A wall wins against a link that it lies on, and an open link against a closed one.
        double rank = exit.distance - (face->wall ? AZ_COINCIDENT : 0) +
                      (face->fronts_link && face->link == AZ_NONE ? AZ_COINCIDENT : 0);
        if (rank < nearest_rank) {
            nearest = exit;
            nearest_rank = rank;
        }
    }
    return nearest;
}

// Moves the scout's exit to where the ray itself meets that face, or passes its end.
static Exit refine(const Leg *leg, Exit exit)
{
    if (exit.face == AZ_NONE) {
        return exit;
    }
    const AzSegment *segment = &az_world_face(leg->world, exit.face)->segment;
    AzVec3 line = ray_line(patch_of(leg)->k, &leg->start.frame);
    double left = az_dot(line, segment->left);
    double right = az_dot(line, segment->right);
    if (fabs(left) + fabs(right) < AZ_COINCIDENT || left <= right) {
        exit.runs_along = true;
        return exit;
    }
    return meet(leg, exit.face, az_max(left, 0), az_min(right, 0));
}

static Exit find_exit(const Leg *leg, double reach)
{
    Exit exit = refine(leg, scout(leg, leg->tilt, leg->offset));
    if (!exit.runs_along) {
        return exit;
    }
    // A ray along a face keeps to its side, unless it must cross a link to pass left of its end.
    const AzFace *face = az_world_face(leg->world, exit.face);
    double to_end =
        az_max(meet(leg, exit.face, 0, -1).distance, meet(leg, exit.face, 1, 0).distance);
    bool passes_end = face->link != AZ_NONE && reach > to_end + AZ_COINCIDENT;
    return passes_end ? exit : refine(leg, scout(leg, 0, 0));
}

// Takes the leg's start off any face that it lies on. Returns how far that was along the ray.
static double step_clear(Leg *leg)
{
    const AzPatch *patch = patch_of(leg);
    AzClearance clearance = az_clearance(leg->world, &leg->start, patch->skin);
    AzVec2 offset = clearance.in_corner ? clearance.offset : clearance.straight;
    if (!clearance.touching) {
        return 0;
    }
    if (!clearance.in_corner && fabs(offset.x) > 0.1 * fabs(offset.y)) {
        offset = (AzVec2){az_dot2(offset, offset) / offset.x, 0}; // Stays on the very same line.
    }
    leg->start.frame = az_frame_move(patch->k, leg->start.frame, offset);
    return offset.x;
}

// Rounding can put a ray that grazes a link on the wrong side of the link's end, where it meets no
// face at all. Such a ray starts again from just inside the patch.
static Exit find_exit_after_crossing(Leg *leg, double reach)
{
    Exit exit = find_exit(leg, reach);
    return exit.face != AZ_NONE ? exit : find_exit(leg, reach - step_clear(leg));
}

static Leg cross(const Leg *leg, const AzLink *link, AzVec3 point)
{
    const AzWorld *world = leg->world;
    const AzLink *partner = az_world_link(world, link->partner);
    AzCrossing crossing = az_world_crossing(world, link);

    double along = az_segment_along(crossing.from_k, crossing.from, point);
    AzVec3 line = az_frame_pull_line(az_segment_frame_at(crossing.from_k, crossing.from, along),
                                     ray_line(crossing.from_k, &leg->start.frame));
    AzVec2 heading = az_unit2((AzVec2){az_max(line.y, 0), -line.x});

    // A ray that passes two skins from the ends is clearly on one side of the corners there.
    double skin = az_world_patch(world, partner->patch)->skin;
    double margin = 2 * skin / (link->ratio * az_max(heading.x, GRAZING));
    double limit = az_max(0, crossing.from->half - margin);
    along = az_clamp(along, -limit, limit);

    Leg next = *leg;
    next.start = (AzPose){
        .patch = partner->patch,
        .frame =
            az_crossing_emerge(&crossing, along, heading, az_frame_is_mirrored(leg->start.frame)),
        .size = az_clamp(leg->start.size * link->ratio, 1 / EXTREME_SIZE, EXTREME_SIZE),
        .beside = partner->face,
    };
    next.entry = partner->face;
    next.offset = skin * heading.x;
    return next;
}

static bool may_cross(const AzLink *link, const Leg *leg, const AzWalkDesc *desc, int crossings)
{
    double size = leg->start.size * link->ratio;
    int most = desc->most_crossings > 0 ? desc->most_crossings : AZ_MAX_CROSSINGS;
    return crossings < most && (desc->size_limit == 0 || az_size_is_within(size, desc->size_limit));
}

// Whether a wall lies right on the face that the leg comes out of. It stops a walk on the near
// side.
static bool is_walled_up(const Leg *leg, Exit exit)
{
    if (exit.face == AZ_NONE || exit.distance > AZ_COINCIDENT) {
        return false;
    }
    const AzFace *face = az_world_face(leg->world, exit.face);
    AzVec3 normal = az_world_face(leg->world, leg->entry)->segment.normal;
    double gap =
        fabs(az_dot(normal, face->segment.left)) + fabs(az_dot(normal, face->segment.right));
    return face->wall && gap < 2 * AZ_COINCIDENT;
}

static void leave_track(AzTrail *trail, const AzPose *start, AzVec3 to, AzFaceId crossed,
                        double travelled)
{
    if (trail) {
        AZ_PUSH(*trail, (AzTrack){start->patch, start->frame.p, to,
                                  az_frame_is_mirrored(start->frame), crossed, travelled});
    }
}

AzWalk az_walk(const AzWorld *world, AzPose *pose, AzWalkDesc desc)
{
    AzWalk walk = {0};
    if (desc.length <= 0) {
        return walk;
    }
    Leg leg = {world, *pose, .entry = AZ_NONE, .tilt = TILT, .blocks = desc.blocks};
    leg.start.frame = az_frame_turn(pose->frame, desc.direction);
    walk.length = step_clear(&leg) / pose->size;

    Exit exit = find_exit(&leg, (desc.length - walk.length) * pose->size);
    double run = 0;
    for (;;) {
        double size = leg.start.size;
        double reach = az_max(0, desc.length - walk.length) * size;
        double tie = leg.tilt * az_min(size, 1) + patch_of(&leg)->skin;
        if (exit.face == AZ_NONE) {
            run = 0; // Rounding has lost the way. Staying put is safe.
            walk.stopped = true;
            break;
        }
        run = az_min(reach, exit.distance);
        if (reach <= exit.distance + tie) {
            leg.start.beside = reach < exit.distance - tie ? leg.start.beside : exit.face;
            walk.length = desc.length;
            break;
        }
        walk.length += run / size;
        leg.tilt = az_min(TILT * (1 + walk.length), MAX_TILT);

        AzLinkId link = az_world_face(world, exit.face)->link;
        if (link != AZ_NONE && may_cross(az_world_link(world, link), &leg, &desc, walk.crossings)) {
            Leg next = cross(&leg, az_world_link(world, link), exit.point);
            Exit next_exit =
                find_exit_after_crossing(&next, (desc.length - walk.length) * next.start.size);
            if (!is_walled_up(&next, next_exit)) {
                leave_track(desc.trail, &leg.start, exit.point, exit.face, walk.length);
                leg = next;
                exit = next_exit;
                walk.crossings++;
                walk.tags |= az_world_link(world, link)->tags;
                if (!desc.goes_on || desc.goes_on(desc.context, desc.trail)) {
                    continue;
                }
                run = 0;
                walk.stopped = true;
                break;
            }
        }
        leg.start.beside = exit.face;
        walk.stopped = true;
        break;
    }

    double k = patch_of(&leg)->k;
    AzFrame arrived = az_frame_advance(k, leg.start.frame, run);
    *pose = leg.start;
    pose->frame = az_frame_normalize(k, az_frame_turn(arrived, az_conjugate2(desc.direction)));
    leave_track(desc.trail, &leg.start, pose->frame.p, AZ_NONE, walk.length);
    return walk;
}

bool az_is_in_pillar(const AzWorld *world, AzPose pose, double widest)
{
    // From inside one, the first thing in any direction is its inner face.
    AzWalk walk =
        az_walk(world, &pose, (AzWalkDesc){{0.6, 0.8}, widest, .blocks = AZ_BLOCKS_SIGHT});
    return walk.stopped && pose.beside != AZ_NONE &&
           az_world_face(world, pose.beside)->inside_pillar;
}
