// Sight is mutual, so an object's own visibility tree tells where the player can be seen from it.
// Watchers seldom move, so each keeps its tree, and a tick only has to find one point in it.
#include "objects/optics.h"

#include "base/sort.h"
#include "objects/registry.h"
#include "sight/locate.h"
#include "world/spread.h"

/// In radians: how far a ray through a lens may be out, and so how far pieces are taken to overlap.
#define TOLERANCE 3e-4
#define NODE_BUDGET 4000
#define MOST_SIGHT_LINES 256

typedef struct Tree {
    AzObjectId id;
    unsigned layout;
    AzPose pose;
    double range;
    AzSight sight;
} Tree;

struct AzOptics {
    AZ_ARRAY(Tree) trees;
    AzSightLines lines;
    AzTrail trail;
    AzEntries entries;
    AzSpread spread, disc;
    AZ_ARRAY(AzRange) angles;
};

AzOptics *az_optics_create(void)
{
    return az_allocate(1, sizeof(AzOptics));
}

void az_optics_destroy(AzOptics *optics)
{
    if (!optics) {
        return;
    }
    AZ_EACH (Tree, tree, optics->trees) {
        az_sight_release(&tree->sight);
    }
    AZ_RELEASE(optics->trees);
    AZ_RELEASE(optics->lines);
    AZ_RELEASE(optics->trail);
    AZ_RELEASE(optics->entries);
    AZ_RELEASE(optics->angles);
    az_spread_release(&optics->spread);
    az_spread_release(&optics->disc);
    free(optics);
}

const AzSight *az_optics_view(const AzStage *stage, AzObjectId id, double range)
{
    AzOptics *optics = stage->optics;
    int index = 0;
    while (index < optics->trees.count && optics->trees.items[index].id != id) {
        index++;
    }
    if (index == optics->trees.count) {
        AZ_PUSH(optics->trees, (Tree){.id = id, .range = -1});
    }
    Tree *tree = &optics->trees.items[index];
    const AzPose *pose = &az_stage_object(stage, id)->pose;
    if (tree->layout != stage->layout || tree->range != range ||
        !az_pose_equal(&tree->pose, pose)) {
        tree->layout = stage->layout;
        tree->range = range;
        tree->pose = *pose;
        az_sight_build(&tree->sight, &stage->level->world,
                       &(AzSightDesc){*pose, range, TOLERANCE * range, NODE_BUDGET});
    }
    return &tree->sight;
}

static void find_entry(AzEntries *entries, const AzWorld *world, const AzTrack *track, double begun,
                       const AzSector *sector, double radius)
{
    double k = az_world_curvature(world, track->patch);
    AzFrame start = az_frame_at(k, track->from);
    AzVec2 run = az_frame_offset_to(k, start, track->to);
    double length = az_length2(run);
    start = az_frame_turn(start, az_unit2(run));
    AzVec3 centre = az_frame_apply(az_frame_invert(k, start), sector->frame.p);
    double reach = az_trig(k, radius * sector->size).s;
    if (length < AZ_COINCIDENT || fabs(centre.y) >= reach) {
        return;
    }
    // In the right triangle of the centre, the foot and the entry, C(radius) = C(miss) × C(half).
    double half =
        az_arc_sine(k, sqrt((reach * reach - centre.y * centre.y) / (1 - k * centre.y * centre.y)));
    double foot = az_arc_ratio(k, centre.x, centre.z);
    if (foot - half < -AZ_COINCIDENT || foot - half >= length - AZ_COINCIDENT ||
        !az_sector_admits(sector, world, az_frame_advance(k, start, foot - half).p, 1e-7)) {
        return;
    }
    AzVec3 heading =
        az_frame_apply(az_frame_invert(k, sector->frame), az_frame_advance(k, start, foot).v1);
    double distance = begun + (track->travelled - begun) * (foot - half) / length;
    // Two sectors may share the point.
    if (entries->count == 0 ||
        fabs(entries->items[entries->count - 1].distance - distance) > radius / 4) {
        AZ_PUSH(*entries, (AzEntry){distance, az_unit2(az_scale2(az_xy(heading), -1))});
    }
}

const AzEntries *az_optics_entries(const AzStage *stage, const AzTrail *trail, const AzPose *centre,
                                   double radius)
{
    AzOptics *optics = stage->optics;
    const AzWorld *world = &stage->level->world;
    az_spread(&optics->spread, world, centre, radius, AZ_BLOCKS_SIGHT);
    optics->entries.count = 0;
    for (int i = 0; i < trail->count; i++) {
        AZ_EACH (const AzSector, sector, optics->spread.sectors) {
            if (sector->patch == trail->items[i].patch) {
                find_entry(&optics->entries, world, &trail->items[i],
                           i > 0 ? trail->items[i - 1].travelled : 0, sector, radius);
            }
        }
    }
    return &optics->entries;
}

static void trace(const AzStage *stage, AzPose from, AzVec2 direction, double length)
{
    AzTrail *trail = &stage->optics->trail;
    trail->count = 0;
    az_walk(
        &stage->level->world, &from,
        (AzWalkDesc){direction, length, AZ_BLOCKS_SIGHT, .trail = trail, .most_crossings = 1000});
}

// How far the ray goes before an opaque disc stops it; AZ_FAR if none does.
static double to_opaque(const AzStage *stage, const AzPose *from, AzVec2 offset)
{
    double nearest = AZ_FAR;
    if (stage->opaque.count > 0) {
        trace(stage, *from, az_unit2(offset), az_length2(offset));
    }
    AZ_EACH (const AzObjectId, id, stage->opaque) {
        const AzObject *object = az_stage_object(stage, *id);
        const AzEntries *entries = az_optics_entries(stage, &stage->optics->trail, &object->pose,
                                                     az_type(object->type)->opaque_radius(object));
        AZ_EACH (const AzEntry, entry, *entries) {
            nearest = az_min(nearest, entry->distance);
        }
    }
    return nearest;
}

