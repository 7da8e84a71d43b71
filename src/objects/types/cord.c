#include "objects/types/cord.h"

#include "objects/types/key.h"

/// A knot is laid when the last leg grows to twice this, and taken up when the key comes nearer
/// than TAKE_UP to the knot before it.
#define LEG 0.25
#define TAKE_UP 0.45

/// How far round the key knots are looked for.
#define NEAR 0.9

/// The key keeps this far from every cord, but for the last legs of its own.
#define CLEARANCE 0.09
#define FREE_LEGS 3

#define HALF_WIDTH 0.035

/// Some of the state's knots.
typedef struct Chain {
    int first, count;
} Chain;

static Chain chain_of(const AzStage *stage, int key)
{
    const AzKnot *knots = stage->state.knots.items;
    Chain chain = {0, 0};
    while (chain.first < stage->state.knots.count && knots[chain.first].key < key) {
        chain.first++;
    }
    while (chain.first + chain.count < stage->state.knots.count &&
           knots[chain.first + chain.count].key == key) {
        chain.count++;
    }
    return chain;
}

static AzKnot *knot_from_end(const AzStage *stage, Chain chain, int back)
{
    return &stage->state.knots.items[chain.first + chain.count - 1 - back];
}

static double length_of(const AzStage *stage, Chain chain)
{
    double length = 0;
    for (int i = 0; i < chain.count; i++) {
        length += az_length2(knot_from_end(stage, chain, i)->leg);
    }
    return length;
}

/// A knot as seen from a pose nearby, in that one's frame and units.
typedef struct Bearing {
    bool found;
    AzVec2 at, end; ///< Of the knot, and of its leg.
    AzVec2 back;    ///< The way to the pose, in the knot's frame.
    bool flipped;
} Bearing;

// Looks in the last spread. Of several ways round a cone point, it takes the nearest.
static Bearing bearing_of(const AzStage *stage, const AzKnot *knot)
{
    const AzWorld *world = &stage->level->world;
    double k = world->patches.items[knot->pose.patch].k;
    const AzFrame *frame = &knot->pose.frame;
    Bearing best = {0};
    AZ_EACH (const AzSector, sector, stage->spread.sectors) {
        if (sector->patch != knot->pose.patch) {
            continue;
        }
        AzVec2 at = az_scale2(az_frame_offset_to(k, sector->frame, frame->p), 1 / sector->size);
        if (az_length2(at) < (best.found ? az_length2(best.at) : NEAR) &&
            az_sector_admits(sector, world, frame->p, 1e-5)) {
            AzVec3 end = az_frame_move(k, *frame, az_scale2(knot->leg, knot->pose.size)).p;
            best = (Bearing){
                true, at, az_scale2(az_frame_offset_to(k, sector->frame, end), 1 / sector->size),
                az_scale2(az_frame_offset_to(k, *frame, sector->frame.p), 1 / knot->pose.size),
                az_frame_is_mirrored(*frame) != az_frame_is_mirrored(sector->frame)};
        }
    }
    return best;
}

static void look_from(AzStage *stage, const AzPose *pose)
{
    az_spread(&stage->spread, &stage->level->world, pose, NEAR, AZ_BLOCKS_BODIES);
}

static void add_knot(AzStage *stage, Chain *chain, int key, AzPose pose)
{
    AZ_INSERT(stage->state.knots, chain->first + chain->count, ((AzKnot){key, pose, {0, 0}}));
    chain->count++;
}

// Lays a knot at the end of the last leg.
static void tie(AzStage *stage, Chain *chain)
{
    const AzKnot *last = knot_from_end(stage, *chain, 0);
    AzPose pose = last->pose;
    az_walk_by(&stage->level->world, &pose, last->leg, 0);
    add_knot(stage, chain, last->key, pose);
}

void az_cord_start(AzStage *stage, int key)
{
    Chain chain = chain_of(stage, key);
    add_knot(stage, &chain, key, az_stage_object(stage, key)->pose);
}

// Turns the key, and its grip, to be the knot's frame as carried along the leg.
static void align(AzStage *stage, int id, Bearing bearing)
{
    if (az_length2(bearing.at) < 1e-6) {
        return;
    }
    AzVec2 onward = az_unit2(az_scale2(bearing.at, -1));
    AzVec2 from_knot = az_unit2(bearing.back);
    AzTurn turn = {az_rotate2(onward, bearing.flipped ? from_knot : az_conjugate2(from_knot)),
                   bearing.flipped};
    AzObject *key = az_stage_object(stage, id);
    AzTurn *grip = &key->grip.turn;
    key->pose.frame = az_frame_orient(key->pose.frame, turn);
    key->moved = az_turn_into(turn, key->moved);
    grip->direction = az_unit2(az_rotate2(
        grip->direction, grip->flipped ? az_conjugate2(turn.direction) : turn.direction));
    grip->flipped ^= turn.flipped;
}

