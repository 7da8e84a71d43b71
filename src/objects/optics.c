// Sight is mutual, so an object's own visibility tree tells where the player can be seen from it.
// Watchers seldom move, so each keeps its tree, and a tick only has to find one point in it.
#include "objects/optics.h"

#include "base/sort.h"
#include "objects/optics_cache.h"
#include "sight/locate.h"

#define TOLERANCE AZ_OPTICS_TOLERANCE
#define MOST_SIGHT_LINES 256
#define MOST_BLOCKED_LINES 100
#define MOST_CROSSINGS 1000
#define MOST_REFLECTIONS 64

/// A beam that has just left a mirror does not meet that one again so soon. Beyond a lens, two of a
/// mirror's sectors may disagree slightly about where it is.
#define MIRROR_CLEARANCE 0.02

/// A beam misses a mirror that it starts on, or that it meets at an angle with this small a sine.
#define EDGE_ON 1e-6

/// Nodes in the tree of an object that is still, of one that moves, and of the player's for
/// degrees.
#define STILL_BUDGET 4000
#define MOVING_BUDGET 1500
#define DEGREES_BUDGET 300

/// A point this near to a sector's side is in it.
#define SECTOR_SLACK 1e-7

// Costs, in the units of AZ_OPTICS_TICK_EFFORT.
#define PIECE_COST 10      ///< Looking for a point in a piece of a tree.
#define IMAGE_COST 200     ///< Working out where it is.
#define TRACK_COST 300     ///< Following a ray across a patch.
#define RUN_COST 100       ///< Making ready to try discs against that.
#define SECTOR_TEST_COST 5 ///< Trying one sector.
#define ANGLE_COST 40      ///< Trying a sector against a piece.

const AzSight *az_optics_view(const AzStage *stage, AzObjectId id, double range)
{
    static const AzSight nothing = {0};
    if (az_optics_is_exhausted(stage->optics)) {
        return &nothing;
    }
    bool moves = az_object_can_move(az_stage_object(stage, id));
    const AzSight *sight = az_optics_tree(stage, id, range, moves ? MOVING_BUDGET : STILL_BUDGET);
    stage->optics->effort += PIECE_COST * sight->pieces.count;
    return sight;
}

/// A track, made ready to be tried against discs.
typedef struct Run {
    const AzWorld *world;
    const AzTrack *track;
    double k;
    AzFrame start, inverse; ///< Its v1 is along the track.
    double length;          ///< In the patch's units.
    double begun;           ///< How far the ray had come.
} Run;

static Run run_of(const AzStage *stage, const AzTrail *trail, int index)
{
    const AzTrack *track = &trail->items[index];
    Run run = {.world = &stage->level->world,
               .track = track,
               .begun = index > 0 ? track[-1].travelled : 0};
    run.k = az_world_curvature(run.world, track->patch);
    run.start = az_frame_at(run.k, track->from);
    AzVec2 offset = az_frame_offset_to(run.k, run.start, track->to);
    run.length = az_length2(offset);
    run.start = az_frame_turn(run.start, az_unit2(offset));
    run.inverse = az_frame_invert(run.k, run.start);
    stage->optics->effort += RUN_COST;
    return run;
}

// `reach` is S(the disc's radius) in the patch's units.
static bool find_entry(const Run *run, const AzSector *sector, double reach, AzEntry *entry)
{
    double k = run->k;
    AzVec3 centre = az_frame_apply(run->inverse, sector->frame.p);
    if (run->length < AZ_COINCIDENT || fabs(centre.y) >= reach) {
        return false;
    }
    // In the right triangle of the centre, the foot and the entry, C(radius) = C(miss) × C(half).
    double half =
        az_arc_sine(k, sqrt((reach * reach - centre.y * centre.y) / (1 - k * centre.y * centre.y)));
    double foot = az_arc_ratio(k, centre.x, centre.z);
    if (foot - half < -AZ_COINCIDENT || foot - half >= run->length - AZ_COINCIDENT ||
        !az_sector_admits(sector, run->world, az_frame_advance(k, run->start, foot - half).p,
                          SECTOR_SLACK)) {
        return false;
    }
    AzVec3 heading =
        az_frame_apply(az_frame_invert(k, sector->frame), az_frame_advance(k, run->start, foot).v1);
    *entry = (AzEntry){.distance = run->begun + (run->track->travelled - run->begun) *
                                                    (foot - half) / run->length,
                       .source = az_unit2(az_scale2(az_xy(heading), -1))};
    return true;
}

