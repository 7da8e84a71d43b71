#include "map/build/path.h"

#include "map/generate.h"

#define LONGEST_ROUTE 200

/// The arcs of a ring that are on the floor are looked for at this many bearings.
#define RING_BEARINGS 64

bool az_spend(AzLoader *loader, const cJSON *source, double work)
{
    loader->work_left -= work;
    if (loader->work_left < 0 && !loader->out_of_work) {
        loader->out_of_work = true;
        az_document_error(loader->document, source,
                          "the map's places and lines pass the limit of 2,000,000 steps; make them "
                          "shorter or fewer");
    }
    return !loader->out_of_work;
}

AzWalk az_pen_walk(AzLoader *loader, AzPose *pose, AzVec2 offset, AzTrail *trail)
{
    if (loader->work_left < 0) {
        return (AzWalk){.stopped = true};
    }
    const AzWorld *world = &loader->level->world;
    AzWalk walk = az_walk(
        world, pose, (AzWalkDesc){az_unit2(offset), az_length2(offset), 0, AZ_SIZE_LIMIT, trail});
    // A step is a patch of ordinary size. One with many faces takes longer to cross.
    loader->work_left -=
        (1 + walk.crossings) * (1 + world->patches.items[pose->patch].face_count / 100.0);
    return walk;
}

static bool meets_a_cone(const AzWorld *world, const AzTrail *trail)
{
    AZ_EACH (const AzTrack, track, *trail) {
        const AzSegment *link =
            track->crossed != AZ_NONE ? &world->faces.items[track->crossed].segment : NULL;
        double k = world->patches.items[track->patch].k;
        for (int end = 0; end < 2 && link; end++) {
            AzVec3 corner = end ? link->right : link->left;
            // Leaving a cone point, or ending at one, is not meeting it on the way.
            bool passes = az_distance(k, track->to, corner) < 1e-7 && track->travelled > 1e-6 &&
                          track->travelled < trail->items[trail->count - 1].travelled - 1e-6;
            if (passes &&
                az_corner_is_cone(az_corner(world, (AzSite){track->patch, corner}, NULL))) {
                return true;
            }
        }
    }
    return false;
}

// Moves as far as there is floor, and reports nothing.
static AzWalk stride(AzPen *pen, AzVec2 offset, AzTrail *trail)
{
    AzPose from = pen->at.pose;
    AzWalk walk = az_pen_walk(pen->loader, &pen->at.pose, offset, trail);
    pen->at.apex = NULL;
    if (pen->strides && walk.length > 0) {
        AZ_PUSH(*pen->strides, (AzStride){from, az_scale2(az_unit2(offset), walk.length)});
    }
    return walk;
}

static bool move(AzPen *pen, AzVec2 offset)
{
    AzDocument *document = pen->loader->document;
    AzTrail trail = {0};
    AzWalk walk = stride(pen, offset, &trail);
    bool good = az_spend(pen->loader, pen->source, 0);
    if (good && walk.length < az_length2(offset) - AZ_SNAP) {
        good = az_document_error(document, pen->source,
                                 "this leaves the floor after %.4g of its %.4g; shorten it",
                                 walk.length, az_length2(offset));
    }
    if (good && meets_a_cone(&pen->loader->level->world, &trail)) {
        good = az_document_error(
            document, pen->source,
            "this runs through a cone point, where no way is straight on; pass to one side of it");
    }
    AZ_RELEASE(trail);
    return good;
}

// At an apex, puts the pen in the wedge that holds the bearing, with its frame turned to match.
static void leave_apex(AzPen *pen, double bearing)
{
    const AzSpaceDraft *cone = pen->at.apex;
    if (!cone) {
        return;
    }
    double laps = floor(bearing / cone->apex_degrees);
    double within = bearing - laps * cone->apex_degrees;
    int wedge =
        (int)az_clamp(within / cone->apex_degrees * cone->patch_count, 0, cone->patch_count - 1);
    pen->at.pose = az_pose_make(cone->first_patch + wedge,
                                az_frame_turn(AZ_FRAME_ORIGIN, az_bearing(within - bearing)));
}

bool az_pen_go(AzPen *pen, double bearing, double distance)
{
    if (distance == 0) {
        return true;
    }
    bearing += distance < 0 ? 180 : 0;
    leave_apex(pen, bearing);
    return move(pen, az_scale2(az_bearing(bearing), fabs(distance)));
}

static bool find_way(AzPen *pen, const AzPlace *target, AzVec2 *offset)
{
    AzDocument *document = pen->loader->document;
    const AzWorld *world = &pen->loader->level->world;
    const AzSpaceDraft *cone = pen->at.apex;
    int wedge = cone ? target->pose.patch - cone->first_patch : AZ_NONE;
    if (cone && wedge >= 0 && wedge < cone->patch_count) {
        pen->at.pose = az_pose_make(target->pose.patch, AZ_FRAME_ORIGIN);
        *offset =
            az_point_to_offset(world->patches.items[target->pose.patch].k, target->pose.frame.p);
        return true;
    }
    AzRoute route = az_route(world, &pen->at.pose,
                             (AzSite){target->pose.patch, target->pose.frame.p}, LONGEST_ROUTE);
    *offset = route.offset;
    if (!az_spend(pen->loader, pen->source, route.effort)) {
        return false;
    }
    if (!route.found) {
        return az_document_error(
            document, pen->source,
            "no straight way to that place was found; go by a nearer one first");
    }
    return !route.tied || az_document_error(document, pen->source,
                                            "two ways to that place tie for shortest, at %.4g; "
                                            "give a bearing and a distance instead",
                                            az_length2(route.offset));
}