void az_cord_follow(AzStage *stage, int key)
{
    Chain chain = chain_of(stage, key);
    const AzObject *object = az_stage_object(stage, key);
    look_from(stage, &object->pose);
    Bearing last = bearing_of(stage, knot_from_end(stage, chain, 0));
    // A leg that jumps has swung past a corner or a cone point. The cord catches there instead.
    AzVec2 swing = az_add2(last.back, az_scale2(knot_from_end(stage, chain, 0)->leg, -1));
    if (!last.found || az_length2(swing) > NEAR - LEG) {
        tie(stage, &chain);
        last = bearing_of(stage, knot_from_end(stage, chain, 0));
    }
    if (!last.found) {
        add_knot(stage, &chain, key, object->pose);
        return;
    }
    while (chain.count > 1) {
        Bearing before = bearing_of(stage, knot_from_end(stage, chain, 1));
        double both = az_length2(knot_from_end(stage, chain, 1)->leg) + az_length2(last.at);
        if (!before.found || az_length2(before.at) >= az_min(TAKE_UP, both - 1e-3)) {
            break;
        }
        AZ_ERASE(stage->state.knots, chain.first + chain.count - 1, 1);
        chain.count--;
        last = before;
    }
    align(stage, key, last);
    AzVec2 leg = last.back;
    if (az_length2(leg) > 2 * LEG) {
        knot_from_end(stage, chain, 0)->leg = az_scale2(leg, 0.5);
        tie(stage, &chain);
        leg = az_scale2(leg, 0.5);
    }
    knot_from_end(stage, chain, 0)->leg = leg;
}

// Whether the key has to keep clear of a knot's leg.
static bool is_in_its_way(Chain own, int index)
{
    return index < own.first + (int)az_max(0, own.count - FREE_LEGS) ||
           index >= own.first + own.count;
}

static AzVec2 nearest_on_leg(Bearing bearing)
{
    AzVec2 along = az_add2(bearing.end, az_scale2(bearing.at, -1));
    double share = az_clamp(-az_dot2(bearing.at, along) / (az_dot2(along, along) + 1e-30), 0, 1);
    return az_add2(bearing.at, az_scale2(along, share));
}

void az_cord_restrain(AzStage *stage, int key)
{
    const AzObject *object = az_stage_object(stage, key);
    int carrier = object->grip.carrier;
    Chain own = chain_of(stage, key);
    look_from(stage, &az_stage_object(stage, carrier)->pose);
    for (int i = 0; i < stage->state.knots.count; i++) {
        Bearing bearing = bearing_of(stage, &stage->state.knots.items[i]);
        AzVec2 nearest = nearest_on_leg(bearing);
        if (bearing.found && is_in_its_way(own, i)) {
            // One that is too near already is not pushed off, since that might be into a wall.
            AZ_PUSH(stage->physics.restraints,
                    (AzRestraint){carrier, az_unit2(nearest),
                                  az_max(0, az_length2(nearest) - CLEARANCE)});
        } else if (bearing.found && i == own.first + own.count - 1) {
            double slack = (az_key_traits(object).cord - length_of(stage, own)) * object->grip.size;
            AZ_PUSH(stage->physics.restraints,
                    (AzRestraint){carrier, az_unit2(az_scale2(bearing.at, -1)), slack});
        }
    }
}

bool az_cord_allows(AzStage *stage, int key, const AzPose *from, AzVec2 offset)
{
    Chain own = chain_of(stage, key);
    if (own.count == 0) {
        return true;
    }
    if (length_of(stage, own) + az_length2(offset) >
        az_key_traits(az_stage_object(stage, key)).cord + NEAR / 2) {
        return az_stage_object(stage, key)->grip.carrier == AZ_NONE;
    }
    look_from(stage, from);
    for (int i = 0; i < stage->state.knots.count; i++) {
        Bearing leg = bearing_of(stage, &stage->state.knots.items[i]);
        AzVec2 along = az_add2(leg.end, az_scale2(leg.at, -1));
        if (leg.found && is_in_its_way(own, i) &&
            az_cross2(offset, leg.at) * az_cross2(offset, leg.end) <= 0 &&
            az_cross2(along, leg.at) * az_cross2(along, az_add2(leg.at, az_scale2(offset, -1))) <
                0) {
            return false;
        }
    }
    return true;
}

bool az_cords_cross(AzStage *stage, int face)
{
    const AzWorld *world = &stage->level->world;
    const AzFace *line = &world->faces.items[face];
    double k = world->patches.items[line->patch].k;
    AZ_EACH (const AzKnot, knot, stage->state.knots) {
        double reach = az_length2(knot->leg) * knot->pose.size;
        if (knot->pose.patch == line->patch && reach > 0) {
            AzVec3 point = knot->pose.frame.p;
            AzVec3 end =
                az_frame_move(k, knot->pose.frame, az_scale2(knot->leg, knot->pose.size)).p;
            bool through =
                az_dot(line->segment.normal, point) * az_dot(line->segment.normal, end) <= 0;
            if (through &&
                az_distance(k, az_segment_nearest(k, &line->segment, point), point) <= reach) {
                return true;
            }
        }
    }
    return false;
}

double az_cord_left(const AzStage *stage, int key)
{
    double whole = az_key_traits(az_stage_object(stage, key)).cord;
    return az_clamp(1 - length_of(stage, chain_of(stage, key)) / whole, 0, 1);
}

void az_cord_draw(const AzStage *stage, int key, AzGui *gui)
{
    const AzObject *object = az_stage_object(stage, key);
    AzColor color = az_tag_color(az_key_traits(object).tag);
    Chain chain = chain_of(stage, key);
    const AzKnot *knots = stage->state.knots.items + chain.first;
    AZ_PUSH(gui->dots, (AzDot){knots->pose, 0.13, color, true});
    AZ_PUSH(gui->dots, (AzDot){knots->pose, 0.05, AZ_CREAM, true});
    for (int i = 0; i < chain.count; i++) {
        az_gui_walk(gui, &stage->level->world, knots[i].pose, knots[i].leg, 0,
                    (AzNib){HALF_WIDTH, color, AZ_LINE_EDGED});
    }
    if (object->grip.carrier != AZ_NONE) {
        gui->gauge = az_max(az_cord_left(stage, key), 1e-3);
    }
}
