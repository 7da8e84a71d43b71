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

/// A body during its turn to move.
typedef struct Mover {
    AzPhysics *physics;
    const AzWorld *world;
    AzObjects *objects;
    AzObjectId id;
    AzObject *body;
    double touch;
    int effort;
    bool moved;
    bool spread_fits; ///< The last survey spread just the body, where it now is.
} Mover;

static bool is_moving(const AzObject *body)
{
    return body->velocity.x != 0 || body->velocity.y != 0;
}

static bool is_solid(const Mover *mover, const AzContact *contact)
{
    return contact->other == AZ_NONE ||
           (mover->body->body != AZ_BODY_PASS &&
            mover->objects->items[contact->other].body != AZ_BODY_PASS);
}

// A coupled body makes the same moves in its own frame, so its walls are this body's walls too.
static void add_coupled_contacts(Mover *mover, double range)
{
    AzPhysics *physics = mover->physics;
    AzContacts *walls = &physics->coupled_surroundings.contacts;
    for (AzObjectId id = mover->body->coupled; id != AZ_NONE;
         id = mover->objects->items[id].coupled) {
        const AzObject *coupled = &mover->objects->items[id];
        az_survey(
            &physics->coupled_surroundings, mover->world, NULL, NULL,
            &(AzProbe){coupled->pose, az_body_radius(coupled), range, id, .walls_only = true});
        az_drop_hidden_walls(walls, az_body_radius(coupled));
        AZ_EACH (const AzContact, contact, *walls) {
            AZ_PUSH(physics->surroundings.contacts, *contact);
        }
    }
}

static void add_restraint_contacts(Mover *mover, double range)
{
    AZ_EACH (const AzRestraint, restraint, mover->physics->restraints) {
        double gap = restraint->gap - az_dot2(mover->body->moved, restraint->normal);
        if (restraint->body == mover->id && gap <= range) {
            AZ_PUSH(mover->physics->surroundings.contacts,
                    (AzContact){restraint->normal, gap, .face = AZ_NONE, .other = AZ_NONE});
        }
    }
}

static void find_contacts(Mover *mover, double range)
{
    AzPhysics *physics = mover->physics;
    const AzObject *body = mover->body;
    AzContacts *contacts = &physics->surroundings.contacts;
    mover->touch = az_touch_gap(body);
    mover->spread_fits = range == 0 && body->also_blocks == 0;
    az_survey(&physics->surroundings, mover->world, mover->objects, &physics->index,
              &(AzProbe){body->pose, az_body_radius(body), range + mover->touch, mover->id,
                         .also_blocks = az_body_blocks(body)});
    mover->effort += physics->surroundings.spread.sectors.count + contacts->count;
    az_drop_hidden_walls(contacts, az_body_radius(body));
    add_coupled_contacts(mover, range + mover->touch);
    add_restraint_contacts(mover, range + mover->touch);

    physics->solid.count = 0;
    AZ_EACH (const AzContact, contact, *contacts) {
        if (is_solid(mover, contact)) {
            AZ_PUSH(physics->solid, *contact);
        }
        if (contact->gap <= mover->touch) {
            AzObjectId other = contact->face != AZ_NONE
                                   ? az_world_face(mover->world, contact->face)->owner
                                   : contact->other;
            AZ_PUSH(physics->collisions, (AzCollision){mover->id, other});
        }
    }
}

static void move_coupled(Mover *mover, AzVec2 direction, double length)
{
    for (AzObjectId id = mover->body->coupled; id != AZ_NONE;
         id = mover->objects->items[id].coupled) {
        AzObject *coupled = &mover->objects->items[id];
        AzWalk walk = az_walk(mover->world, &coupled->pose,
                              (AzWalkDesc){direction, length, AZ_BLOCKS_BODIES, AZ_SIZE_LIMIT});
        coupled->moved = az_add2(coupled->moved, az_scale2(direction, walk.length));
        az_index_update(&mover->physics->index, mover->world, mover->objects, id);
    }
}

// Returns false if something stopped it short.
static bool move_body(Mover *mover, AzVec2 direction, double length)
{
    AzObject *body = mover->body;
    if (length <= 0) {
        return true;
    }
    AzTrail *trail = &mover->physics->trail;
    trail->count = 0;
    AzWalk walk = az_walk(mover->world, &body->pose,
                          (AzWalkDesc){direction, length, az_body_blocks(body), AZ_SIZE_LIMIT,
                                       .trail = body->material.driven ? trail : NULL});
    AZ_EACH (const AzTrack, track, *trail) {
        if (track->crossed != AZ_NONE) {
            AZ_PUSH(mover->physics->link_uses,
                    (AzLinkUse){mover->id, az_world_face(mover->world, track->crossed)->link});
        }
    }
    body->moved = az_add2(body->moved, az_scale2(direction, walk.length));
    if (walk.crossings > 0) {
        AZ_PUSH(mover->physics->crossed, mover->id);
    }
    if (walk.tags != 0) {
        AZ_PUSH(mover->physics->passages, (AzPassage){mover->id, walk.tags});
    }
    move_coupled(mover, direction, walk.length);
    mover->moved = true;
    mover->spread_fits = false;
    return !walk.stopped;
}

