#include "physics/physics.h"

/// A body looks ahead by its diameter, or by this if that is less. Farther would cost more to
/// survey than a second look does.
#define SHORTEST_STRIDE 0.1

/// A body that is cut short by contacts this often in a tick rests for the remainder of it.
#define MAX_APPROACHES 100

/// Likewise once it has looked at this many sectors and contacts, as one that is hopelessly wedged
/// can.
#define MAX_EFFORT 4000

#define MAX_SEPARATIONS 3

/// After this many rounds a body no longer waits for the one in its way, but slides along it.
#define ROUNDS 4

/// One body's turn to move.
typedef struct Turn {
    AzPhysics *physics;
    const AzWorld *world;
    AzObjects *objects;
    AzObjectId id;
    AzObject *body;
    double touch;
    int effort;
    bool moved;
    bool spread_fits; ///< The last survey spread just the body, where it now is.
} Turn;

static bool is_moving(const AzObject *body)
{
    return body->velocity.x != 0 || body->velocity.y != 0;
}

static bool is_solid(const Turn *turn, const AzContact *contact)
{
    return contact->other == AZ_NONE || (turn->body->body != AZ_BODY_PASS &&
                                         turn->objects->items[contact->other].body != AZ_BODY_PASS);
}

// A coupled body makes the same moves in its own frame, so its walls are this body's walls too.
static void feel_coupled(Turn *turn, double range)
{
    AzPhysics *physics = turn->physics;
    AzContacts *felt = &physics->coupled_surroundings.contacts;
    for (AzObjectId id = turn->body->coupled; id != AZ_NONE;
         id = turn->objects->items[id].coupled) {
        const AzObject *coupled = &turn->objects->items[id];
        az_survey(
            &physics->coupled_surroundings, turn->world, NULL, NULL,
            &(AzProbe){coupled->pose, az_body_radius(coupled), range, id, .walls_only = true});
        az_drop_hidden_walls(felt, az_body_radius(coupled));
        AZ_EACH (const AzContact, contact, *felt) {
            AZ_PUSH(physics->surroundings.contacts, *contact);
        }
    }
}

static void feel_restraints(Turn *turn, double range)
{
    AZ_EACH (const AzRestraint, restraint, turn->physics->restraints) {
        double gap = restraint->gap - az_dot2(turn->body->moved, restraint->normal);
        if (restraint->body == turn->id && gap <= range) {
            AZ_PUSH(turn->physics->surroundings.contacts,
                    (AzContact){restraint->normal, gap, .face = AZ_NONE, .other = AZ_NONE});
        }
    }
}

static void look_round(Turn *turn, double range)
{
    AzPhysics *physics = turn->physics;
    const AzObject *body = turn->body;
    AzContacts *contacts = &physics->surroundings.contacts;
    turn->touch = az_touch(body);
    turn->spread_fits = range == 0 && body->also_blocks == 0;
    az_survey(&physics->surroundings, turn->world, turn->objects, &physics->index,
              &(AzProbe){body->pose, az_body_radius(body), range + turn->touch, turn->id,
                         .also_blocks = az_body_blocks(body)});
    turn->effort += physics->surroundings.spread.sectors.count + contacts->count;
    az_drop_hidden_walls(contacts, az_body_radius(body));
    feel_coupled(turn, range + turn->touch);
    feel_restraints(turn, range + turn->touch);

    physics->solid.count = 0;
    AZ_EACH (const AzContact, contact, *contacts) {
        if (is_solid(turn, contact)) {
            AZ_PUSH(physics->solid, *contact);
        }
        if (contact->gap <= turn->touch) {
            AzObjectId other = contact->face != AZ_NONE
                                   ? az_world_face(turn->world, contact->face)->owner
                                   : contact->other;
            AZ_PUSH(physics->collisions, (AzCollision){turn->id, other});
        }
    }
}

static void carry_coupled(Turn *turn, AzVec2 direction, double length)
{
    for (AzObjectId id = turn->body->coupled; id != AZ_NONE;
         id = turn->objects->items[id].coupled) {
        AzObject *coupled = &turn->objects->items[id];
        AzWalk walk = az_walk(turn->world, &coupled->pose,
                              (AzWalkDesc){direction, length, AZ_BLOCKS_BODIES, AZ_SIZE_LIMIT});
        coupled->moved = az_add2(coupled->moved, az_scale2(direction, walk.length));
        az_index_update(&turn->physics->index, turn->world, turn->objects, id);
    }
}

