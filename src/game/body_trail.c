#include "game/body_trail.h"

/// In the body's units. A loop's end is found among the legs' starts, so these must be close.
#define LONGEST_LEG 0.2

/// A leg takes in the next move unless that would make the way this much longer than the leg.
#define WIDEST_DETOUR 2e-4

/// A move that starts this near to the last leg's end carries on from it.
#define JOINED 1e-3

/// A track shorter than this is only rounding at a link.
#define SHORTEST_TRACK 1e-7

/// A very fast body in a very small world leaves only the end of each move.
#define MOST_CROSSINGS 16

/// A loop closes within the first distance of its start, and must have gone beyond the second.
#define CLOSING_DISTANCE 0.3
#define LEAVING_DISTANCE 0.5

/// A loop is worth telling of if it turns or resizes a body by this much, or if the same moves
/// would have ended this far from their start on a flat floor.
#define LEAST_TURN_DEGREES 8
#define LEAST_GROWTH 0.02
#define LEAST_GAP 1.0

void az_body_trail_reserve(AzBodyTrail *trail, int legs)
{
    AZ_RESERVE(trail->legs, legs);
    AZ_RESERVE(trail->tracks, MOST_CROSSINGS + 1);
}

static AzLeg *last_leg(const AzBodyTrail *trail)
{
    return trail->legs.count > 0 ? &trail->legs.items[trail->legs.count - 1] : NULL;
}

static double distance_from(const AzWorld *world, const AzPose *pose, AzVec3 point)
{
    return az_distance(az_world_curvature(world, pose->patch), pose->frame.p, point) / pose->size;
}

// The move that makes the leg, in the body's frame and units.
static AzVec2 move_of(const AzWorld *world, const AzLeg *leg)
{
    double k = az_world_curvature(world, leg->from.patch);
    return az_scale2(az_frame_offset_to(k, leg->from.frame, leg->to), 1 / leg->from.size);
}

// Lengthens the last leg, if the move goes straight on from it.
static bool lengthen(AzLeg *leg, const AzWorld *world, const AzPose *from, AzVec3 to)
{
    if (leg->from.patch != from->patch || distance_from(world, from, leg->to) > JOINED) {
        return false;
    }
    double direct = distance_from(world, &leg->from, to);
    double way = leg->length + distance_from(world, from, to);
    if (way > LONGEST_LEG || way - direct > WIDEST_DETOUR) {
        return false;
    }
    leg->to = to;
    leg->length = way;
    return true;
}

static void add_move(AzBodyTrail *trail, const AzWorld *world, const AzPose *from, AzVec3 to,
                     int moment)
{
    AzLeg *last = last_leg(trail);
    if (last && lengthen(last, world, from, to)) {
        return;
    }
    AzLeg leg = {
        .from = *from, .to = to, .moment = moment, .length = distance_from(world, from, to)};
    if (last) {
        leg.walked = last->walked + last->length;
        leg.reckoned = az_add2(last->reckoned, move_of(world, last));
    }
    if (last && trail->legs.count == AZ_MOST_LEGS) {
        AZ_ERASE(trail->legs, 0, AZ_MOST_LEGS / 4);
    }
    AZ_PUSH(trail->legs, leg);
}

// Frames are only ever parallel-transported, so walking back retraces a move.
static AzPose walk_back(const AzWorld *world, const AzObject *body, double length, AzTrail *tracks)
{
    AzPose pose = body->pose;
    az_walk(world, &pose,
            (AzWalkDesc){.direction = az_scale2(az_unit2(body->moved), -1),
                         .length = length,
                         .blocks = AZ_BLOCKS_BODIES,
                         .size_limit = AZ_SIZE_LIMIT,
                         .trail = tracks,
                         .most_crossings = MOST_CROSSINGS});
    return pose;
}

