#include "map/build/turtle.h"

#include "map/build/chords.h"

#define LONGEST_ROUTE 200

/// The arcs of a ring that are on the floor are looked for at this many bearings.
#define RING_BEARINGS 64

/// A crossing this near to a cone point goes through it, unless it is within AT_AN_END of the
/// walk's start or end.
#define THROUGH_A_POINT 1e-7
#define AT_AN_END 1e-6

/// Each this many faces in a patch count as one more step of walking.
#define FACES_PER_STEP 100.0

AzWalk az_draft_walk(AzDraft *draft, AzPose *pose, AzVec2 offset, AzTrail *trail)
{
    if (draft->work_left < 0) {
        return (AzWalk){.stopped = true};
    }
    const AzWorld *world = draft->world;
    AzWalk walk = az_walk(world, pose,
                          (AzWalkDesc){.direction = az_unit2(offset),
                                       .length = az_length2(offset),
                                       .size_limit = AZ_SIZE_LIMIT,
                                       .trail = trail});
    draft->work_left -= (1 + walk.crossings) *
                        (1 + az_world_patch(world, pose->patch)->face_count / FACES_PER_STEP);
    return walk;
}

static bool meets_a_cone(const AzWorld *world, const AzTrail *trail)
{
    AZ_EACH (const AzTrack, track, *trail) {
        const AzSegment *link =
            track->crossed != AZ_NONE ? &az_world_face(world, track->crossed)->segment : NULL;
        double k = az_world_curvature(world, track->patch);
        for (int end = 0; end < 2 && link; end++) {
            AzVec3 corner = end ? link->right : link->left;
            // Leaving a cone point, or ending at one, is not meeting it on the way.
            bool passes = az_distance(k, track->to, corner) < THROUGH_A_POINT &&
                          track->travelled > AT_AN_END &&
                          track->travelled < trail->items[trail->count - 1].travelled - AT_AN_END;
            if (passes &&
                az_corner_is_cone(az_corner(world, (AzSite){track->patch, corner}, NULL))) {
                return true;
            }
        }
    }
    return false;
}

// Moves as far as there is floor, and reports nothing.
static AzWalk advance(AzTurtle *turtle, AzVec2 offset, AzTrail *trail)
{
    AzPose from = turtle->at.pose;
    AzWalk walk = az_draft_walk(turtle->draft, &turtle->at.pose, offset, trail);
    turtle->at.apex = NULL;
    if (turtle->moves && walk.length > 0) {
        AZ_PUSH(*turtle->moves, (AzMove){from, az_scale2(az_unit2(offset), walk.length)});
    }
    return walk;
}

static bool go_checked(AzTurtle *turtle, AzVec2 offset)
{
    AzDocument *document = turtle->draft->document;
    AzTrail trail = {0};
    AzWalk walk = advance(turtle, offset, &trail);
    bool good = az_check_work(turtle->draft, turtle->source);
    if (good && walk.length < az_length2(offset) - AZ_SNAP) {
        good = az_document_error(document, turtle->source,
                                 "this leaves the floor after %.4g of its %.4g; shorten it",
                                 walk.length, az_length2(offset));
    }
    if (good && meets_a_cone(turtle->draft->world, &trail)) {
        good = az_document_error(
            document, turtle->source,
            "this runs through a cone point, where no way is straight on; pass to one side of it");
    }
    AZ_RELEASE(trail);
    return good;
}

// At an apex, puts the turtle in the wedge that holds the bearing, with its frame turned to match.
static void leave_apex(AzTurtle *turtle, double bearing)
{
    const AzSpaceDraft *cone = turtle->at.apex;
    if (!cone) {
        return;
    }
    double laps = floor(bearing / cone->apex_degrees);
    double within = bearing - laps * cone->apex_degrees;
    int wedge =
        (int)az_clamp(within / cone->apex_degrees * cone->patch_count, 0, cone->patch_count - 1);
    turtle->at.pose = az_pose_make(cone->first_patch + wedge,
                                   az_frame_turn(AZ_FRAME_ORIGIN, az_bearing(within - bearing)));
}