const AzTrail *az_optics_shine(const AzStage *stage, AzPose from, AzVec2 offset)
{
    trace(stage, from, az_unit2(offset),
          az_min(az_length2(offset), to_opaque(stage, &from, offset)));
    return &stage->optics->trail;
}

static void add_sight_line(const AzStage *stage, const AzPose *player, const AzPiece *piece,
                           AzImage image)
{
    AzSightLines *lines = &stage->optics->lines;
    AzVec3 heading = az_frame_apply(az_frame_invert(piece->fan.k, player->frame), image.heading);
    double length = image.distance * piece->fan.size / player->size;
    AzSightLine line = {az_fan_direction(&piece->fan, image.u),
                        az_scale2(az_unit2(az_xy(heading)), -length)};
    AZ_EACH (const AzSightLine, other, *lines) {
        AzVec2 apart = az_subtract2(other->from_player, line.from_player);
        if (az_length2(apart) < 20 * TOLERANCE * (1 + length)) {
            return; // Found in a neighbouring piece already.
        }
    }
    if (to_opaque(stage, player, line.from_player) == AZ_FAR) {
        AZ_PUSH(*lines, line);
    }
}

const AzSightLines *az_optics_sight_lines(const AzStage *stage, AzObjectId id, double range)
{
    AzSightLines *lines = &stage->optics->lines;
    lines->count = 0;
    if (stage->level->player == AZ_NONE) {
        return lines;
    }
    const AzPose *player = &az_stage_object(stage, stage->level->player)->pose;
    const AzSight *sight = az_optics_view(stage, id, range);
    AZ_EACH (const AzPiece, piece, sight->pieces) {
        AzImage images[2];
        int count =
            piece->patch == player->patch && lines->count < MOST_SIGHT_LINES
                ? az_piece_locate(piece, &stage->level->world, player->frame.p, TOLERANCE, images)
                : 0;
        for (int i = 0; i < count; i++) {
            add_sight_line(stage, player, piece, images[i]);
        }
    }
    return lines;
}

// Adds the bearings of some of a piece's rays, if the middle one meets the disc within the piece.
static void add_angle(const AzStage *stage, const AzPiece *piece, AzRange rays,
                      const AzSector *sector, double radius)
{
    const AzFan *fan = &piece->fan;
    double u = (rays.low + rays.high) / 2;
    double miss = az_dot(az_fan_ray(fan, u).line, sector->frame.p);
    double distance = az_piece_pass(piece, u, sector->frame.p).distance;
    double reach = radius / fan->size;
    if (fabs(miss) > az_trig(fan->k, radius).s || distance < 0 ||
        distance < piece->extent.low - reach ||
        distance > az_min(piece->extent.high, az_piece_exit_at(piece, u)) + reach) {
        return;
    }
    const AzPose *player = &az_stage_object(stage, stage->level->player)->pose;
    if (to_opaque(stage, player, az_scale2(az_fan_direction(fan, u), distance)) == AZ_FAR) {
        // No piece spans the cut of atan2, since the tree starts as four quadrants.
        double middle = atan2(fan->middle.y, fan->middle.x);
        AZ_PUSH(stage->optics->angles,
                (AzRange){middle + 2 * atan(rays.low), middle + 2 * atan(rays.high)});
    }
}

static void add_angles(const AzStage *stage, const AzPiece *piece, const AzSector *sector,
                       double radius)
{
    AzQuadratic side = az_fan_form(&piece->fan.line, sector->frame.p);
    double width = az_trig(piece->fan.k, radius).s;
    AzRange all = {-piece->fan.half, piece->fan.half};
    double cuts[6] = {all.low, all.high};
    int count = 2;
    for (int sign = -1; sign <= 1; sign += 2) {
        count += az_quadratic_roots(
            (AzQuadratic){side.c0 + sign * width, side.c1, side.c2 + sign * width}, all,
            cuts + count);
    }
    az_sort(cuts, count, sizeof *cuts, az_compare_doubles);
    for (int i = 1; i < count; i++) {
        add_angle(stage, piece, (AzRange){cuts[i - 1], cuts[i]}, sector, radius);
    }
}

double az_optics_degrees(const AzStage *stage, AzObjectId id, double range)
{
    if (stage->level->player == AZ_NONE) {
        return 0;
    }
    AzOptics *optics = stage->optics;
    const AzObject *object = az_stage_object(stage, id);
    const AzSight *sight = az_optics_view(stage, stage->level->player, range);
    az_spread(&optics->disc, &stage->level->world, &object->pose, object->radius, AZ_BLOCKS_SIGHT);
    optics->angles.count = 0;
    AZ_EACH (const AzPiece, piece, sight->pieces) {
        AZ_EACH (const AzSector, sector, optics->disc.sectors) {
            if (sector->patch == piece->patch) {
                add_angles(stage, piece, sector, object->radius * sector->size);
            }
        }
    }
    az_sort(optics->angles.items, optics->angles.count, sizeof(AzRange), az_compare_doubles);
    double radians = 0;
    double covered = -AZ_FAR;
    AZ_EACH (const AzRange, angle, optics->angles) {
        radians += az_max(0, angle->high - az_max(angle->low, covered));
        covered = az_max(covered, angle->high);
    }
    return radians * 180 / AZ_PI;
}