void az_body_trail_extend(AzBodyTrail *trail, const AzWorld *world, const AzObject *body,
                          int moment)
{
    if (!body->exists || az_length2(body->moved) < SHORTEST_TRACK) {
        return;
    }
    trail->tracks.count = 0;
    AzPose start = walk_back(world, body, az_length2(body->moved), &trail->tracks);
    for (int i = trail->tracks.count - 1; i >= 0; i--) {
        const AzTrack *track = &trail->tracks.items[i];
        if (track->travelled - (i > 0 ? track[-1].travelled : 0) < 2 * SHORTEST_TRACK) {
            continue;
        }
        AzPose from = i == trail->tracks.count - 1
                          ? start
                          : walk_back(world, body, track->travelled - SHORTEST_TRACK, NULL);
        if (from.patch == track->patch) {
            add_move(trail, world, &from, track->from, moment);
        }
    }
}

// How many legs began before the moment.
static int count_before(const AzBodyTrail *trail, int moment)
{
    int low = 0;
    for (int high = trail->legs.count; low < high;) {
        int middle = low + (high - low) / 2;
        if (trail->legs.items[middle].moment < moment) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void az_body_trail_cut(AzBodyTrail *trail, const AzWorld *world, int moment, const AzPose *pose)
{
    trail->legs.count = count_before(trail, moment);
    AzLeg *leg = last_leg(trail);
    if (!leg || leg->from.patch != pose->patch) {
        return;
    }
    double gone = distance_from(world, &leg->from, pose->frame.p);
    if (gone + distance_from(world, pose, leg->to) < leg->length + JOINED) {
        leg->to = pose->frame.p;
        leg->length = gone;
    }
}

AzLegs az_body_trail_between(const AzBodyTrail *trail, int first_moment, int end_moment)
{
    int first = count_before(trail, first_moment);
    int end = count_before(trail, end_moment);
    return end > first ? (AzLegs){trail->legs.items + first, end - first} : (AzLegs){0};
}

void az_body_trail_release(AzBodyTrail *trail)
{
    AZ_RELEASE(trail->legs);
    AZ_RELEASE(trail->tracks);
}

static double distance_to_leg(const AzWorld *world, const AzPose *pose, const AzLeg *leg)
{
    return leg->from.patch == pose->patch ? distance_from(world, pose, leg->from.frame.p) : AZ_FAR;
}

// The leg that starts nearest to the pose, on the last occasion that the trail came by. AZ_NONE if
// it never has.
static int find_last_visit(AzLegs legs, const AzWorld *world, const AzPose *pose)
{
    int i = legs.count - 1;
    while (i >= 0 && distance_to_leg(world, pose, &legs.items[i]) < LEAVING_DISTANCE) {
        i--;
    }
    int nearest = AZ_NONE;
    double least = CLOSING_DISTANCE;
    for (; i >= 0; i--) {
        double distance = distance_to_leg(world, pose, &legs.items[i]);
        if (distance < least) {
            nearest = i;
            least = distance;
        } else if (nearest != AZ_NONE && distance > CLOSING_DISTANCE) {
            break;
        }
    }
    return nearest;
}

bool az_find_loop(AzLegs legs, const AzWorld *world, const AzPose *pose, AzTrailLoop *loop)
{
    int first = find_last_visit(legs, world, pose);
    if (first == AZ_NONE) {
        return false;
    }
    const AzLeg *start = &legs.items[first];
    const AzLeg *end = &legs.items[legs.count - 1];
    double k = az_world_curvature(world, pose->patch);
    AzVec2 closing = az_frame_offset_to(k, pose->frame, start->from.frame.p);
    *loop = (AzTrailLoop){
        .first_leg = first,
        .turn = az_frame_turn_to(k, pose->frame, start->from.frame),
        .growth = pose->size / start->from.size,
    };
    AzVec2 reckoned =
        az_add2(end->reckoned, az_add2(move_of(world, end), az_scale2(closing, 1 / pose->size)));
    return loop->turn.flipped || loop->turn.direction.x <= az_bearing(LEAST_TURN_DEGREES).x ||
           fabs(loop->growth - 1) >= LEAST_GROWTH ||
           az_length2(az_subtract2(reckoned, start->reckoned)) >= LEAST_GAP;
}