bool az_turtle_go(AzTurtle *turtle, double bearing, double distance)
{
    if (distance == 0) {
        return true;
    }
    if (distance < 0) {
        bearing += 180;
    }
    leave_apex(turtle, bearing);
    return go_checked(turtle, az_scale2(az_bearing(bearing), fabs(distance)));
}

static bool find_way(AzTurtle *turtle, const AzPlace *target, AzVec2 *offset)
{
    AzDocument *document = turtle->draft->document;
    const AzWorld *world = turtle->draft->world;
    const AzSpaceDraft *cone = turtle->at.apex;
    int wedge = cone ? target->pose.patch - cone->first_patch : AZ_NONE;
    if (cone && wedge >= 0 && wedge < cone->patch_count) {
        turtle->at.pose = az_pose_make(target->pose.patch, AZ_FRAME_ORIGIN);
        *offset =
            az_point_to_offset(az_world_curvature(world, target->pose.patch), target->pose.frame.p);
        return true;
    }
    AzRoute route = az_route(world, &turtle->at.pose,
                             (AzSite){target->pose.patch, target->pose.frame.p}, LONGEST_ROUTE);
    *offset = route.offset;
    if (!az_spend_work(turtle->draft, turtle->source, route.effort)) {
        return false;
    }
    if (!route.found) {
        return az_document_error(
            document, turtle->source,
            "no straight way to that place was found; go by a nearer one first");
    }
    return !route.tied || az_document_error(document, turtle->source,
                                            "two ways to that place tie for shortest, at %.4g; "
                                            "give a bearing and a distance instead",
                                            az_length2(route.offset));
}

bool az_turtle_go_to(AzTurtle *turtle, const AzPlace *target)
{
    AzVec2 offset;
    if (!find_way(turtle, target, &offset) || !go_checked(turtle, offset)) {
        return false;
    }
    turtle->at.apex = target->apex;
    return true;
}

// Goes round a centre that lies at `inward`, by chords. Returns the share of the way that it got.
static double circle(AzTurtle *turtle, AzVec2 inward, double degrees)
{
    const AzPose *pose = &turtle->at.pose;
    double k = az_world_curvature(turtle->draft->world, pose->patch) * pose->size * pose->size;
    double radius = az_length2(inward);
    double turn = degrees * AZ_PI / 180;
    double count = az_max(1, ceil(fabs(turn) / az_chord_angle(k, radius)));
    if (!az_spend_work(turtle->draft, turtle->source, count)) {
        return 0;
    }
    // The centre and a chord make an isosceles triangle, with this angle at its base.
    AzTrig trig = az_trig(k, radius);
    double half = turn / count / 2;
    double chord = 2 * az_arc_sine(k, trig.s * fabs(sin(half)));
    AzVec2 base = az_unit2((AzVec2){trig.c * fabs(sin(half)), copysign(cos(half), turn)});
    AzVec2 towards = az_unit2(inward);
    for (int i = 0; i < (int)count; i++) {
        AzVec2 direction = az_rotate2(towards, az_conjugate2(base));
        if (advance(turtle, az_scale2(direction, chord), NULL).length < chord - AZ_COINCIDENT) {
            return i / count;
        }
        towards = az_rotate2(direction, (AzVec2){-base.x, base.y});
    }
    // Chords enclose less than the arc, and so turn the frame too little. This corrects it.
    AzVec2 exact = az_rotate2(az_unit2(inward), az_bearing(degrees * trig.c));
    turtle->at.pose.frame = az_frame_turn(pose->frame, az_rotate2(towards, az_conjugate2(exact)));
    return 1;
}

