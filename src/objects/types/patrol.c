// The Patrol script walks its object along a path, to and fro or round and round. It turns back
// at whatever it cannot push.
//
// The path is legs in a carried frame and not places, so it means the same in any curvature, and
// follows a seam wherever that leads at the time. Each leg takes a whole number of ticks, so going
// back retraces it exactly.
#include "objects/condition.h"
#include "objects/parts.h"
#include "objects/registry.h"

/// A step that closes on something by less than this only runs along it.
#define GRAZE 1e-7

/// No more of a leg than this is drawn.
#define LONGEST_TRACK 40

#define TRACK_HALF_WIDTH 0.06
#define STOP_RADIUS 0.1

typedef struct Patrol {
    AzWhen when;
    AzSlice path;
    double pace, pause, turn_speed;
    bool loop, faces;

    bool backwards;
    int leg, step; ///< It is so many ticks' walk from that leg's start.
    int wait;      ///< In ticks.
    double facing; ///< The bearing of its v1 in the path's frame, in degrees.
} Patrol;

static const AzSound TURNING_BACK = {{{.ratio = 3.4, .fade = 0.02, .level = 0.04},
                                      {.ratio = 2.5, .delay = 0.06, .fade = 0.02, .level = 0.04}}};

static AzPathLeg leg_of(const AzStage *stage, const Patrol *patrol, int index)
{
    return stage->level->legs.items[patrol->path.first + index];
}

static int steps_in(const Patrol *patrol, AzPathLeg leg)
{
    return (int)az_min(ceil(leg.length / patrol->pace * AZ_TICKS_PER_SECOND - GRAZE), INT_MAX);
}

static void stop_for_a_while(Patrol *patrol)
{
    patrol->wait = (int)lround(patrol->pause * AZ_TICKS_PER_SECOND);
}

static void turn_back(AzActor actor)
{
    Patrol *patrol = actor.data;
    patrol->backwards = !patrol->backwards;
    stop_for_a_while(patrol);
}

static void end_leg(AzActor actor)
{
    Patrol *patrol = actor.data;
    int next = patrol->leg + (patrol->backwards ? -1 : 1);
    if (!patrol->loop && (next < 0 || next == patrol->path.count)) {
        turn_back(actor);
        return;
    }
    patrol->leg = (next + patrol->path.count) % patrol->path.count;
    patrol->step =
        patrol->backwards ? steps_in(patrol, leg_of(actor.stage, patrol, patrol->leg)) : 0;
    stop_for_a_while(patrol);
}

// Returns whether it had to turn, which takes the tick.
static bool turn_towards(AzActor actor, double bearing)
{
    Patrol *patrol = actor.data;
    double left = remainder(bearing - patrol->facing, 360);
    if (!patrol->faces || fabs(left) < GRAZE) {
        return false;
    }
    double most = patrol->turn_speed * AZ_TICK_SECONDS;
    double turn = az_clamp(left, -most, most);
    patrol->facing = remainder(patrol->facing + turn, 360);
    AzPose pose = az_pose_turned(actor.self->pose, turn);
    pose.frame =
        az_frame_normalize(az_world_curvature(&actor.stage->level->world, pose.patch), pose.frame);
    az_stage_place(actor.stage, actor.id, pose);
    return true;
}

static bool gives_way(const AzObject *self, const AzObject *other)
{
    return self->body == AZ_BODY_PASS || other->body == AZ_BODY_PASS ||
           (other->material.mass > 0 && !other->material.driven);
}

static bool is_blocked(AzActor actor, AzVec2 step)
{
    const AzObject *self = actor.self;
    const AzContacts *contacts =
        az_stage_survey(actor.stage, (AzProbe){.pose = self->pose,
                                               .radius = az_body_radius(self),
                                               .range = az_length2(step),
                                               .self = actor.id});
    AZ_EACH (const AzContact, contact, *contacts) {
        if (az_dot2(step, contact->normal) > az_max(contact->gap, 0) + GRAZE &&
            (contact->other == AZ_NONE ||
             !gives_way(self, az_stage_object(actor.stage, contact->other)))) {
            return true;
        }
    }
    return false;
}

static void walk(AzActor actor)
{
    Patrol *patrol = actor.data;
    AzPathLeg leg = leg_of(actor.stage, patrol, patrol->leg);
    int steps = steps_in(patrol, leg);
    int last = patrol->backwards ? 0 : steps;
    // A leg of no length is only a way to look, whichever way the path is being walked.
    double bearing = patrol->backwards && steps > 0 ? leg.bearing + 180 : leg.bearing;
    if (turn_towards(actor, bearing)) {
        return;
    }
    if (patrol->step != last) {
        AzVec2 step = az_scale2(az_bearing(bearing - patrol->facing), leg.length / steps);
        if (is_blocked(actor, step)) {
            turn_back(actor);
            return;
        }
        actor.self->velocity = az_scale2(step, AZ_TICKS_PER_SECOND);
        patrol->step += patrol->backwards ? -1 : 1;
    }
    if (patrol->step == last) {
        end_leg(actor);
    }
}