// Adds to the optics' entries, or with `just_one` only until there is one.
static void add_entries(AzOptics *optics, const Run *run, const AzKeptDisc *disc, bool just_one)
{
    AzEntries *entries = &optics->entries;
    double size = 0;
    double reach = 0;
    AZ_EACH (const AzSector, sector, disc->spread.sectors) {
        if (just_one && entries->count > 0) {
            return;
        }
        optics->effort += SECTOR_TEST_COST;
        if (sector->patch != run->track->patch) {
            continue;
        }
        if (sector->size != size) {
            size = sector->size;
            reach = az_trig(run->k, disc->radius * size).s;
        }
        if (fabs(az_frame_apply(run->inverse, sector->frame.p).y) >= reach) {
            continue;
        }
        optics->effort += RUN_COST;
        AzEntry entry;
        // Two sectors may share the point.
        if (find_entry(run, sector, reach, &entry) &&
            (entries->count == 0 || fabs(entries->items[entries->count - 1].distance -
                                         entry.distance) > disc->radius / 4)) {
            AZ_PUSH(*entries, entry);
        }
    }
}

static bool lies_in(const AzSpread *spread, AzPatchId patch)
{
    AZ_EACH (const AzSector, sector, spread->sectors) {
        if (sector->patch == patch) {
            return true;
        }
    }
    return false;
}

const AzEntries *az_optics_entries(const AzStage *stage, const AzTrail *trail, const AzPose *centre,
                                   double radius)
{
    AzOptics *optics = stage->optics;
    optics->entries.count = 0;
    for (int i = 0; i < trail->count && !az_optics_is_exhausted(optics); i++) {
        const AzSpread *spread = az_optics_disc(stage, centre, radius);
        optics->effort += SECTOR_TEST_COST * (1 + spread->sectors.count);
        if (lies_in(spread, trail->items[i].patch)) {
            Run run = run_of(stage, trail, i);
            add_entries(optics, &run, &optics->disc, false);
        }
    }
    return &optics->entries;
}

typedef struct OpaqueSearch {
    const AzStage *stage;
    bool any_will_do;
    int tracks_tried;
    double distance; ///< To the first opaque disc, or AZ_FAR.
} OpaqueSearch;

// Tries the opaque discs against the tracks that are new. Returns whether the ray still goes on.
static bool misses_opaque(void *context, const AzTrail *trail)
{
    OpaqueSearch *search = context;
    AzOptics *optics = search->stage->optics;
    for (; search->tracks_tried < trail->count && search->distance == AZ_FAR;
         search->tracks_tried++) {
        Run run = run_of(search->stage, trail, search->tracks_tried);
        for (int i = 0;
             i < optics->opaque.count && !(search->any_will_do && search->distance < AZ_FAR); i++) {
            optics->entries.count = 0;
            add_entries(optics, &run, &optics->opaque.discs.items[i], search->any_will_do);
            AZ_EACH (const AzEntry, entry, optics->entries) {
                search->distance = az_min(search->distance, entry->distance);
            }
        }
    }
    return search->distance == AZ_FAR && !az_optics_is_exhausted(optics);
}

// Leaves the ray's way in the optics' trail, and returns where it ends.
static AzPose trace(const AzStage *stage, AzPose from, AzVec2 direction, double length,
                    OpaqueSearch *search)
{
    AzTrail *trail = &stage->optics->trail;
    trail->count = 0;
    az_walk(&stage->level->world, &from,
            (AzWalkDesc){.direction = direction,
                         .length = length,
                         .blocks = AZ_BLOCKS_SIGHT,
                         .trail = trail,
                         .most_crossings = MOST_CROSSINGS,
                         .goes_on = search ? misses_opaque : NULL,
                         .context = search});
    stage->optics->effort += TRACK_COST * trail->count;
    return from;
}

// How far the ray goes before an opaque disc stops it; AZ_FAR if none does. The discs must have
// been found. With `any_will_do` the answer may be a later disc's.
static double to_opaque(const AzStage *stage, const AzPose *from, AzVec2 offset, bool any_will_do)
{
    OpaqueSearch search = {.stage = stage, .any_will_do = any_will_do, .distance = AZ_FAR};
    if (stage->opaque.count > 0) {
        trace(stage, *from, az_unit2(offset), az_length2(offset), &search);
        misses_opaque(&search, &stage->optics->trail);
    }
    return search.distance;
}

