// Single rays: where they enter discs, the opaque discs that stop them, and the mirrors that turn
// beams.
#include "objects/optics_rays.h"

#include "objects/optics_cache.h"

#define MOST_CROSSINGS 1000
#define MOST_REFLECTIONS 64

/// A beam that has just left a mirror does not meet that one again so soon. Beyond a lens, two of a
/// mirror's sectors may disagree slightly about where it is.
#define MIRROR_CLEARANCE 0.02

/// A beam misses a mirror that it starts on, or that it meets at an angle with this small a sine.
#define EDGE_ON 1e-6

/// A point this near to a sector's side is in it.
#define SECTOR_SLACK 1e-7

// Costs, in the units of AZ_OPTICS_TICK_EFFORT.
#define TRACK_COST 300     ///< Following a ray across a patch.
#define RAY_COST 100       ///< Making a Ray.
#define SECTOR_TEST_COST 5 ///< Trying one sector.

/// A ray along one track, made ready to be tried against discs.
typedef struct Ray {
    const AzWorld *world;
    const AzTrack *track;
    double k;
    AzFrame start, inverse; ///< Its v1 is along the track.
    double length;          ///< In the patch's units.
    double begun;           ///< How far the ray had come.
} Ray;

static Ray ray_of(const AzStage *stage, const AzTrail *trail, int index)
{
    const AzTrack *track = &trail->items[index];
    Ray ray = {.world = &stage->level->world,
               .track = track,
               .begun = index > 0 ? track[-1].travelled : 0};
    ray.k = az_world_curvature(ray.world, track->patch);
    ray.start = az_frame_at(ray.k, track->from);
    AzVec2 offset = az_frame_offset_to(ray.k, ray.start, track->to);
    ray.length = az_length2(offset);
    ray.start = az_frame_turn(ray.start, az_unit2(offset));
    ray.inverse = az_frame_invert(ray.k, ray.start);
    stage->optics->effort += RAY_COST;
    return ray;
}

// `reach` is S(the disc's radius) in the patch's units.
static bool find_entry(const Ray *ray, const AzSector *sector, double reach, AzEntry *entry)
{
    double k = ray->k;
    AzVec3 centre = az_frame_apply(ray->inverse, sector->frame.p);
    if (ray->length < AZ_COINCIDENT || fabs(centre.y) >= reach) {
        return false;
    }
    // In the right triangle of the centre, the foot and the entry, C(radius) = C(miss) × C(half).
    double half =
        az_arc_sine(k, sqrt((reach * reach - centre.y * centre.y) / (1 - k * centre.y * centre.y)));
    double foot = az_arc_ratio(k, centre.x, centre.z);
    if (foot - half < -AZ_COINCIDENT || foot - half >= ray->length - AZ_COINCIDENT ||
        !az_sector_admits(sector, ray->world, az_frame_advance(k, ray->start, foot - half).p,
                          SECTOR_SLACK)) {
        return false;
    }
    AzVec3 heading =
        az_frame_apply(az_frame_invert(k, sector->frame), az_frame_advance(k, ray->start, foot).v1);
    *entry = (AzEntry){.distance = ray->begun + (ray->track->travelled - ray->begun) *
                                                    (foot - half) / ray->length,
                       .source = az_unit2(az_scale2(az_xy(heading), -1))};
    return true;
}

// Adds to the optics' entries, or with `just_one` only until there is one.
static void add_entries(AzOptics *optics, const Ray *ray, const AzKeptDisc *disc, bool just_one)
{
    AzEntries *entries = &optics->entries;
    double size = 0;
    double reach = 0;
    AZ_EACH (const AzSector, sector, disc->spread.sectors) {
        if (just_one && entries->count > 0) {
            return;
        }
        optics->effort += SECTOR_TEST_COST;
        if (sector->patch != ray->track->patch) {
            continue;
        }
        if (sector->size != size) {
            size = sector->size;
            reach = az_trig(ray->k, disc->radius * size).s;
        }
        if (fabs(az_frame_apply(ray->inverse, sector->frame.p).y) >= reach) {
            continue;
        }
        optics->effort += RAY_COST;
        AzEntry entry;
        // Two sectors may share the point.
        if (find_entry(ray, sector, reach, &entry) &&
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
            Ray ray = ray_of(stage, trail, i);
            add_entries(optics, &ray, &optics->disc, false);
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
        Ray ray = ray_of(search->stage, trail, search->tracks_tried);
        for (int i = 0;
             i < optics->opaque.count && !(search->any_will_do && search->distance < AZ_FAR); i++) {
            optics->entries.count = 0;
            add_entries(optics, &ray, &optics->opaque.discs.items[i], search->any_will_do);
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

bool az_optics_is_clear(const AzStage *stage, const AzPose *from, AzVec2 offset)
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
static bool find_reflection(const Ray *ray, const AzSector *sector, double reach,
                            Reflection *reflection)
{
    double k = ray->k;
    AzVec3 line = az_dual(k, sector->frame.v2, sector->frame.p);
    double side = az_dot(line, ray->start.p);
    double closing = -az_dot(line, ray->start.v1);
    double along = az_arc_ratio(k, fabs(side), closing * copysign(1, side));
    if (fabs(side) < AZ_COINCIDENT) {
        along = 0;
    }
    if (ray->length < AZ_COINCIDENT || along < 0 || along > ray->length + AZ_COINCIDENT) {
        return false;
    }
    AzFrame there = az_frame_advance(k, ray->start, along);
    AzVec3 on_mirror = az_frame_apply(az_frame_invert(k, sector->frame), there.p);
    AzVec2 normal = az_unit2(az_xy(az_frame_pull_line(there, line)));
    if (fabs(normal.x) < EDGE_ON || fabs(on_mirror.x) > reach || on_mirror.z <= 0 ||
        !az_sector_admits(sector, ray->world, there.p, SECTOR_SLACK)) {
        return false;
    }
    AzVec2 direction = az_subtract2((AzVec2){1, 0}, az_scale2(normal, 2 * normal.x));
    reflection->direction = ray->track->mirrored ? az_conjugate2(direction) : direction;
    reflection->distance = ray->begun + (ray->track->travelled - ray->begun) * along / ray->length;
    return true;
}

// The nearest along one track. `left` is the mirror that the ray has come from, or AZ_NONE.
static Reflection reflect_ray(AzOptics *optics, const Ray *ray, int left)
{
    Reflection nearest = {.mirror = AZ_NONE, .distance = AZ_FAR};
    for (int i = 0; i < optics->mirrors.count; i++) {
        const AzKeptDisc *disc = &optics->mirrors.discs.items[i];
        AZ_EACH (const AzSector, sector, disc->spread.sectors) {
            optics->effort += SECTOR_TEST_COST;
            if (sector->patch != ray->track->patch) {
                continue;
            }
            optics->effort += RAY_COST;
            Reflection found = {.mirror = i};
            if (find_reflection(ray, sector, az_trig(ray->k, disc->radius * sector->size).s,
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
        Ray ray = ray_of(stage, trail, i);
        reflection = reflect_ray(stage->optics, &ray, left);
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