// Returns false if something stopped it short.
static bool carry(Turn *turn, AzVec2 direction, double length)
{
    AzObject *body = turn->body;
    if (length <= 0) {
        return true;
    }
    AzTrail *trail = &turn->physics->trail;
    trail->count = 0;
    AzWalk walk = az_walk(turn->world, &body->pose,
                          (AzWalkDesc){direction, length, az_body_blocks(body), AZ_SIZE_LIMIT,
                                       .trail = body->material.driven ? trail : NULL});
    AZ_EACH (const AzTrack, track, *trail) {
        if (track->crossed != AZ_NONE) {
            AZ_PUSH(turn->physics->link_uses,
                    (AzLinkUse){turn->id, az_world_face(turn->world, track->crossed)->link});
        }
    }
    body->moved = az_add2(body->moved, az_scale2(direction, walk.length));
    if (walk.crossings > 0) {
        AZ_PUSH(turn->physics->crossed, turn->id);
    }
    if (walk.tags != 0) {
        AZ_PUSH(turn->physics->passages, (AzPassage){turn->id, walk.tags});
    }
    carry_coupled(turn, direction, walk.length);
    turn->moved = true;
    turn->spread_fits = false;
    return !walk.stopped;
}

// Moves the body out of what it overlaps, leaving its velocity alone. Returns whether it moved.
static bool separate(Turn *turn)
{
    AzVec2 move = az_separation(&turn->physics->solid);
    double length = az_length2(move);
    if (length <= turn->touch) {
        return false;
    }
    carry(turn, az_unit2(move), az_min(length, az_body_radius(turn->body)));
    return true;
}

static void respond(Turn *turn)
{
    AzPhysics *physics = turn->physics;
    double *time_left = physics->time_left.items;
    physics->fixed_normals.count = physics->all_normals.count = 0;
    AZ_EACH (const AzContact, contact, physics->solid) {
        if (contact->gap > turn->touch) {
            continue;
        }
        AZ_PUSH(physics->all_normals, contact->normal);
        AzObject *other = contact->other != AZ_NONE ? &turn->objects->items[contact->other] : NULL;
        if (!other || other->material.mass == 0) {
            AZ_PUSH(physics->fixed_normals, contact->normal);
            continue;
        }
        bool was_resting = !is_moving(other);
        if (az_respond_to_body(turn->body, other, contact) && was_resting) {
            time_left[contact->other] = az_min(time_left[contact->other], time_left[turn->id]);
        }
    }
    // A driven body keeps its aim for the whole tick. Turned by one wall and then by another, it
    // would run out of a corner that it is pushing into.
    AzBody kind = turn->body->body;
    if (!turn->body->material.driven || kind == AZ_BODY_STOP || kind == AZ_BODY_BOUNCE ||
        time_left[turn->id] <= 0) {
        az_respond_to_walls(turn->body, &physics->fixed_normals);
    }
}

static bool must_wait(const Turn *turn)
{
    AZ_EACH (const AzContact, contact, turn->physics->solid) {
        if (contact->other != AZ_NONE && contact->gap <= turn->touch &&
            az_dot2(turn->body->velocity, contact->normal) > 0 &&
            is_moving(&turn->objects->items[contact->other]) &&
            turn->physics->time_left.items[contact->other] > 0) {
            return true;
        }
    }
    return false;
}

// How far the body can go before it touches anything new. A gap is a convex function of the
// distance gone, so following its tangent never overshoots, and repeating that converges fast.
static double clear_run(const Turn *turn, AzVec2 direction, double longest)
{
    double run = longest;
    AZ_EACH (const AzContact, contact, turn->physics->surroundings.contacts) {
        double closing = az_dot2(direction, contact->normal);
        if (contact->gap > turn->touch && closing * longest > contact->gap) {
            // Beyond a lens a gap is only close to right, so a wide one is not closed in one go.
            double trust = contact->gap > 0.02 * az_body_radius(turn->body) ? 0.9 : 1;
            run = az_min(run, trust * contact->gap / closing);
        }
        // On a sphere, a course along a wall curves into it: by 0.25% of a radius in this run.
        if (contact->k > 0 && contact->other == AZ_NONE) {
            run = az_min(run, az_max(contact->gap, 0.07 / sqrt(contact->k)));
        }
    }
    return run;
}

// Passing close by a cone point, or the end of a link, can bring things into view all at once.
static bool is_in_the_open(const AzSurroundings *surroundings)
{
    const AzSpread *spread = &surroundings->spread;
    return surroundings->contacts.count == 0 && spread->sectors.count > 0 &&
           az_sector_is_whole(spread->sectors.items);
}

