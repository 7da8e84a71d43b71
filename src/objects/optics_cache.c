#include "objects/optics_cache.h"

#include "objects/registry.h"

/// Beyond this many, the tree that was used longest ago makes way.
#define MOST_TREES 160

/// About 10 ms and 7 MB.
#define MOST_TREE_EFFORT 150000

// Costs, in the units of AZ_OPTICS_TICK_EFFORT.
#define TREE_EFFORT_COST 50
#define SECTOR_COST 700

/// A tree that does not move is charged for being built again on one tick in this many, if walls
/// that stop sight can change.
#define TICKS_BETWEEN_CHANGES 8

static bool can_walls_change(const AzLevel *level)
{
    AZ_EACH (const AzObject, object, level->objects) {
        if (object->face != AZ_NONE && (object->blocks & AZ_BLOCKS_SIGHT)) {
            return true;
        }
    }
    return level->link_controls.count > 0 || level->world.has_spare_pair;
}

AzOptics *az_optics_create(const AzLevel *level)
{
    AzOptics *optics = az_allocate(1, sizeof *optics);
    optics->walls_can_change = can_walls_change(level);
    return optics;
}

static void release_discs(AzKeptDiscs *kept)
{
    AZ_EACH (AzKeptDisc, disc, kept->discs) {
        az_spread_release(&disc->spread);
    }
    AZ_RELEASE(kept->discs);
}

void az_optics_destroy(AzOptics *optics)
{
    if (!optics) {
        return;
    }
    AZ_EACH (AzKeptTree, tree, optics->trees) {
        az_sight_release(&tree->sight);
    }
    AZ_EACH (AzKeptBeam, beam, optics->beams) {
        AZ_RELEASE(beam->trail);
    }
    release_discs(&optics->opaque);
    release_discs(&optics->mirrors);
    az_spread_release(&optics->disc.spread);
    AZ_RELEASE(optics->trees);
    AZ_RELEASE(optics->beams);
    AZ_RELEASE(optics->beam);
    AZ_RELEASE(optics->lines);
    AZ_RELEASE(optics->trail);
    AZ_RELEASE(optics->entries);
    AZ_RELEASE(optics->angles);
    free(optics);
}

void az_optics_begin_round(AzOptics *optics)
{
    optics->round++;
    optics->effort = 0;
}

double az_optics_effort(const AzOptics *optics)
{
    return optics->effort;
}

static AzKeptTree *find_tree(AzOptics *optics, AzObjectId id, double range, int budget)
{
    AzKeptTree *oldest = optics->trees.items;
    AZ_EACH (AzKeptTree, tree, optics->trees) {
        if (tree->id == id && tree->range == range && tree->budget == budget) {
            return tree;
        }
        if (optics->round - tree->round > optics->round - oldest->round) {
            oldest = tree;
        }
    }
    if (optics->trees.count < MOST_TREES) {
        AZ_PUSH(optics->trees, (AzKeptTree){0});
        oldest = &optics->trees.items[optics->trees.count - 1];
    }
    *oldest = (AzKeptTree){.id = id, .range = range, .budget = budget, .sight = oldest->sight};
    return oldest;
}

const AzSight *az_optics_tree(const AzStage *stage, AzObjectId id, double range, int budget)
{
    AzOptics *optics = stage->optics;
    const AzObject *object = az_stage_object(stage, id);
    AzKeptTree *tree = find_tree(optics, id, range, budget);
    if (tree->layout != stage->sight_layout || !az_pose_equal(&tree->pose, &object->pose)) {
        tree->layout = stage->sight_layout;
        tree->pose = object->pose;
        az_sight_build(&tree->sight, &stage->level->world,
                       &(AzSightDesc){.eye = object->pose,
                                      .radius = range,
                                      .tolerance = AZ_OPTICS_TOLERANCE * range,
                                      .budget = budget,
                                      .most_effort = MOST_TREE_EFFORT});
    }
    if (tree->round != optics->round) {
        tree->round = optics->round;
        double building = TREE_EFFORT_COST * tree->sight.effort;
        if (az_object_can_move(object)) {
            optics->effort += building;
        } else if (optics->walls_can_change) {
            optics->effort += building / TICKS_BETWEEN_CHANGES;
        }
    }
    return &tree->sight;
}

// Returns whether it had changed.
static bool keep_disc(const AzStage *stage, AzKeptDisc *disc, const AzPose *centre, double radius)
{
    if (disc->layout == stage->sight_layout && disc->radius == radius &&
        az_pose_equal(&disc->pose, centre)) {
        return false;
    }
    disc->layout = stage->sight_layout;
    disc->radius = radius;
    disc->pose = *centre;
    az_spread(&disc->spread, &stage->level->world, centre, radius, AZ_BLOCKS_SIGHT);
    return true;
}

const AzSpread *az_optics_disc(const AzStage *stage, const AzPose *centre, double radius)
{
    AzOptics *optics = stage->optics;
    if (keep_disc(stage, &optics->disc, centre, radius) || optics->disc.round != optics->round) {
        optics->disc.round = optics->round;
        optics->effort += SECTOR_COST * optics->disc.spread.sectors.count;
    }
    return &optics->disc.spread;
}

static void keep_discs(const AzStage *stage, AzKeptDiscs *kept, const AzObjectSet *set,
                       double (*radius_of)(const AzObject *))
{
    AzOptics *optics = stage->optics;
    bool changed = kept->count != set->count;
    kept->count = set->count;
    while (kept->discs.count < kept->count) {
        AZ_PUSH(kept->discs, (AzKeptDisc){0});
    }
    for (int i = 0; i < kept->count; i++) {
        const AzObject *object = az_stage_object(stage, set->items[i]);
        AzKeptDisc *disc = &kept->discs.items[i];
        changed |= keep_disc(stage, disc, &object->pose, radius_of(object));
        if (disc->round != optics->round && az_object_can_move(object)) {
            optics->effort += SECTOR_COST * disc->spread.sectors.count;
        }
        disc->round = optics->round;
    }
    if (changed) {
        optics->discs_revision++;
    }
}

static double opaque_radius(const AzObject *object)
{
    return az_type(object->type)->opaque_radius(object);
}

static double mirror_radius(const AzObject *object)
{
    return az_type(object->type)->mirror_radius(object);
}

void az_optics_find_opaque(const AzStage *stage)
{
    keep_discs(stage, &stage->optics->opaque, &stage->opaque, opaque_radius);
}

void az_optics_find_mirrors(const AzStage *stage)
{
    keep_discs(stage, &stage->optics->mirrors, &stage->mirrors, mirror_radius);
}

AzKeptBeam *az_optics_kept_beam(AzOptics *optics, AzObjectId id)
{
    AZ_EACH (AzKeptBeam, beam, optics->beams) {
        if (beam->id == id) {
            return beam;
        }
    }
    AZ_PUSH(optics->beams, (AzKeptBeam){.id = id});
    return &optics->beams.items[optics->beams.count - 1];
}