static bool is_clear(const AzStage *stage, const AzPose *from, AzVec2 offset)
{
    return !az_optics_is_exhausted(stage->optics) && to_opaque(stage, from, offset, true) == AZ_FAR;
}

const AzTrail *az_optics_shine(const AzStage *stage, AzPose from, AzVec2 offset)
{
    stage->optics->trail.count = 0;
    if (!az_optics_is_exhausted(stage->optics)) {
        az_optics_find_opaque(stage);
        double length = az_min(az_length2(offset), to_opaque(stage, &from, offset, false));
        trace(stage, from, az_unit2(offset), length, NULL);
    }
    return &stage->optics->trail;
}

/// Where a ray meets a mirror.
typedef struct Reflection {
    int mirror;       ///< Among the kept ones, or AZ_NONE.
    double distance;  ///< Along the ray.
    AzVec2 direction; ///< In which it leaves, in the frame that it has carried there.
} Reflection;

// `reach` is S(half the mirror's length) in the patch's units. A mirror is the line y = 0 of its
// sector's frame.
static bool find_reflection(const Run *run, const AzSector *sector, double reach,
                            Reflection *reflection)
{
    double k = run->k;
    AzVec3 line = az_dual(k, sector->frame.v2, sector->frame.p);
    double side = az_dot(line, run->start.p);
    double closing = -az_dot(line, run->start.v1);
    double along = az_arc_ratio(k, fabs(side), closing * copysign(1, side));
    if (fabs(side) < AZ_COINCIDENT) {
        along = 0;
    }
    if (run->length < AZ_COINCIDENT || along < 0 || along > run->length + AZ_COINCIDENT) {
        return false;
    }
    AzFrame there = az_frame_advance(k, run->start, along);
    AzVec3 on_mirror = az_frame_apply(az_frame_invert(k, sector->frame), there.p);
    AzVec2 normal = az_unit2(az_xy(az_frame_pull_line(there, line)));
    if (fabs(normal.x) < EDGE_ON || fabs(on_mirror.x) > reach || on_mirror.z <= 0 ||
        !az_sector_admits(sector, run->world, there.p, SECTOR_SLACK)) {
        return false;
    }
    AzVec2 direction = az_subtract2((AzVec2){1, 0}, az_scale2(normal, 2 * normal.x));
    reflection->direction = run->track->mirrored ? az_conjugate2(direction) : direction;
    reflection->distance = run->begun + (run->track->travelled - run->begun) * along / run->length;
    return true;
}

// The nearest along one track. `left` is the mirror that the ray has come from, or AZ_NONE.
static Reflection reflect_run(AzOptics *optics, const Run *run, int left)
{
    Reflection nearest = {.mirror = AZ_NONE, .distance = AZ_FAR};
    for (int i = 0; i < optics->mirrors.count; i++) {
        const AzKeptDisc *disc = &optics->mirrors.discs.items[i];
        AZ_EACH (const AzSector, sector, disc->spread.sectors) {
            optics->effort += SECTOR_TEST_COST;
            if (sector->patch != run->track->patch) {
                continue;
            }
            optics->effort += RUN_COST;
            Reflection found = {.mirror = i};
            if (find_reflection(run, sector, az_trig(run->k, disc->radius * sector->size).s,
                                &found) &&
                found.distance > (i == left ? MIRROR_CLEARANCE : EDGE_ON) &&
                found.distance < nearest.distance) {
                nearest = found;
            }
        }
    }
    return nearest;
}

static Reflection first_reflection(const AzStage *stage, const AzTrail *trail, int left)
{
    Reflection reflection = {.mirror = AZ_NONE};
    for (int i = 0; i < trail->count && stage->mirrors.count > 0 && reflection.mirror == AZ_NONE;
         i++) {
        Run run = run_of(stage, trail, i);
        reflection = reflect_run(stage->optics, &run, left);
    }
    return reflection;
}

static void extend_beam(AzTrail *beam, const AzTrail *trail)
{
    double begun = beam->count > 0 ? beam->items[beam->count - 1].travelled : 0;
    AZ_EACH (const AzTrack, track, *trail) {
        AZ_PUSH(*beam, *track);
        beam->items[beam->count - 1].travelled += begun;
    }
}

