#include "map/crowding.h"

#include "document/number.h"
#include "objects/registry.h"
#include "physics/contact.h"
#include "world/walk.h"

#include <string.h>

/// For all the objects together: about half a second's work. A hundred thousand objects that are
/// well spread use less.
#define MOST_SECTORS 1000000

// Work is counted, so that a map is judged alike everywhere. Each count has a price, in nanoseconds
// of an optimised build.
#define SECTOR_PRICE 250
#define FACE_PRICE 17
#define COMPARISON_PRICE 80
#define CONTACT_PRICE 300
#define BULLET_PRICE 2000
#define STRIDE_PRICE 800

/// For one tick. Each moving thing adds an ALLOWANCE, so no map is refused only for being large.
#define MOTION_BUDGET 6e6
#define ALLOWANCE 1e4

/// A line of fire that crosses this many links is taken never to end.
#define MOST_CROSSINGS 64

/// A body that overlaps another looks round again for each few sectors that it lies in.
#define SECTORS_PER_LOOK 3.0

/// A body looks round each time it has gone its diameter, or this if that is more.
#define SHORTEST_STRIDE 0.1

/// A body at rest costs nothing until it is pushed, so it is charged this share of its price.
#define RESTING_SHARE (1.0 / 64)

typedef struct Estimate {
    const AzLevel *level;
    AzSurroundings surroundings;
    AzBodyIndex index;
    double budget;  ///< What is left.
    double bullets; ///< In flight at once.
} Estimate;

static double picture_reach(const AzLevel *level, const AzObject *object)
{
    double mesh = object->look.mesh != AZ_NONE ? level->meshes.items[object->look.mesh].reach : 0;
    return az_max(az_max(object->radius, object->look.side), mesh);
}

static bool check_sizes(AzLoader *loader, AzSpread *spread)
{
    const AzLevel *level = loader->level;
    int sectors = 0;
    for (AzObjectId id = 0; id < level->objects.count; id++) {
        const AzObject *object = &level->objects.items[id];
        az_spread(spread, &level->world, &object->pose, picture_reach(level, object),
                  AZ_BLOCKS_SIGHT);
        sectors += spread->sectors.count;
        if (sectors > MOST_SECTORS) {
            return az_document_error(
                loader->document, loader->objects.items[id].source,
                "here the objects pass the limit of %s parts, counting one for each patch "
                "that each lies in; make them smaller or fewer",
                az_count_text(MOST_SECTORS).text);
        }
    }
    return true;
}

// Returns the price of one survey, and leaves what it found in the estimate.
static double survey(Estimate *estimate, AzProbe probe, int most_sectors)
{
    const AzWorld *world = &estimate->level->world;
    AzSurroundings *found = &estimate->surroundings;
    found->spread.limit = most_sectors;
    estimate->index.comparisons = 0;
    az_survey(found, world, &estimate->level->objects, &estimate->index, &probe);
    double price = COMPARISON_PRICE * estimate->index.comparisons +
                   CONTACT_PRICE * (double)found->contacts.count;
    AZ_EACH (const AzSector, sector, found->spread.sectors) {
        price += SECTOR_PRICE + FACE_PRICE * az_world_patch(world, sector->patch)->face_count;
    }
    return price;
}

// How many more times a body looks round in a tick because of its speed.
static double extra_strides(double speed, double radius)
{
    return speed * AZ_TICK_SECONDS / az_max(2 * radius, SHORTEST_STRIDE);
}

// How far along a trail a bullet comes back to the turret that fired it, or AZ_FAR.
static double distance_back_to(const AzWorld *world, const AzObject *turret, const AzTrail *trail)
{
    double k = az_world_curvature(world, turret->pose.patch);
    AzVec3 centre = turret->pose.frame.p;
    for (int i = 1; i < trail->count && turret->body != AZ_BODY_PASS; i++) {
        const AzTrack *track = &trail->items[i];
        if (track->patch != turret->pose.patch || track->travelled < 2 * turret->radius ||
            az_distance(k, track->from, track->to) < AZ_SNAP) {
            continue;
        }
        AzSegment run = az_segment_make(k, track->from, track->to);
        if (az_distance(k, az_segment_nearest(k, &run, centre), centre) < turret->radius) {
            return track->travelled;
        }
    }
    return AZ_FAR;
}