// Moves the body out of what it overlaps, leaving its velocity alone. Returns whether it moved.
static bool separate(Mover *mover)
{
    AzVec2 move = az_separation(&mover->physics->solid);
    double length = az_length2(move);
    if (length <= mover->touch) {
        return false;
    }
    move_body(mover, az_unit2(move), az_min(length, az_body_radius(mover->body)));
    return true;
}

static void respond(Mover *mover)
{
    AzPhysics *physics = mover->physics;
    double *time_left = physics->time_left.items;
    physics->fixed_normals.count = physics->all_normals.count = 0;
    AZ_EACH (const AzContact, contact, physics->solid) {
        if (contact->gap > mover->touch) {
            continue;
        }
        AZ_PUSH(physics->all_normals, contact->normal);
        AzObject *other = contact->other != AZ_NONE ? &mover->objects->items[contact->other] : NULL;
        if (!other || other->material.mass == 0) {
            AZ_PUSH(physics->fixed_normals, contact->normal);
            continue;
        }
        bool was_resting = !is_moving(other);
        if (az_respond_to_body(mover->body, other, contact) && was_resting) {
            time_left[contact->other] = az_min(time_left[contact->other], time_left[mover->id]);
        }
    }
    // A driven body keeps its aim for the whole tick. Turned by one wall and then by another, it
    // would run out of a corner that it is pushing into.
    AzBody kind = mover->body->body;
    if (!mover->body->material.driven || kind == AZ_BODY_STOP || kind == AZ_BODY_BOUNCE ||
        time_left[mover->id] <= 0) {
        az_respond_to_walls(mover->body, &physics->fixed_normals);
    }
}

static bool must_wait(const Mover *mover)
{
    AZ_EACH (const AzContact, contact, mover->physics->solid) {
        if (contact->other != AZ_NONE && contact->gap <= mover->touch &&
            az_dot2(mover->body->velocity, contact->normal) > 0 &&
            is_moving(&mover->objects->items[contact->other]) &&
            mover->physics->time_left.items[contact->other] > 0) {
            return true;
        }
    }
    return false;
}

// How far the body can go before it touches anything new. A gap is a convex function of the
// distance gone, so following its tangent never overshoots, and repeating that converges fast.
static double clear_run(const Mover *mover, AzVec2 direction, double longest)
{
    double run = longest;
    AZ_EACH (const AzContact, contact, mover->physics->surroundings.contacts) {
        double closing = az_dot2(direction, contact->normal);
        if (contact->gap > mover->touch && closing * longest > contact->gap) {
            // Beyond a lens a gap is only close to right, so a wide one is not closed in one go.
            double trust = contact->gap > 0.02 * az_body_radius(mover->body) ? 0.9 : 1;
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
static void travel(Mover *mover, bool may_wait)
{
    AzObject *body = mover->body;
    double *time = &mover->physics->time_left.items[mover->id];
    int separations = 0;
    for (int approaches = 0;;) {
        double stride = az_max(2 * az_body_radius(body), SHORTEST_STRIDE);
        double range = az_min(az_length2(body->velocity) * *time, stride);
        find_contacts(mover, range);
        if (separations < MAX_SEPARATIONS && separate(mover)) {
            separations++;
            continue;
        }
        respond(mover);
        if (*time <= 0 || (may_wait && must_wait(mover))) {
            return;
        }
        AzVec2 course = az_slide(body->velocity, &mover->physics->all_normals);
        double speed = az_length2(course);
        double whole = speed * *time;
        double run = clear_run(mover, az_unit2(course), az_min(whole, range));
        approaches += run < stride;
        bool going_on = move_body(mover, az_unit2(course), run) && run < whole &&
                        approaches < MAX_APPROACHES && mover->effort < MAX_EFFORT;
        *time = going_on ? *time - run / speed : 0;
        if (!going_on && is_in_the_open(&mover->physics->surroundings)) {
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
            Mover mover = {physics, world, objects, *id, .body = body};
            travel(&mover, round < ROUNDS);
            if (mover.moved && mover.spread_fits) {
                az_index_file(&physics->index, world, body, *id, &physics->surroundings.spread);
            } else if (mover.moved) {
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