const AzTrail *az_optics_cast_beam(const AzStage *stage, AzPose from, double length)
{
    AzOptics *optics = stage->optics;
    optics->beam.count = 0;
    az_optics_find_mirrors(stage);
    Reflection reflection = {.mirror = AZ_NONE};
    for (int count = 0; length > 0; count++) {
        const AzTrail *straight = az_optics_shine(stage, from, (AzVec2){length, 0});
        reflection = first_reflection(stage, straight, reflection.mirror);
        if (reflection.mirror == AZ_NONE) {
            extend_beam(&optics->beam, straight);
            break;
        }
        from = trace(stage, from, (AzVec2){1, 0}, reflection.distance, NULL);
        extend_beam(&optics->beam, &optics->trail);
        from.frame = az_frame_turn(from.frame, reflection.direction);
        length = count < MOST_REFLECTIONS ? length - reflection.distance : 0;
    }
    return &optics->beam;
}

const AzTrail *az_optics_beam(const AzStage *stage, AzObjectId id, double length)
{
    AzOptics *optics = stage->optics;
    const AzPose *pose = &az_stage_object(stage, id)->pose;
    if (az_optics_is_exhausted(optics)) {
        return az_optics_shine(stage, *pose, (AzVec2){length, 0});
    }
    az_optics_find_opaque(stage);
    az_optics_find_mirrors(stage);
    AzKeptBeam *beam = az_optics_kept_beam(optics, id);
    if (beam->layout != stage->sight_layout || beam->discs_revision != optics->discs_revision ||
        beam->length != length || !az_pose_equal(&beam->pose, pose)) {
        // It is traced on an account of its own, so that what is kept was never cut short by
        // whatever came before it in one tick.
        double effort = optics->effort;
        optics->effort = 0;
        az_optics_cast_beam(stage, *pose, length);
        AZ_ASSIGN(beam->trail, optics->beam);
        beam->layout = stage->sight_layout;
        beam->discs_revision = optics->discs_revision;
        beam->length = length;
        beam->pose = *pose;
        beam->effort = optics->effort;
        optics->effort = effort;
    }
    if (beam->round != optics->round) {
        beam->round = optics->round;
        optics->effort += beam->effort;
    }
    return &beam->trail;
}

// The walk from the player to the object whose tree has that image of the player.
static AzVec2 way_back(const AzPose *player, const AzPiece *piece, AzSighting image)
{
    AzVec3 heading = az_frame_apply(az_frame_invert(piece->fan.k, player->frame), image.heading);
    double length = image.distance * piece->fan.size / player->size;
    return az_scale2(az_unit2(az_xy(heading)), -length);
}

// Neighbouring pieces overlap, so they may both have an image.
static bool is_listed(const AzSightLines *lines, AzVec2 from_player)
{
    double near = 20 * TOLERANCE * (1 + az_length2(from_player));
    AZ_EACH (const AzSightLine, line, *lines) {
        AzVec2 apart = az_subtract2(line->from_player, from_player);
        if (az_dot2(apart, apart) < near * near) {
            return true;
        }
    }
    return false;
}

