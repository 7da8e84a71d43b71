#include "objects/types/cord.h"

#include "objects/types/cord_chart.h"
#include "objects/types/key.h"
#include "objects/types/sieve.h"

/// A leg that grows longer than this is divided.
#define LONGEST_LEG 0.5

/// A knot is taken up when the key comes this near to the one before it.
#define TAKE_UP 0.45

/// How far round the key is charted.
#define NEAR 0.9

/// A leg whose end would jump farther than this has swung round the world, and catches instead.
#define WIDEST_SWING 0.65

// Each of these six is less than the one before, and that margin is why backing up always works.

/// A carried key is held this far from cords,
#define CLEARANCE 0.09
/// and a leg is laid this far from them.
#define SPACING 0.06
/// A key that is this near to its own cord is on it.
#define ON_CORD 0.045
/// A key that is taken may cut a wall's corner by this much more than its carrier can,
#define TAKING_CUT 0.035
/// and any other leg by this much.
#define CORNER_CUT 0.01
/// A key that is backing up is held only this far from cords.
#define BACKING_CLEARANCE 0.005

/// To back up is to head along the last leg, within the angle whose cosine this is.
#define BACKING 0.7

/// A key is not held off this much of the end of its own cord, nor off its last two legs.
#define FREE_END 0.2

/// Taking or placing a key may draw out this much more than the cord's length. That is given back
/// at this share of the pace of a carrier who pulls on it.
#define STRETCH 0.45
#define RECOIL 0.1

/// A spool or a socket stands against a wall that is this near. Its tie ends just short of that.
#define AGAINST_WALL 0.3
#define TIE_GAP 1e-3

/// Lengths that differ by less than this are the same.
#define SAME 1e-6

/// A key that is this near to a socket's centre has been put there.
#define CENTRED 1e-3

static const AzVec2 ORIGIN = {0, 0};

/// A place that a key has come to, or would, and what is round it there.
typedef struct KeyPlace {
    AzStage *stage;
    AzObjectId key;
    AzPose pose;
    double carrier_radius;
    AzCordChart chart;
} KeyPlace;

/// The knot that the cord runs straight from to the key.
typedef struct Pivot {
    int index;
    AzKnot knot;
    AzChartPose seen;
} Pivot;

static double carrier_radius_of(const AzStage *stage, const AzObject *key)
{
    if (key->grip.carrier == AZ_NONE) {
        return 0;
    }
    return az_body_radius(az_stage_object(stage, key->grip.carrier)) / key->grip.size;
}

// Charts the place `ahead` of the key.
static void chart_place(KeyPlace *place, AzStage *stage, AzObjectId key, AzVec2 ahead,
                        double radius)
{
    const AzObject *object = az_stage_object(stage, key);
    place->stage = stage;
    place->key = key;
    place->pose = object->pose;
    place->carrier_radius = carrier_radius_of(stage, object);
    az_walk_by(&stage->level->world, &place->pose, ahead, AZ_BLOCKS_BODIES);
    az_chart_make(&place->chart, stage, &place->pose, radius);
}

// How much to chart round a key that has come by `offset`.
static double radius_after(AzVec2 offset)
{
    return az_max(NEAR, az_length2(offset) + 2 * CLEARANCE);
}

static Pivot pivot_at(const KeyPlace *place, int index)
{
    AzKnot knot = az_cord_of(place->stage, place->key).items[index];
    return (Pivot){index, knot, az_chart_find(&place->chart, &knot.pose)};
}

// How many of its own cord's legs a carried key is held off.
static int own_legs_in_the_way(AzCord cord)
{
    int legs = cord.count - 1;
    double free = 0;
    while (legs > 0 && (free < FREE_END || legs > cord.count - 3)) {
        free += az_length2(cord.items[--legs].leg);
    }
    return legs;
}

// Whether a line is a leg of another cord, or one of the key's own before `own_legs`.
static bool is_in_the_way(const KeyPlace *place, const AzChartLine *line, int own_legs)
{
    return line->key != AZ_NONE && (line->key != place->key || line->leg < own_legs);
}

/// A way may break its spacing from a leg if it comes no nearer than one of these ends is already.
typedef enum Exemption {
    EITHER_END,
    FAR_END,
    NEITHER_END
} Exemption;