static double price_of_turret(Estimate *estimate, AzObjectId id)
{
    const AzObject *turret = &estimate->level->objects.items[id];
    if (!az_object_is(turret, &az_turret_type)) {
        return 0;
    }
    AzObject bullet = az_object_make(&az_bullet_type);
    double speed = az_object_param(turret, "speed");
    double flight = speed * az_object_param(&bullet, "lifetime");
    AzPose pose = turret->pose;
    AzTrail trail = {0};
    AzWalk walk = az_walk(&estimate->level->world, &pose,
                          (AzWalkDesc){.direction = {1, 0},
                                       .length = flight,
                                       .blocks = AZ_BLOCKS_BODIES,
                                       .trail = &trail,
                                       .most_crossings = MOST_CROSSINGS});
    if (walk.crossings < MOST_CROSSINGS) {
        flight = walk.length;
    }
    flight = az_min(flight, distance_back_to(&estimate->level->world, turret, &trail));
    AZ_RELEASE(trail);
    double bullets = flight / speed / az_object_param(turret, "period");
    int faces = az_world_patch(&estimate->level->world, turret->pose.patch)->face_count;
    estimate->bullets += bullets;
    estimate->budget += ALLOWANCE;
    return bullets * (BULLET_PRICE + FACE_PRICE * faces + STRIDE_PRICE * extra_strides(speed, 0));
}

static bool starts_moving(const AzObject *body)
{
    return body->material.driven || body->script_count > 1 || az_length2(body->velocity) > 0;
}

// The body must be the one that was surveyed last.
static bool is_left_at_rest(const Estimate *estimate, const AzObject *body)
{
    AZ_EACH (const AzContact, contact, estimate->surroundings.contacts) {
        if (contact->other != AZ_NONE &&
            starts_moving(&estimate->level->objects.items[contact->other])) {
            return false;
        }
    }
    return !starts_moving(body);
}

static double price_of_body(Estimate *estimate, AzObjectId id)
{
    const AzObject *body = &estimate->level->objects.items[id];
    if (!az_object_is_body(body) || body->material.mass == 0) {
        return 0;
    }
    double radius = az_body_radius(body);
    double price = survey(estimate, (AzProbe){.pose = body->pose, .radius = radius, .self = id},
                          AZ_MAX_BODY_SECTORS);
    double looks = 1 + extra_strides(az_length2(body->velocity), radius);
    if (estimate->surroundings.contacts.count > 0) {
        looks += estimate->surroundings.spread.sectors.count / SECTORS_PER_LOOK;
    }
    estimate->budget += ALLOWANCE;
    return looks * price * (is_left_at_rest(estimate, body) ? RESTING_SHARE : 1);
}

static double range_of(const AzScript *script, const void *data)
{
    AZ_EACH_PARAM (param, script) {
        if (strcmp(param->key, "range") == 0) {
            return az_param_get(script, param, data);
        }
    }
    return 0;
}

static double price_of_pulls(Estimate *estimate, AzObjectId id)
{
    const AzObject *object = &estimate->level->objects.items[id];
    double price = 0;
    for (int i = 0; i < object->script_count; i++) {
        const AzScript *script = az_script(object->scripts[i]);
        bool falls = script == &az_fall_script && object->material.mass > 0;
        if (!falls && script != &az_attractor_type.script) {
            continue;
        }
        AzProbe probe = {.pose = object->pose,
                         .range = range_of(script, object->data[i]),
                         .self = id,
                         .walls_only = falls};
        price += survey(estimate, probe, AZ_MAX_SECTORS);
        if (!falls) {
            double bullets_in_a_patch = estimate->bullets / estimate->level->world.patches.count;
            price +=
                COMPARISON_PRICE * bullets_in_a_patch * estimate->surroundings.spread.sectors.count;
        }
        estimate->budget += ALLOWANCE;
    }
    return price;
}

/// A part of a tick's work.
typedef struct Expense {
    double (*price)(Estimate *estimate, AzObjectId id);
    const char *subject, *advice;
} Expense;

/// Pulls act on bullets, so they come after them.
static const Expense EXPENSES[] = {
    {price_of_turret, "the bullets in flight",
     "give the turrets a longer \"period\", or a wall to hit"},
    {price_of_body, "the bodies", "they are too large, too fast or too heaped up"},
    {price_of_pulls, "Attract and Fall", "shorten their \"range\", or use fewer"},
};

static bool check_expense(AzLoader *loader, Estimate *estimate, const Expense *expense)
{
    for (AzObjectId id = 0; id < loader->level->objects.count; id++) {
        double price = expense->price(estimate, id);
        estimate->budget -= price;
        if (estimate->budget < 0) {
            return az_document_error(loader->document, loader->objects.items[id].source,
                                     "here %s pass the limit on motion, which is about %g ms of "
                                     "work in a tick; %s",
                                     expense->subject, MOTION_BUDGET / 1e6, expense->advice);
        }
    }
    return true;
}

void az_check_crowding(AzLoader *loader)
{
    const AzLevel *level = loader->level;
    Estimate estimate = {.level = level, .budget = MOTION_BUDGET};
    bool affordable = check_sizes(loader, &estimate.surroundings.spread);
    if (affordable) {
        az_index_rebuild(&estimate.index, &level->world, &level->objects);
    }
    for (int i = 0; i < AZ_COUNT(EXPENSES) && affordable; i++) {
        affordable = check_expense(loader, &estimate, &EXPENSES[i]);
    }
    az_index_release(&estimate.index);
    az_surroundings_release(&estimate.surroundings);
}
