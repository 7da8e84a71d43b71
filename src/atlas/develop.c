#include "atlas/develop.h"

#include "atlas/edge_links.h"
#include "atlas/probes.h"
#include "atlas/projection.h"
#include "atlas/triangulation.h"
#include "objects/holes.h"

/// Farther out than this, in radii of curvature, a hyperbolic patch would be a speck at the rim.
#define DEEPEST_HYPERBOLIC 5.5

/// Two curvatures are the same if they differ by less than this share.
#define SAME_CURVATURE 1e-6

/// A patch with more corners than this is taken to be round.
#define MOST_POLYGON_CORNERS 8

/// Marks in `placement_of_patch` a patch that is to be shown, and has no place yet.
#define WAITING (-2)

/// The chart that is being developed.
typedef struct Growth {
    int first;                 ///< Of its placements.
    AZ_ARRAY(AzProbes) probes; ///< On its surface, for as many of them as have been needed.
} Growth;

// Lists the patches to show, in the order that charts start from them.
static void choose_patches(AzAtlas *atlas, const AzWorld *world, AzPatchId focus, AzInts *chosen)
{
    atlas->partial = world->patches.count > AZ_ATLAS_MOST_PATCHES;
    for (AzPatchId id = 0; id < world->patches.count; id++) {
        bool first = !atlas->partial || id == focus;
        AZ_PUSH(atlas->placement_of_patch, first ? WAITING : AZ_NONE);
        if (first) {
            AZ_PUSH(*chosen, id);
        }
    }
    for (int i = 0; atlas->partial && i < chosen->count; i++) {
        const AzPatch *patch = az_world_patch(world, chosen->items[i]);
        AZ_EACH_FACE (face, patch) {
            AzLinkId link = az_world_face(world, face)->link;
            if (link == AZ_NONE || chosen->count == AZ_ATLAS_MOST_PATCHES) {
                continue;
            }
            AzPatchId next = az_world_link(world, az_world_link(world, link)->partner)->patch;
            if (atlas->placement_of_patch.items[next] == AZ_NONE) {
                atlas->placement_of_patch.items[next] = WAITING;
                AZ_PUSH(*chosen, next);
            }
        }
    }
}

static AzPlacement make_placement(const AzWorld *world, AzPatchId patch, int chart, AzFrame frame)
{
    double k = az_world_curvature(world, patch);
    AzPolygon polygon = az_world_polygon(world, patch);
    AzVec3 sum = {0, 0, 0};
    for (int i = 0; i < polygon.count; i++) {
        sum = az_add(sum, polygon.corners[i]);
    }
    AzVec3 centre = az_point_normalize(k, sum);
    AzPlacement placement = {patch, chart, frame, az_frame_apply(frame, centre), .k = k};
    for (int i = 0; i < polygon.count; i++) {
        placement.radius = az_max(placement.radius, az_distance(k, centre, polygon.corners[i]));
    }
    return placement;
}

// Quicker than the distance itself, as a large chart has half a million pairs. Only a hyperbolic
// chord is longer than its arc, and the bound on that holds for up to three radii of curvature.
static bool may_be_within(double k, AzVec3 a, AzVec3 b, double distance)
{
    double squared = distance * distance;
    double bend = k < 0 ? -k * squared : 0;
    return bend > 9 || az_chord_squared(k, a, b) < squared * (1 + bend / 6);
}

static AzProbes probes_on_chart(const AzWorld *world, const AzPlacement *placement)
{
    AzProbes probes = az_patch_probes(world, placement);
    for (int i = 0; i < probes.count; i++) {
        probes.points[i] = az_frame_apply(placement->chart_from_patch, probes.points[i]);
    }
    return probes;
}

static bool has_probe_in(const AzWorld *world, const AzProbes *probes, const AzPlacement *into)
{
    AzFrame patch_from_chart = az_frame_invert(into->k, into->chart_from_patch);
    for (int i = 0; i < probes->count; i++) {
        if (may_be_within(into->k, probes->points[i], into->centre, into->radius) &&
            az_polygon_contains(az_world_polygon(world, into->patch),
                                az_frame_apply(patch_from_chart, probes->points[i]))) {
            return true;
        }
    }
    return false;
}