/// The straight way from the key to a point, and how far it has to keep from cords.
typedef struct Way {
    AzVec2 end;
    int own_legs; ///< How many of the key's own legs count, from the first.
    double spacing;
    Exemption exemption;
} Way;

static bool clears_cords(const KeyPlace *place, Way way)
{
    AZ_EACH (const AzChartLine, line, place->chart) {
        if (!is_in_the_way(place, line, way.own_legs)) {
            continue;
        }
        double gap = az_chart_line_gap(line, way.end) + SAME;
        bool clear =
            gap >= way.spacing ||
            (way.exemption != NEITHER_END && gap >= az_chart_line_distance(line, way.end)) ||
            (way.exemption == EITHER_END && gap >= az_chart_line_distance(line, ORIGIN));
        if (!clear) {
            return false;
        }
    }
    return true;
}

/// How near the walls come to a straight way from the key.
typedef struct Room {
    double left, right, at_ends;
} Room;

static Room room_along(const KeyPlace *place, AzVec2 end)
{
    Room room = {AZ_FAR, AZ_FAR, AZ_FAR};
    AZ_EACH (const AzChartLine, line, place->chart) {
        if (line->key == AZ_NONE) {
            AzVec2 beside = az_chart_line_nearest(line, az_scale2(end, 0.5));
            double *side = az_cross2(end, beside) > 0 ? &room.left : &room.right;
            *side = az_min(*side, az_chart_line_gap(line, end));
            room.at_ends = az_min(room.at_ends, az_chart_line_distance(line, ORIGIN));
            room.at_ends = az_min(room.at_ends, az_chart_line_distance(line, end));
        }
    }
    return room;
}

// Whether the carrier fits but for `cut`, or as well as it does at an end.
static bool has_room(const KeyPlace *place, Room room, double cut)
{
    double needed =
        az_min(az_max(place->carrier_radius - cut, place->carrier_radius / 2), room.at_ends);
    return az_min(room.left, room.right) + SAME >= needed;
}

// The earliest knot near the key from which a straight leg is clear, or else the last.
static Pivot find_pivot(const KeyPlace *place)
{
    int last = az_cord_of(place->stage, place->key).count - 1;
    Pivot best = pivot_at(place, last);
    bool from_socket = best.knot.placer_radius > 0;
    double take_up = TAKE_UP;
    for (int i = last - 1; i >= AZ_SPOOL; i--) {
        Pivot pivot = pivot_at(place, i);
        AzChartPose seen = pivot.seen;
        bool near = i == last - 1
                        ? az_length2(az_subtract2(seen.back, pivot.knot.leg)) <= WIDEST_SWING
                        : az_length2(seen.back) < take_up;
        if (!seen.found || !near) {
            break;
        }
        Room room = room_along(place, seen.at);
        if (has_room(place, room, from_socket ? TAKING_CUT : CORNER_CUT) &&
            clears_cords(place, (Way){.end = seen.at, .own_legs = i - 1, .spacing = SPACING})) {
            best = pivot;
        }
        // On its way into a socket a cord may run nearer to a wall than anybody can walk.
        take_up = from_socket && room.at_ends < place->carrier_radius - TAKING_CUT ? NEAR : TAKE_UP;
    }
    return best;
}

// Slides the pivot back along the cord for as long as the key is on that. This moves no leg
// sideways, so it needs no room, and reels in a cord that has caught.
static Pivot slide_back(const KeyPlace *place, Pivot pivot)
{
    while (pivot.index > AZ_SPOOL && pivot.seen.found) {
        Pivot before = pivot_at(place, pivot.index - 1);
        AzVec2 along = az_unit2(before.knot.leg);
        double length = az_length2(before.knot.leg);
        double foot = length + az_dot2(pivot.seen.back, along);
        double aside = az_cross2(along, pivot.seen.back);
        if (fabs(aside) >= ON_CORD) {
            break;
        }
        double half_chord = sqrt(ON_CORD * ON_CORD - aside * aside);
        double kept = foot - half_chord;
        if (kept >= length - SAME || foot + half_chord < 0) {
            break;
        }
        if (kept > SAME) {
            before.index++;
            az_walk_by(&place->stage->level->world, &before.knot.pose, az_scale2(along, kept), 0);
            before.seen = az_chart_find(&place->chart, &before.knot.pose);
        }
        Way way = {
            .end = before.seen.at, .own_legs = pivot.index - 2, .spacing = BACKING_CLEARANCE};
        if (!before.seen.found || az_length2(way.end) > SPACING || !clears_cords(place, way)) {
            break;
        }
        pivot = before;
        if (kept > SAME) {
            AzKnot cut = az_cord_of(place->stage, place->key).items[pivot.index - 1];
            cut.leg = az_scale2(along, kept);
            az_cord_replace(place->stage, place->key, pivot.index - 1, &cut, 1);
            break;
        }
    }
    return pivot;
}