bool az_turtle_go_round(AzTurtle *turtle, const AzPlace *centre, double degrees)
{
    AzVec2 inward;
    if (!find_way(turtle, centre, &inward)) {
        return false;
    }
    if (az_length2(inward) < AZ_SNAP) {
        return az_document_error(
            turtle->draft->document, turtle->source,
            "this starts at the place that it goes round; move away from it first");
    }
    double share = circle(turtle, inward, degrees);
    return az_check_work(turtle->draft, turtle->source) &&
           (share == 1 || az_document_error(turtle->draft->document, turtle->source,
                                            "this leaves the floor after about %.0f°; shorten it",
                                            share * degrees));
}

// Joins the end of a ring to its start, which a change of curvature may leave a little apart.
static bool close_ring(AzTurtle *turtle, const AzPose *start, double radius)
{
    AzSite site = {start->patch, start->frame.p};
    AzRoute route = az_route(turtle->draft->world, &turtle->at.pose, site, 0.05 + 0.05 * radius);
    if (route.found && az_length2(route.offset) > AT_AN_END) {
        advance(turtle, route.offset, NULL);
    }
    return route.found ||
           az_document_error(
               turtle->draft->document, turtle->source,
               "this ring does not close, because it goes round a cone point or across a "
               "change of curvature; centre it on that point, or make it smaller");
}

// Puts the turtle on the ring at a bearing from its centre. Returns the way back, or zero if there
// is no floor there.
static AzVec2 step_out(AzTurtle *turtle, AzPlace centre, double radius, double bearing)
{
    AzTurtle spoke = {.draft = turtle->draft, .source = turtle->source, .at = centre};
    AzVec2 outward = az_scale2(az_bearing(bearing), radius);
    leave_apex(&spoke, bearing);
    bool reached = !advance(&spoke, outward, NULL).stopped;
    turtle->at = spoke.at;
    return reached ? az_scale2(outward, -1) : (AzVec2){0, 0};
}

// Goes clockwise to the edge of the floor, but keeps the moves the other way round, so that the
// centre is on the left of them all.
static void circle_back(AzTurtle turtle, AzVec2 inward, double degrees)
{
    AzMoves *moves = turtle.moves;
    AzMoves back = {0};
    turtle.moves = &back;
    circle(&turtle, inward, -degrees);
    AZ_EACH (AzMove, part, back) {
        az_draft_walk(turtle.draft, &part->from, part->offset, NULL);
        AZ_PUSH(*moves, (AzMove){part->from, az_scale2(part->offset, -1)});
    }
    AZ_RELEASE(back);
}

bool az_turtle_ring(AzTurtle *turtle, double radius)
{
    const AzWorld *world = turtle->draft->world;
    AzCorner corner =
        az_corner(world, (AzSite){turtle->at.pose.patch, turtle->at.pose.frame.p}, NULL);
    double degrees = corner.closed ? corner.degrees : 360;
    if (radius * turtle->at.pose.size >=
        az_half_turn(az_world_curvature(world, turtle->at.pose.patch))) {
        return az_document_error(turtle->draft->document, turtle->source,
                                 "this ring is larger than its sphere; make it smaller");
    }
    AzPlace centre = turtle->at;
    double reached = 0; // The bearing at which the last arc met the edge of the floor.
    for (int i = 0; i < RING_BEARINGS; i++) {
        double bearing = degrees * (i + 0.3) / RING_BEARINGS;
        AzVec2 inward =
            bearing > reached ? step_out(turtle, centre, radius, bearing) : (AzVec2){0, 0};
        if (az_length2(inward) == 0) {
            continue;
        }
        AzTurtle start = *turtle;
        double share = circle(turtle, inward, degrees);
        if (share == 1) {
            return close_ring(turtle, &start.at.pose, radius);
        }
        circle_back(start, inward, degrees);
        reached = bearing + share * degrees;
    }
    return az_check_work(turtle->draft, turtle->source) &&
           (reached > 0 || az_document_error(turtle->draft->document, turtle->source,
                                             "this ring lies off the floor; make it smaller"));
}