// Spends the body's time, unless it may wait and must. It looks round once more when the time is
// up, unless nothing was near, so that what it has reached is met within this tick.
static void travel(Turn *turn, bool may_wait)
{
    AzObject *body = turn->body;
    double *time = &turn->physics->time_left.items[turn->id];
    int separations = 0;
    for (int approaches = 0;;) {
        double stride = az_max(2 * az_body_radius(body), SHORTEST_STRIDE);
        double range = az_min(az_length2(body->velocity) * *time, stride);
        look_round(turn, range);
        if (separations < MAX_SEPARATIONS && separate(turn)) {
            separations++;
            continue;
        }
        respond(turn);
        if (*time <= 0 || (may_wait && must_wait(turn))) {
            return;
        }
        AzVec2 course = az_slide(body->velocity, &turn->physics->all_normals);
        double speed = az_length2(course);
        double whole = speed * *time;
        double run = clear_run(turn, az_unit2(course), az_min(whole, range));
        approaches += run < stride;
        bool going_on = carry(turn, az_unit2(course), run) && run < whole &&
                        approaches < MAX_APPROACHES && turn->effort < MAX_EFFORT;
        *time = going_on ? *time - run / speed : 0;
        if (!going_on && is_in_the_open(&turn->physics->surroundings)) {
            return;
        }
    }
}

static void apply_friction(AzObject *body)
{
    double speed = az_length2(body->velocity);
    double slowed = az_clamp(speed - body->material.friction * AZ_TICK_SECONDS, 0, AZ_MAX_SPEED);
    if (slowed != speed) {
        body->velocity = az_scale2(body->velocity, slowed / speed);
    }
}

void az_physics_step(AzPhysics *physics, const AzWorld *world, AzObjects *objects,
                     const AzObjectSet *movers)
{
    physics->surroundings.spread.limit = AZ_MAX_BODY_SECTORS;
    physics->coupled_surroundings.spread.limit = AZ_MAX_BODY_SECTORS;
    physics->collisions.count = physics->crossed.count = physics->passages.count = 0;
    physics->link_uses.count = 0;
    AZ_RESERVE(physics->time_left, objects->count);
    AZ_EACH (const AzObjectId, id, *movers) {
        apply_friction(&objects->items[*id]);
        objects->items[*id].moved = (AzVec2){0, 0};
        physics->time_left.items[*id] = AZ_TICK_SECONDS;
    }
    for (int round = 1; round <= ROUNDS; round++) {
        AZ_EACH (const AzObjectId, id, *movers) {
            AzObject *body = &objects->items[*id];
            // A driven body takes its turn even at rest, to notice what it is standing on.
            if (physics->time_left.items[*id] <= 0 ||
                !(is_moving(body) || (body->material.driven && round == ROUNDS))) {
                continue;
            }
            Turn turn = {physics, world, objects, *id, .body = body};
            travel(&turn, round < ROUNDS);
            if (turn.moved && turn.spread_fits) {
                az_index_file(&physics->index, world, body, *id, &physics->surroundings.spread);
            } else if (turn.moved) {
                az_index_update(&physics->index, world, objects, *id);
            }
        }
    }
    physics->restraints.count = 0;
}

// Frames are only ever parallel-transported, so walking back retraces the move exactly.
AzPose az_body_pose_ago(const AzWorld *world, const AzObject *body, double lag)
{
    AzPose pose = body->pose;
    AzVec2 back = az_scale2(body->moved, -lag);
    az_walk(world, &pose,
            (AzWalkDesc){az_unit2(back), az_length2(back), AZ_BLOCKS_BODIES, AZ_SIZE_LIMIT});
    return pose;
}

void az_physics_release(AzPhysics *physics)
{
    az_index_release(&physics->index);
    az_surroundings_release(&physics->surroundings);
    AZ_RELEASE(physics->collisions);
    AZ_RELEASE(physics->crossed);
    AZ_RELEASE(physics->passages);
    AZ_RELEASE(physics->link_uses);
    AZ_RELEASE(physics->trail);
    AZ_RELEASE(physics->restraints);
    az_surroundings_release(&physics->coupled_surroundings);
    AZ_RELEASE(physics->solid);
    AZ_RELEASE(physics->fixed_normals);
    AZ_RELEASE(physics->all_normals);
    AZ_RELEASE(physics->time_left);
}
