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

static void hash_knot(AzHash *hash, const void *item)
{
    const AzKnot *knot = item;
    az_hash_pose(hash, &knot->pose);
    AZ_HASH(hash, knot->leg.x, knot->leg.y);
}

static const AzListKind KNOTS = {"knots", sizeof(AzKnot), hash_knot};

AzCord az_cord_of(const AzStage *stage, AzObjectId key)
{
    AzCord cord;
    cord.items = az_state_list(&stage->state, &KNOTS, key, &cord.count);
    return cord;
}

static AzCord resize(AzStage *stage, AzObjectId key, int count)
{
    return (AzCord){az_state_resize_list(&stage->state, &KNOTS, key, count), count};
}

static AzKnot *knot_from_end(AzCord cord, int back)
{
    return &cord.items[cord.count - 1 - back];
}

static double length_of(AzCord cord)
{
    double length = 0;
    for (int i = 0; i < cord.count; i++) {
        length += az_length2(knot_from_end(cord, i)->leg);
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

// The knot as seen from the pose that was last given to look_from. Of several ways round a cone
// point, it takes the nearest.
static Bearing bearing_of(const AzStage *stage, const AzKnot *knot)
{
    const AzWorld *world = &stage->level->world;
    double k = az_world_curvature(world, knot->pose.patch);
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

static AzCord add_knot(AzStage *stage, AzObjectId key, AzPose pose)
{
    AzCord cord = resize(stage, key, az_cord_of(stage, key).count + 1);
    knot_from_end(cord, 0)->pose = pose;
    return cord;
}

// Lays a knot at the end of the last leg.
static AzCord tie(AzStage *stage, AzObjectId key)
{
    const AzKnot *last = knot_from_end(az_cord_of(stage, key), 0);
    AzPose pose = last->pose;
    az_walk_by(&stage->level->world, &pose, last->leg, 0);
    return add_knot(stage, key, pose);
}

void az_cord_start(AzStage *stage, AzObjectId key)
{
    const AzObject *object = az_stage_object(stage, key);
    if (az_key(object)->cord > 0) {
        add_knot(stage, key, object->pose);
    }
}

// Turns the key, and its grip, to be the knot's frame as carried along the leg.
static void align(AzStage *stage, AzObjectId id, Bearing bearing)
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

void az_cord_follow(AzStage *stage, AzObjectId key)
{
    AzCord cord = az_cord_of(stage, key);
    if (cord.count == 0) {
        return;
    }
    const AzObject *object = az_stage_object(stage, key);
    look_from(stage, &object->pose);
    Bearing last = bearing_of(stage, knot_from_end(cord, 0));
    // A leg that jumps has swung past a corner or a cone point. The cord catches there instead.
    AzVec2 swing = az_add2(last.back, az_scale2(knot_from_end(cord, 0)->leg, -1));
    if (!last.found || az_length2(swing) > NEAR - LEG) {
        cord = tie(stage, key);
        last = bearing_of(stage, knot_from_end(cord, 0));
    }
    if (!last.found) {
        add_knot(stage, key, object->pose);
        return;
    }
    while (cord.count > 1) {
        Bearing before = bearing_of(stage, knot_from_end(cord, 1));
        double both = az_length2(knot_from_end(cord, 1)->leg) + az_length2(last.at);
        if (!before.found || az_length2(before.at) >= az_min(TAKE_UP, both - 1e-3)) {
            break;
        }
        cord = resize(stage, key, cord.count - 1);
        last = before;
    }
    align(stage, key, last);
    AzVec2 leg = last.back;
    if (az_length2(leg) > 2 * LEG) {
        knot_from_end(cord, 0)->leg = az_scale2(leg, 0.5);
        cord = tie(stage, key);
        leg = az_scale2(leg, 0.5);
    }
    knot_from_end(cord, 0)->leg = leg;
}

static AzVec2 nearest_on_leg(Bearing bearing)
{
    AzVec2 along = az_subtract2(bearing.end, bearing.at);
    double share = az_clamp(-az_dot2(bearing.at, along) / (az_dot2(along, along) + 1e-30), 0, 1);
    return az_add2(bearing.at, az_scale2(along, share));
}

// How many of a cord's legs, from its spool on, a key has to keep clear of.
static int legs_in_the_way(AzCord cord, bool its_own)
{
    return its_own ? cord.count - FREE_LEGS : cord.count;
}

void az_cord_restrain(AzStage *stage, AzObjectId key)
{
    if (az_cord_of(stage, key).count == 0) {
        return;
    }
    const AzObject *object = az_stage_object(stage, key);
    AzObjectId carrier = object->grip.carrier;
    const AzObjectSet *keys = az_stage_objects_of(stage, &az_key_type);
    look_from(stage, &az_stage_object(stage, carrier)->pose);
    AZ_EACH (const AzObjectId, other, *keys) {
        AzCord cord = az_cord_of(stage, *other);
        for (int i = 0; i < cord.count; i++) {
            Bearing bearing = bearing_of(stage, &cord.items[i]);
            AzVec2 nearest = nearest_on_leg(bearing);
            if (bearing.found && i < legs_in_the_way(cord, *other == key)) {
                // One that is too near already is not pushed off, since that might be into a wall.
                AZ_PUSH(stage->physics.restraints,
                        (AzRestraint){carrier, az_unit2(nearest),
                                      az_max(0, az_length2(nearest) - CLEARANCE)});
            } else if (bearing.found && i == cord.count - 1) {
                double slack = (az_key(object)->cord - length_of(cord)) * object->grip.size;
                AZ_PUSH(stage->physics.restraints,
                        (AzRestraint){carrier, az_unit2(az_scale2(bearing.at, -1)), slack});
            }
        }
    }
}

bool az_cord_allows(AzStage *stage, AzObjectId key, const AzPose *from, AzVec2 offset)
{
    AzCord own = az_cord_of(stage, key);
    const AzObject *object = az_stage_object(stage, key);
    if (own.count == 0) {
        return true;
    }
    if (length_of(own) + az_length2(offset) > az_key(object)->cord + NEAR / 2) {
        return object->grip.carrier == AZ_NONE;
    }
    const AzObjectSet *keys = az_stage_objects_of(stage, &az_key_type);
    look_from(stage, from);
    AZ_EACH (const AzObjectId, other, *keys) {
        AzCord cord = az_cord_of(stage, *other);
        for (int i = 0; i < legs_in_the_way(cord, *other == key); i++) {
            Bearing leg = bearing_of(stage, &cord.items[i]);
            AzVec2 along = az_subtract2(leg.end, leg.at);
            if (leg.found && az_cross2(offset, leg.at) * az_cross2(offset, leg.end) <= 0 &&
                az_cross2(along, leg.at) * az_cross2(along, az_subtract2(leg.at, offset)) < 0) {
                return false;
            }
        }
    }
    return true;
}

static bool leg_crosses(const AzWorld *world, const AzKnot *knot, const AzFace *face)
{
    double reach = az_length2(knot->leg) * knot->pose.size;
    if (knot->pose.patch != face->patch || reach == 0) {
        return false;
    }
    double k = az_world_curvature(world, face->patch);
    AzVec3 point = knot->pose.frame.p;
    AzVec3 end = az_frame_move(k, knot->pose.frame, az_scale2(knot->leg, knot->pose.size)).p;
    return az_dot(face->segment.normal, point) * az_dot(face->segment.normal, end) <= 0 &&
           az_distance(k, az_segment_nearest(k, &face->segment, point), point) <= reach;
}

bool az_cords_cross(AzStage *stage, AzFaceId face)
{
    const AzWorld *world = &stage->level->world;
    const AzObjectSet *keys = az_stage_objects_of(stage, &az_key_type);
    AZ_EACH (const AzObjectId, key, *keys) {
        AzCord cord = az_cord_of(stage, *key);
        AZ_EACH (const AzKnot, knot, cord) {
            if (leg_crosses(world, knot, az_world_face(world, face))) {
                return true;
            }
        }
    }
    return false;
}

double az_cord_left(const AzStage *stage, AzObjectId key)
{
    double whole = az_key(az_stage_object(stage, key))->cord;
    return az_clamp(1 - length_of(az_cord_of(stage, key)) / whole, 0, 1);
}

void az_cord_draw(const AzStage *stage, AzObjectId key, AzGui *gui)
{
    AzCord cord = az_cord_of(stage, key);
    if (cord.count == 0) {
        return;
    }
    const AzObject *object = az_stage_object(stage, key);
    AzColor color = az_tag_color(az_key(object)->tag);
    AZ_PUSH(gui->dots, (AzDot){cord.items[0].pose, 0.13, color, .under = true});
    AZ_PUSH(gui->dots, (AzDot){cord.items[0].pose, 0.05, AZ_CREAM, .under = true});
    AZ_EACH (const AzKnot, knot, cord) {
        az_gui_walk(gui, &stage->level->world, knot->pose, knot->leg, 0,
                    (AzNib){HALF_WIDTH, color, AZ_LINE_EDGED});
    }
    if (object->grip.carrier != AZ_NONE) {
        gui->gauge = az_max(az_cord_left(stage, key), 1e-3);
    }
}