// Turns the key, and its grip, to be a knot's frame as carried straight to it.
static void align(AzObject *key, AzChartPose knot)
{
    if (az_length2(knot.at) < SAME) {
        return;
    }
    AzVec2 onward = az_unit2(az_scale2(knot.at, -1));
    AzVec2 from_knot = az_unit2(knot.back);
    AzTurn turn = {az_rotate2(onward, knot.flipped ? from_knot : az_conjugate2(from_knot)),
                   knot.flipped};
    AzTurn *grip = &key->grip.turn;
    key->pose.frame = az_frame_orient(key->pose.frame, turn);
    key->moved = az_turn_into(turn, key->moved);
    grip->direction = az_unit2(az_turn_out_of(*grip, turn.direction));
    grip->flipped ^= turn.flipped;
}

// Replaces the cord from the pivot on with equal legs that go straight by `way` to the key.
static void lay(AzStage *stage, AzObjectId key, const Pivot *pivot, AzVec2 way)
{
    int legs = (int)az_max(1, ceil(az_length2(way) / LONGEST_LEG));
    AzKnot knots[] = {{.pose = pivot->knot.pose, .leg = az_scale2(way, 1.0 / legs)},
                      {.pose = az_stage_object(stage, key)->pose}};
    for (int i = 0; i < legs; i++) {
        if (i > 0) {
            az_walk_by(&stage->level->world, &knots[0].pose, knots[0].leg, 0);
        }
        az_cord_replace(stage, key, pivot->index + i, knots, AZ_COUNT(knots));
    }
}

void az_cord_follow(AzStage *stage, AzObjectId key, AzVec2 offset)
{
    AzCord cord = az_cord_of(stage, key);
    AzObject *object = az_stage_object(stage, key);
    if (cord.count == 0) {
        return;
    }
    const AzKnot *end = &cord.items[cord.count - 1];
    if (end->placer_radius == 0 && end->pose.patch == object->pose.patch &&
        az_equal(end->pose.frame.p, object->pose.frame.p)) {
        return;
    }
    KeyPlace place;
    chart_place(&place, stage, key, ORIGIN, radius_after(offset));
    Pivot pivot = slide_back(&place, find_pivot(&place));
    if (pivot.seen.found) {
        align(object, pivot.seen);
        offset = pivot.seen.back;
    }
    lay(stage, key, &pivot, offset);
}

// The way from the key to the wall that it stands against, or no way.
static AzVec2 find_tie(const KeyPlace *place)
{
    const AzWorld *world = &place->stage->level->world;
    AzVec2 nearest = {AZ_FAR, 0};
    AZ_EACH (const AzChartLine, line, place->chart) {
        if (line->takes_ties && az_chart_line_distance(line, ORIGIN) < az_length2(nearest)) {
            nearest = az_chart_line_nearest(line, ORIGIN);
        }
    }
    if (az_length2(nearest) > AGAINST_WALL) {
        return ORIGIN;
    }
    // The chart's lengths are only close to right.
    AzPose pose = place->pose;
    AzWalk walk = az_walk_by(world, &pose, az_scale2(az_unit2(nearest), AGAINST_WALL),
                             AZ_BLOCKS_BODIES | AZ_BLOCKS_KEYS);
    return az_scale2(az_unit2(nearest), az_max(0, walk.length - TIE_GAP));
}

void az_cord_start(AzStage *stage, AzObjectId key)
{
    if (az_key(az_stage_object(stage, key))->cord == 0) {
        return;
    }
    KeyPlace place;
    chart_place(&place, stage, key, ORIGIN, AGAINST_WALL);
    AzVec2 tie = find_tie(&place);
    AzKnot knots[] = {{.pose = place.pose, .leg = az_scale2(tie, -1)}, {.pose = place.pose}};
    az_walk_by(&stage->level->world, &knots[0].pose, tie, 0);
    az_cord_replace(stage, key, 0, knots, AZ_COUNT(knots));
}