static int locate_player(const AzStage *stage, const AzPose *player, const AzPiece *piece,
                         AzSighting images[2])
{
    if (piece->patch != player->patch) {
        return 0;
    }
    int count = az_piece_locate(piece, &stage->level->world, player->frame.p, TOLERANCE, images);
    stage->optics->effort += IMAGE_COST * count;
    return count;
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
    az_optics_find_opaque(stage);
    int blocked = 0;
    for (int i = 0;
         i < sight->pieces.count && lines->count < MOST_SIGHT_LINES && blocked < MOST_BLOCKED_LINES;
         i++) {
        const AzPiece *piece = &sight->pieces.items[i];
        AzSighting images[2];
        int count = locate_player(stage, player, piece, images);
        for (int j = 0; j < count; j++) {
            AzSightLine line = {.from_object = az_fan_direction(&piece->fan, images[j].u),
                                .from_player = way_back(player, piece, images[j])};
            if (is_listed(lines, line.from_player)) {
                continue;
            }
            if (is_clear(stage, player, line.from_player)) {
                AZ_PUSH(*lines, line);
            } else {
                blocked++;
            }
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
    if (fabs(miss) > az_trig(fan->k, radius).s) {
        return;
    }
    stage->optics->effort += IMAGE_COST;
    double distance = az_piece_pass(piece, u, sector->frame.p).distance;
    double reach = radius / fan->size;
    if (distance < 0 || distance < piece->extent.low - reach ||
        distance > az_min(piece->extent.high, az_piece_exit_at(piece, u)) + reach) {
        return;
    }
    const AzPose *player = &az_stage_object(stage, stage->level->player)->pose;
    if (is_clear(stage, player, az_scale2(az_fan_direction(fan, u), distance))) {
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
    AzRange misses = az_fan_bound(&piece->fan, side);
    stage->optics->effort += ANGLE_COST;
    if (misses.low > width || misses.high < -width) {
        return;
    }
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

static void add_bearings(AzOptics *optics, double middle, double half)
{
    AzRange whole = {-AZ_PI, AZ_PI};
    AZ_PUSH(optics->angles,
            (AzRange){az_max(middle - half, whole.low), az_min(middle + half, whole.high)});
    if (middle - half < whole.low) {
        AZ_PUSH(optics->angles, (AzRange){middle - half + 2 * AZ_PI, whole.high});
    } else if (middle + half > whole.high) {
        AZ_PUSH(optics->angles, (AzRange){whole.low, middle + half - 2 * AZ_PI});
    }
}

// Images beyond `nearest` come from the object's own tree, which is kept, and count as wholly seen
// if their centre is. Rays that leave one end of a geodesic δ apart pass the other end J·δ apart,
// and J is the same both ways. So a disc of radius r fills 2·asin(S(r)/J) of the far end's view.
static void add_far_angles(const AzStage *stage, AzObjectId id, double nearest, double range)
{
    const AzPose *player = &az_stage_object(stage, stage->level->player)->pose;
    const AzObject *object = az_stage_object(stage, id);
    double size = object->pose.size;
    double width =
        az_trig(az_world_curvature(&stage->level->world, object->pose.patch), object->radius * size)
            .s /
        size;
    const AzSight *sight = az_optics_view(stage, id, range);
    AZ_EACH (const AzPiece, piece, sight->pieces) {
        AzSighting images[2];
        int count = locate_player(stage, player, piece, images);
        for (int i = 0; i < count; i++) {
            AzVec2 way = way_back(player, piece, images[i]);
            if (az_length2(way) >= nearest && is_clear(stage, player, way)) {
                AzQuadratic side = az_fan_form(&piece->fan.line, player->frame.p);
                double spread = fabs(side.c1 / 2 + side.c2 * images[i].u) / piece->fan.size;
                double half = width < spread ? asin(az_max(width, 0) / spread) : AZ_PI / 2;
                add_bearings(stage->optics, atan2(way.y, way.x), half);
            }
        }
    }
}

double az_optics_degrees(const AzStage *stage, AzObjectId id, double range)
{
    AzOptics *optics = stage->optics;
    if (stage->level->player == AZ_NONE || az_optics_is_exhausted(optics)) {
        return 0;
    }
    const AzObject *object = az_stage_object(stage, id);
    const AzSight *sight = az_optics_tree(stage, stage->level->player, range, DEGREES_BUDGET);
    const AzSpread *disc = az_optics_disc(stage, &object->pose, object->radius);
    az_optics_find_opaque(stage);
    optics->angles.count = 0;
    for (int i = 0; i < sight->pieces.count && !az_optics_is_exhausted(optics); i++) {
        optics->effort += PIECE_COST + disc->sectors.count;
        AZ_EACH (const AzSector, sector, disc->sectors) {
            if (sector->patch == sight->pieces.items[i].patch) {
                add_angles(stage, &sight->pieces.items[i], sector, object->radius * sector->size);
            }
        }
    }
    if (sight->reach < range) {
        add_far_angles(stage, id, sight->reach, range);
    }
    optics->effort += RUN_COST * optics->angles.count;
    az_sort(optics->angles.items, optics->angles.count, sizeof(AzRange), az_compare_doubles);
    double radians = 0;
    double covered = -AZ_FAR;
    AZ_EACH (const AzRange, angle, optics->angles) {
        radians += az_max(0, angle->high - az_max(angle->low, covered));
        covered = az_max(covered, angle->high);
    }
    return radians * 180 / AZ_PI;
}