static void update(AzActor actor)
{
    Patrol *patrol = actor.data;
    bool was_backwards = patrol->backwards;
    bool was_walking = az_length2(actor.self->moved) > 0;
    actor.self->velocity = (AzVec2){0, 0};
    if (!az_when_advance(actor.stage, &patrol->when, 1, true) ||
        actor.self->grip.carrier != AZ_NONE) {
        return;
    }
    if (patrol->wait > 0) {
        patrol->wait--;
        return;
    }
    walk(actor);
    if (was_walking && patrol->backwards != was_backwards) {
        az_stage_play(actor.stage, &TURNING_BACK);
    }
}

static void hash_roughly(AzHash *hash, const void *data, double grain)
{
    const Patrol *patrol = data;
    AZ_HASH(hash, patrol->leg, patrol->backwards,
            floor(patrol->wait * AZ_TICK_SECONDS * patrol->pace / grain));
}

// Draws the path from the object to one of its ends. Drawn from the object, and not from its first
// place, it is right even after a lap has turned it.
static void draw_track(AzConstActor actor, int way, AzGui *gui)
{
    const Patrol *patrol = actor.data;
    AzPose pose = az_pose_turned(actor.self->pose, -patrol->facing);
    AzNib rails = {TRACK_HALF_WIDTH, az_color_faded(AZ_INK, 0.45), AZ_LINE_RAILS};
    for (int index = patrol->leg; index >= 0 && index < patrol->path.count; index += way) {
        AzPathLeg leg = leg_of(actor.stage, patrol, index);
        double done = leg.length * patrol->step / az_max(1, steps_in(patrol, leg));
        double first = way > 0 ? 0 : leg.length;
        double from = index == patrol->leg ? done : first;
        double length = way > 0 ? leg.length - from : from;
        gui->trail.count = 0;
        AzWalk along = az_walk(actor.world, &pose,
                               (AzWalkDesc){.direction = az_scale2(az_bearing(leg.bearing), way),
                                            .length = az_min(length, LONGEST_TRACK),
                                            .blocks = AZ_BLOCKS_BODIES,
                                            .trail = &gui->trail,
                                            .most_crossings = 200});
        az_gui_trail(gui, &gui->trail, rails, way * from);
        if (along.stopped || length > LONGEST_TRACK) {
            return;
        }
        az_gui_part(gui, AZ_PART_STUD, (AzDot){.pose = pose, .radius = STOP_RADIUS, .under = true});
    }
}

static void draw(AzConstActor actor, AzGui *gui)
{
    const Patrol *patrol = actor.data;
    if (actor.self->grip.carrier == AZ_NONE) {
        draw_track(actor, 1, gui);
        draw_track(actor, -1, gui);
    }
    az_when_draw(actor.stage, actor.self, &patrol->when, gui);
}

const AzScript az_patrol_script = {
    .name = "Patrol",
    .about = "Walks along a path, and turns back at whatever it cannot push.",
    .legend = "patrol",
    AZ_DATA(Patrol),
    .params =
        {
            {"path", AZ_FIELD(LEGS, Patrol, path), .required = true,
             .about = "Its legs, each as [bearing, distance]."},
            {"pace", AZ_FIELD(NUMBER, Patrol, pace), .fallback = 1, .low = 0.01, .high = 20,
             .about = "Units a second."},
            {"pause", AZ_FIELD(NUMBER, Patrol, pause), .high = 3600, .step = 0.5,
             .about = "Seconds for which it stands at the end of each leg."},
            {"loop", AZ_FIELD(FLAG, Patrol, loop),
             .about = "After the last leg it starts on the first, and does not go back."},
            {"faces", AZ_FIELD(FLAG, Patrol, faces),
             .about = "It turns to face the way that it goes."},
            {"turnSpeed", AZ_FIELD(NUMBER, Patrol, turn_speed), .fallback = 180, .low = 1,
             .high = 3600, .step = 15, .about = "Degrees a second, if it turns."},
            {"while", AZ_FIELD(CONDITION, Patrol, when),
             .about = "When it walks. The default is always."},
        },
    .drives = true,
    .update = update,
    .draw = draw,
    .hash_roughly = hash_roughly,
};