void az_cord_place(AzStage *stage, AzObjectId key)
{
    int last = az_cord_of(stage, key).count - 1;
    if (last <= AZ_SPOOL) {
        return; // It has no cord, or has never left its spool.
    }
    KeyPlace place;
    chart_place(&place, stage, key, ORIGIN, AGAINST_WALL);
    AzKnot end = {
        .pose = place.pose, .leg = find_tie(&place), .placer_radius = place.carrier_radius};
    az_cord_replace(stage, key, last, &end, 1);
}

// Whether the key may come at once from the end of its cord, which then runs from the pivot.
static bool may_jump(const KeyPlace *place, const Pivot *pivot, Exemption exemption)
{
    AzCord cord = az_cord_of(place->stage, place->key);
    AzChartPose start = pivot_at(place, cord.count - 1).seen;
    double longest = az_max(az_key(az_stage_object(place->stage, place->key))->cord + STRETCH,
                            az_cord_length(cord, cord.count - 1));
    return start.found &&
           az_cord_length(cord, pivot->index) + az_length2(pivot->seen.back) <= longest + SAME &&
           clears_cords(place, (Way){.end = start.at,
                                     .own_legs = pivot->index - 1,
                                     .spacing = SPACING,
                                     .exemption = exemption});
}

// Whether the taker could follow the cord back. It is not drawn round a wall's corner or through a
// socket in a wall, unless by a slit, where there is no other way. Nor is it left hooked on a cord.
static bool could_retrace(const KeyPlace *place, const Pivot *pivot)
{
    AzCord cord = az_cord_of(place->stage, place->key);
    Room room = room_along(place, pivot->seen.at);
    if (pivot->index > AZ_SPOOL) {
        room.at_ends = az_max(room.at_ends, cord.items[cord.count - 1].placer_radius);
    }
    if (!has_room(place, room, TAKING_CUT) && room.left + room.right >= 2 * place->carrier_radius) {
        return false;
    }
    bool bends_where_it_lay = pivot->index > AZ_SPOOL && pivot->index == cord.count - 1;
    return !bends_where_it_lay || clears_cords(place, (Way){.end = pivot->seen.at,
                                                            .own_legs = own_legs_in_the_way(cord),
                                                            .spacing = ON_CORD,
                                                            .exemption = NEITHER_END});
}

bool az_cord_may_take(AzStage *stage, AzObjectId key, AzVec2 offset, double carrier_radius)
{
    if (az_cord_of(stage, key).count == 0) {
        return true;
    }
    KeyPlace place;
    chart_place(&place, stage, key, offset, radius_after(offset));
    place.carrier_radius = carrier_radius;
    Pivot pivot = find_pivot(&place);
    return may_jump(&place, &pivot, FAR_END) && could_retrace(&place, &pivot);
}

bool az_cord_may_place(AzStage *stage, AzObjectId key, AzVec2 offset)
{
    AzCord cord = az_cord_of(stage, key);
    if (cord.count == 0 ||
        (cord.items[cord.count - 1].placer_radius > 0 && az_length2(offset) < CENTRED)) {
        return true;
    }
    KeyPlace place;
    chart_place(&place, stage, key, offset, radius_after(offset));
    Pivot pivot = find_pivot(&place);
    Way tie = {.end = find_tie(&place), .own_legs = pivot.index, .spacing = BACKING_CLEARANCE};
    return may_jump(&place, &pivot, EITHER_END) && clears_cords(&place, tie);
}

// The chart cuts a leg into pieces, whose ends would feel like corners.
static bool is_nearest_piece(const AzCordChart *chart, const AzChartLine *line)
{
    AzVec2 nearest = az_chart_line_nearest(line, ORIGIN);
    AZ_EACH (const AzChartLine, other, *chart) {
        if (other->key == line->key && other->leg == line->leg) {
            AzVec2 rival = az_chart_line_nearest(other, ORIGIN);
            if (az_dot2(rival, nearest) > 0 && az_length2(rival) < az_length2(nearest)) {
                return false;
            }
        }
    }
    return true;
}