bool az_pen_go_to(AzPen *pen, const AzPlace *target)
{
    AzVec2 offset;
    if (!find_way(pen, target, &offset) || !move(pen, offset)) {
        return false;
    }
    pen->at.apex = target->apex;
    return true;
}

// Goes round a centre that lies at `inward`, by chords. Returns the share of the way that it got.
static double circle(AzPen *pen, AzVec2 inward, double degrees)
{
    const AzPose *pose = &pen->at.pose;
    double k = pen->loader->level->world.patches.items[pose->patch].k * pose->size * pose->size;
    double radius = az_length2(inward);
    double turn = degrees * AZ_PI / 180;
    double count = az_max(1, ceil(fabs(turn) / az_chord_angle(k, radius)));
    if (!az_spend(pen->loader, pen->source, count)) {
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
        if (stride(pen, az_scale2(direction, chord), NULL).length < chord - AZ_COINCIDENT) {
            return i / count;
        }
        towards = az_rotate2(direction, (AzVec2){-base.x, base.y});
    }
    // Chords enclose a little less than the arc, so they turn the frame a little less than it
    // would.
    AzVec2 exact = az_rotate2(az_unit2(inward), az_bearing(degrees * trig.c));
    pen->at.pose.frame = az_frame_turn(pose->frame, az_rotate2(towards, az_conjugate2(exact)));
    return 1;
}

bool az_pen_go_round(AzPen *pen, const AzPlace *centre, double degrees)
{
    AzVec2 inward;
    if (!find_way(pen, centre, &inward)) {
        return false;
    }
    if (az_length2(inward) < AZ_SNAP) {
        return az_document_error(
            pen->loader->document, pen->source,
            "this starts at the place that it goes round; move away from it first");
    }
    double share = circle(pen, inward, degrees);
    return az_spend(pen->loader, pen->source, 0) &&
           (share == 1 || az_document_error(pen->loader->document, pen->source,
                                            "this leaves the floor after about %.0f°; shorten it",
                                            share * degrees));
}

// Joins the end of a ring to its start, which a change of curvature may leave a little apart.
static bool close_ring(AzPen *pen, const AzPose *start, double radius)
{
    AzSite site = {start->patch, start->frame.p};
    AzRoute route = az_route(&pen->loader->level->world, &pen->at.pose, site, 0.05 + 0.05 * radius);
    if (route.found && az_length2(route.offset) > 1e-6) {
        stride(pen, route.offset, NULL);
    }
    return route.found ||
           az_document_error(
               pen->loader->document, pen->source,
               "this ring does not close, because it goes round a cone point or across a "
               "change of curvature; centre it on that point, or make it smaller");
}

// Puts the pen on the ring at a bearing from its centre. Returns the way back, or zero if there is
// no floor there.
static AzVec2 step_out(AzPen *pen, AzPlace centre, double radius, double bearing)
{
    AzPen spoke = {pen->loader, pen->source, .at = centre};
    AzVec2 outward = az_scale2(az_bearing(bearing), radius);
    leave_apex(&spoke, bearing);
    bool reached = !stride(&spoke, outward, NULL).stopped;
    pen->at = spoke.at;
    return az_scale2(outward, reached ? -1 : 0);
}

// Goes clockwise to the edge of the floor, but keeps the strides the other way round, so that the
// centre is on the left of them all.
static void circle_back(AzPen pen, AzVec2 inward, double degrees)
{
    AzStrides *strides = pen.strides;
    AzStrides back = {0};
    pen.strides = &back;
    circle(&pen, inward, -degrees);
    AZ_EACH (AzStride, part, back) {
        az_pen_walk(pen.loader, &part->from, part->offset, NULL);
        AZ_PUSH(*strides, (AzStride){part->from, az_scale2(part->offset, -1)});
    }
    AZ_RELEASE(back);
}

bool az_pen_ring(AzPen *pen, double radius)
{
    const AzWorld *world = &pen->loader->level->world;
    AzCorner corner = az_corner(world, (AzSite){pen->at.pose.patch, pen->at.pose.frame.p}, NULL);
    double degrees = corner.closed ? corner.degrees : 360;
    if (radius * pen->at.pose.size >= az_half_turn(world->patches.items[pen->at.pose.patch].k)) {
        return az_document_error(pen->loader->document, pen->source,
                                 "this ring is larger than its sphere; make it smaller");
    }
    AzPlace centre = pen->at;
    double reached = 0; // The bearing at which the last arc met the edge of the floor.
    for (int i = 0; i < RING_BEARINGS; i++) {
        double bearing = degrees * (i + 0.3) / RING_BEARINGS;
        AzVec2 inward = bearing > reached ? step_out(pen, centre, radius, bearing) : (AzVec2){0, 0};
        if (az_length2(inward) == 0) {
            continue;
        }
        AzPen start = *pen;
        double share = circle(pen, inward, degrees);
        if (share == 1) {
            return close_ring(pen, &start.at.pose, radius);
        }
        circle_back(start, inward, degrees);
        reached = bearing + share * degrees;
    }
    return az_spend(pen->loader, pen->source, 0) &&
           (reached > 0 || az_document_error(pen->loader->document, pen->source,
                                             "this ring lies off the floor; make it smaller"));
}