static bool overlaps_chart(const AzAtlas *atlas, const AzWorld *world, Growth *growth,
                           const AzPlacement *placement)
{
    const AzPlacement *others = atlas->placements.items + growth->first;
    while (growth->probes.count < atlas->placements.count - growth->first) {
        AzProbes probes = probes_on_chart(world, &others[growth->probes.count]);
        AZ_PUSH(growth->probes, probes);
    }
    AzProbes own = probes_on_chart(world, placement);
    for (int i = 0; i < growth->probes.count; i++) {
        double near = (1 - AZ_PROBE_INSET) * (placement->radius + others[i].radius);
        if (may_be_within(placement->k, placement->centre, others[i].centre, near) &&
            (has_probe_in(world, &own, &others[i]) ||
             has_probe_in(world, &growth->probes.items[i], placement))) {
            return true;
        }
    }
    return false;
}

static void place(AzAtlas *atlas, AzPlacement placement)
{
    atlas->placement_of_patch.items[placement.patch] = atlas->placements.count;
    AZ_PUSH(atlas->placements, placement);
}

// The pieces that holes have cut a patch into stay together.
static void place_whole(AzAtlas *atlas, const AzLevel *level, AzPlacement placement)
{
    place(atlas, placement);
    if (!level->holes || level->holes->origins.items[placement.patch].uncut == AZ_NONE) {
        return;
    }
    const AzHoles *holes = level->holes;
    AzPatchRange pieces = holes->pieces.items[holes->origins.items[placement.patch].uncut];
    for (AzPatchId id = pieces.first; id < pieces.first + pieces.count; id++) {
        if (atlas->placement_of_patch.items[id] == WAITING) {
            place(atlas,
                  make_placement(&level->world, id, placement.chart, placement.chart_from_patch));
        }
    }
}

static bool is_in_hole(const AzLevel *level, AzPatchId patch)
{
    return level->holes && level->holes->origins.items[patch].hole != AZ_NONE;
}

// Lays the waiting neighbours of one patch against it.
static void grow(AzAtlas *atlas, const AzLevel *level, Growth *growth, AzPlacement from,
                 bool quiet_only)
{
    const AzWorld *world = &level->world;
    const AzPatch *patch = az_world_patch(world, from.patch);
    AzPatchId refused = AZ_NONE; // A round rim is many links, and one try is enough.
    AZ_EACH_FACE (face, patch) {
        const AzLink *link = az_edge_link(world, face);
        if (!az_link_keeps_geometry(link) || (quiet_only && !link->quiet)) {
            continue;
        }
        AzPatchId next = az_world_link(world, link->partner)->patch;
        if (atlas->placement_of_patch.items[next] != WAITING || next == refused ||
            is_in_hole(level, next) ||
            fabs(az_world_curvature(world, next) - patch->k) > SAME_CURVATURE * fabs(patch->k)) {
            continue;
        }
        AzPlacement placement =
            make_placement(world, next, from.chart, az_frame_beyond(world, &from, link));
        if (patch->k < 0 && placement.centre.z > cosh(DEEPEST_HYPERBOLIC)) {
            atlas->placement_of_patch.items[next] = atlas->partial ? AZ_NONE : WAITING;
        } else if (!overlaps_chart(atlas, world, growth, &placement)) {
            place_whole(atlas, level, placement);
        } else if (patch->corner_count > MOST_POLYGON_CORNERS) {
            refused = next;
        }
    }
}

// The frame at the middle of a collar's link, with its v1 across it, on a surface of curvature `k`.
static AzFrame link_frame_in(double k, double own_k, const AzSegment *segment)
{
    return az_segment_make(k, az_point_from_offset(k, az_point_to_offset(own_k, segment->left)),
                           az_point_from_offset(k, az_point_to_offset(own_k, segment->right)))
        .frame;
}