// A vector of the key's in its carrier's frame and units.
static AzVec2 for_carrier(const AzGrip *grip, AzVec2 vector)
{
    return az_scale2(az_turn_out_of(grip->turn, vector), grip->size);
}

// Lets the key go no farther than `gap` in a direction. One that is too far already is not pushed
// back, since that would be a jump, and might be into a wall.
static void hold(const KeyPlace *place, AzObjectId walker, AzVec2 direction, double gap)
{
    const AzGrip *grip = &az_stage_object(place->stage, place->key)->grip;
    AZ_PUSH(place->stage->physics.restraints,
            (AzRestraint){.body = walker,
                          .normal = az_unit2(for_carrier(grip, direction)),
                          .gap = az_max(0, gap) * grip->size});
}

// Returns the step to take. One that backs up into a cord goes straight along the last leg.
static AzVec2 hold_off_cords(const KeyPlace *place, AzObjectId walker, AzVec2 step, AzVec2 last_leg)
{
    int own_legs = own_legs_in_the_way(az_cord_of(place->stage, place->key));
    AzVec2 back = az_unit2(az_scale2(last_leg, -1));
    double pace = az_length2(step);
    bool backing = az_length2(last_leg) > SAME && az_dot2(step, back) > BACKING * pace;
    bool obstructed = false;
    AZ_EACH (const AzChartLine, line, place->chart) {
        AzVec2 nearest = az_chart_line_nearest(line, ORIGIN);
        double distance = az_length2(nearest);
        if (is_in_the_way(place, line, own_legs) && is_nearest_piece(&place->chart, line)) {
            hold(place, walker, nearest, distance - (backing ? BACKING_CLEARANCE : CLEARANCE));
            obstructed |= az_dot2(step, az_unit2(nearest)) > az_max(0, distance - CLEARANCE);
        }
    }
    if (backing && obstructed) {
        return az_scale2(back, az_min(az_dot2(step, back), az_length2(last_leg)));
    }
    return step;
}

// Returns the step to take. At the cord's end the key swings round the last knot.
static AzVec2 hold_to_length(const KeyPlace *place, AzObjectId walker, AzVec2 step, AzVec2 last_leg)
{
    AzCord cord = az_cord_of(place->stage, place->key);
    double pace = az_length2(step);
    double slack = az_key(az_stage_object(place->stage, place->key))->cord -
                   az_cord_length(cord, cord.count - 1);
    double radius = az_max(0, az_length2(last_leg) + az_max(slack, -RECOIL * pace));
    hold(place, walker, last_leg, slack);

    AzVec2 reached = az_add2(last_leg, step);
    if (az_length2(reached) <= radius) {
        return step;
    }
    AzVec2 swing = az_subtract2(az_scale2(az_unit2(reached), radius), last_leg);
    return az_scale2(az_unit2(swing), az_min(az_length2(swing), pace));
}

void az_cord_restrain(AzStage *stage, AzObjectId key, AzObjectId walker)
{
    AzCord cord = az_cord_of(stage, key);
    if (cord.count == 0) {
        return;
    }
    const AzGrip *grip = &az_stage_object(stage, key)->grip;
    AzVec2 *velocity = &az_stage_object(stage, walker)->velocity;
    AzVec2 wanted = az_scale2(az_turn_into(grip->turn, *velocity), AZ_TICK_SECONDS / grip->size);
    AzVec2 last_leg = cord.count - 1 > AZ_SPOOL ? cord.items[cord.count - 2].leg : ORIGIN;
    KeyPlace place;
    chart_place(&place, stage, key, ORIGIN, 2 * CLEARANCE + az_length2(wanted));
    AzVec2 step = hold_off_cords(&place, walker, wanted, last_leg);
    step = hold_to_length(&place, walker, step, last_leg);
    if (step.x != wanted.x || step.y != wanted.y) {
        *velocity = az_scale2(for_carrier(grip, step), AZ_TICKS_PER_SECOND);
    }
}

double az_cord_left(const AzStage *stage, AzObjectId key)
{
    AzCord cord = az_cord_of(stage, key);
    double whole = az_key(az_stage_object(stage, key))->cord;
    return az_clamp(1 - az_cord_length(cord, cord.count - 1) / whole, 0, 1);
}