// Lays the collar of a hole against each piece of floor that it meets.
static void inset_collars(AzAtlas *atlas, const AzLevel *level, AzPlacement from)
{
    const AzWorld *world = &level->world;
    const AzPatch *patch = az_world_patch(world, from.patch);
    AZ_EACH_FACE (face, patch) {
        const AzLink *link = az_edge_link(world, face);
        const AzLink *partner = link ? az_world_link(world, link->partner) : NULL;
        if (!partner || !link->quiet || !is_in_hole(level, partner->patch) ||
            atlas->placement_of_patch.items[partner->patch] != WAITING) {
            continue;
        }
        AzFrame theirs = link_frame_in(patch->k, az_world_curvature(world, partner->patch),
                                       &az_world_face(world, partner->face)->segment);
        AzFrame mine = az_frame_orient(az_world_face(world, face)->segment.frame,
                                       (AzTurn){{-1, 0}, link->mirror});
        AzFrame frame = az_frame_compose(az_frame_compose(from.chart_from_patch, mine),
                                         az_frame_invert(patch->k, theirs));
        AzPlacement placement = make_placement(world, partner->patch, from.chart, frame);
        placement.inset_scale = 1;
        placement.centre = az_frame_apply(from.chart_from_patch, mine.p);
        place(atlas, placement);
    }
}

static void inset_lens(AzAtlas *atlas, const AzLevel *level, const AzHole *hole, int first)
{
    AzPatchRange pieces = level->holes->pieces.items[hole->centre.patch];
    if (hole->lens == AZ_NONE || pieces.count == 0 ||
        atlas->placement_of_patch.items[hole->lens] != WAITING ||
        atlas->placement_of_patch.items[pieces.first] < first) {
        return;
    }
    const AzPlacement *floor = az_atlas_placement(atlas, pieces.first);
    AzFrame frame = az_frame_compose(floor->chart_from_patch, hole->centre.frame);
    AzPlacement placement = make_placement(&level->world, hole->lens, floor->chart, frame);
    placement.inset_scale = hole->radius / hole->lens_radius;
    placement.centre = frame.p;
    place(atlas, placement);
}

// A space that was only cut into patches is put together again before anything else is laid by it.
static void develop_chart(AzAtlas *atlas, const AzLevel *level, AzPatchId root)
{
    const AzWorld *world = &level->world;
    int first = atlas->placements.count;
    place_whole(atlas, level, make_placement(world, root, atlas->charts.count, AZ_FRAME_ORIGIN));
    Growth growth = {first};
    for (int quiet = first, any = first; any < atlas->placements.count;) {
        bool quiet_only = quiet < atlas->placements.count;
        grow(atlas, level, &growth, atlas->placements.items[quiet_only ? quiet++ : any++],
             quiet_only);
    }
    AZ_RELEASE(growth.probes);
    AzChart chart = az_choose_projection(atlas, world, first);
    AZ_PUSH(atlas->charts, chart);
    if (!level->holes || is_in_hole(level, root)) {
        return;
    }
    for (int i = first, end = atlas->placements.count; i < end; i++) {
        inset_collars(atlas, level, atlas->placements.items[i]);
    }
    AZ_EACH (const AzHole, hole, level->holes->list) {
        inset_lens(atlas, level, hole, first);
    }
}

void az_develop_charts(AzAtlas *atlas, const AzLevel *level, AzPatchId focus)
{
    const AzWorld *world = &level->world;
    AzInts chosen = {0};
    choose_patches(atlas, world, focus, &chosen);
    AZ_EACH (const int, patch, chosen) {
        int *placement = &atlas->placement_of_patch.items[*patch];
        if (*placement != WAITING) {
            continue;
        }
        // What lies beyond the rim of a hyperbolic chart is too far off to be worth another.
        if (atlas->partial && atlas->charts.count > 0 && atlas->charts.items[0].k < 0 &&
            az_world_curvature(world, *patch) == atlas->charts.items[0].k) {
            *placement = AZ_NONE;
        } else {
            develop_chart(atlas, level, *patch);
        }
    }
    AZ_RELEASE(chosen);
}
