#include "atlas/edge_pairs.h"

#include "atlas/page.h"

/// An edge that turns more sharply than this cosine ends there: 40°.
#define SHARPEST_TURN 0.766

/// Two ends meet if they are this near, as a share of a link's length.
#define END_TOLERANCE 0.3

/// A short way along a link, as a fraction of it, for finding its direction.
#define STEP 1e-3

/// On an edge that bends, a mark keeps this share of its link away from the corners.
#define OFF_CORNER 0.15

/// How far behind a link to look for floor, as a share of its length.
#define BEHIND 0.02

/// Where on an equator its marks go, as a bearing. They are then clear of each other.
#define EQUATOR_MARK_DEGREES 90
#define EQUATOR_STEP_DEGREES 2

/// A link as it is met on the way along an edge.
typedef struct DirectedLink {
    AzLinkId link;
    bool backwards; ///< From its left end to its right.
} DirectedLink;

/// Where a link and its partner are, at one fraction along it, and which way they run.
typedef struct Sample {
    AzVec2 at[2], along[2];
    double length;
} Sample;

/// One of the four ways to take a pair of links: from either side, in either direction.
typedef struct Stretch {
    DirectedLink directed;
    Sample start, end;
} Stretch;

typedef AZ_ARRAY(Stretch) Stretches;

static DirectedLink partner_of(const AzWorld *world, DirectedLink directed)
{
    const AzLink *link = az_world_link(world, directed.link);
    return (DirectedLink){link->partner, directed.backwards == link->mirror};
}

static AzVec2 point_on(const AzAtlas *atlas, const AzWorld *world, DirectedLink directed,
                       double fraction)
{
    return az_page_face_point(atlas, world, az_world_link(world, directed.link)->face,
                              directed.backwards ? 1 - fraction : fraction);
}

static Sample sample_at(const AzAtlas *atlas, const AzWorld *world, DirectedLink directed,
                        double fraction)
{
    Sample sample = {0};
    const DirectedLink sides[] = {directed, partner_of(world, directed)};
    double onward = fraction < 1 - STEP ? STEP : -STEP;
    for (int i = 0; i < 2; i++) {
        sample.at[i] = point_on(atlas, world, sides[i], fraction);
        AzVec2 ahead = point_on(atlas, world, sides[i], fraction + onward);
        AzVec2 slope = az_scale2(az_subtract2(ahead, sample.at[i]), 1 / onward);
        sample.along[i] = az_unit2(slope);
        sample.length += az_length2(slope) / 2;
    }
    return sample;
}

static bool runs_on(const Sample *end, const Sample *start)
{
    for (int i = 0; i < 2; i++) {
        if (az_dot2(end->along[i], start->along[i]) < SHARPEST_TURN ||
            az_distance2(end->at[i], start->at[i]) > END_TOLERANCE * end->length) {
            return false;
        }
    }
    return true;
}

static void claim(AzEdgePairs *pairs, const AzWorld *world, AzLinkId link)
{
    pairs->pair_of_link.items[link] = pairs->pairs.count;
    pairs->pair_of_link.items[az_world_link(world, link)->partner] = pairs->pairs.count;
}

// Adds links to both ends of a run, for as long as any runs on from it.
static void extend(AzEdgePairs *pairs, const AzWorld *world, const Stretches *stretches,
                   Stretches *run)
{
    for (bool grew = true; grew;) {
        grew = false;
        AZ_EACH (const Stretch, stretch, *stretches) {
            if (pairs->pair_of_link.items[stretch->directed.link] != AZ_NONE) {
                continue;
            }
            bool after = runs_on(&run->items[run->count - 1].end, &stretch->start);
            if (after || runs_on(&stretch->end, &run->items[0].start)) {
                int at = after ? run->count : 0;
                AZ_INSERT(*run, at, *stretch);
                claim(pairs, world, stretch->directed.link);
                grew = true;
            }
        }
    }
}

static AzEdgeMark mark_on(const AzAtlas *atlas, const AzWorld *world, DirectedLink directed,
                          double fraction)
{
    const AzLink *link = az_world_link(world, directed.link);
    const AzSegment *segment = &az_world_face(world, link->face)->segment;
    double k = az_world_curvature(world, link->patch);
    Sample sample = sample_at(atlas, world, directed, fraction);
    AzFrame frame = az_segment_frame_at(
        k, segment, (directed.backwards ? -1 : 1) * (2 * fraction - 1) * segment->half);
    AzVec2 inside =
        az_page_point(atlas, link->patch, az_frame_advance(k, frame, -STEP * segment->half).p);
    AzVec2 left = {-sample.along[0].y, sample.along[0].x};
    bool floor_on_left = az_dot2(left, az_subtract2(inside, sample.at[0])) > 0;
    AzVec2 outward = az_scale2(left, floor_on_left ? -1 : 1);
    AzVec2 behind = az_add2(sample.at[0], az_scale2(outward, BEHIND * sample.length));
    return (AzEdgeMark){sample.at[0], sample.along[0], outward,
                        .in_floor =
                            !link->on_edge || az_page_pick(atlas, world, behind, &(AzPose){0})};
}

static AzEdgePair mark_run(const AzAtlas *atlas, const AzWorld *world, const Stretches *run)
{
    double length = 0;
    AZ_EACH (const Stretch, stretch, *run) {
        length += stretch->start.length;
    }
    const Stretch *middle = run->items;
    double rest = length / 2;
    for (; rest > middle->start.length && middle < run->items + run->count - 1; middle++) {
        rest -= middle->start.length;
    }
    bool bends =
        az_dot2(run->items[0].start.along[0], run->items[run->count - 1].end.along[0]) < 1 - STEP ||
        az_dot2(run->items[0].start.along[1], run->items[run->count - 1].end.along[1]) < 1 - STEP;
    double margin = bends ? OFF_CORNER : 2 * STEP;
    double fraction = az_clamp(rest / middle->start.length, margin, 1 - margin);
    const AzLink *link = az_world_link(world, middle->directed.link);
    if (link->partner == middle->directed.link && !link->mirror) {
        fraction = 0.25; // It is folded in half, so each half gets a mark.
        length /= 2;
    }
    AzEdgePair pair = {{mark_on(atlas, world, middle->directed, fraction),
                        mark_on(atlas, world, partner_of(world, middle->directed), fraction)},
                       AZ_NONE};
    pair.marks[0].length = pair.marks[1].length = length;
    return pair;
}

static bool has_floor_at(const AzAtlas *atlas, const AzWorld *world, const AzChart *chart,
                         double degrees)
{
    AzVec2 offset = az_scale2(az_bearing(degrees), (1 - STEP) * az_half_turn(chart->k) / 2);
    AzVec2 at = az_chart_project(chart, az_point_from_offset(chart->k, offset), false);
    return az_page_pick(atlas, world, at, &(AzPose){0});
}

// The first bearing from the usual one that has floor on both sides of it. False if there is none.
static bool find_equator_bearing(const AzAtlas *atlas, const AzWorld *world, const AzChart *chart,
                                 double *degrees)
{
    for (int turned = 0; turned < 360; turned += EQUATOR_STEP_DEGREES) {
        *degrees = EQUATOR_MARK_DEGREES + turned;
        if (has_floor_at(atlas, world, chart, *degrees - 1) &&
            has_floor_at(atlas, world, chart, *degrees + 1)) {
            return true;
        }
    }
    return false;
}

static AzEdgePair mark_equator(const AzChart *chart, int index, double degrees)
{
    AzEdgePair pair = {.equator_of = index};
    double radius = az_half_turn(chart->k) / 2;
    for (int side = 0; side < 2; side++) {
        AzVec2 at[2];
        for (int i = 0; i < 2; i++) {
            AzVec2 offset = az_scale2(az_bearing(degrees - i * STEP), radius);
            at[i] = az_chart_project(chart, az_point_from_offset(chart->k, offset), side == 1);
        }
        AzVec2 centre = az_chart_project(chart, (AzVec3){0, 0, side == 1 ? -1 : 1}, side == 1);
        pair.marks[side] = (AzEdgeMark){at[0], az_unit2(az_subtract2(at[1], at[0])),
                                        az_unit2(az_subtract2(at[0], centre)), AZ_PI * radius};
    }
    return pair;
}

static void list_stretches(const AzAtlas *atlas, const AzWorld *world, Stretches *stretches)
{
    AZ_EACH (const AzPlacement, placement, atlas->placements) {
        const AzPatch *patch = az_world_patch(world, placement->patch);
        AZ_EACH_FACE (face, patch) {
            AzLinkId id = az_world_face(world, face)->link;
            const AzLink *link = id != AZ_NONE ? az_world_link(world, id) : NULL;
            if (!link || !az_atlas_placement(atlas, az_world_link(world, link->partner)->patch) ||
                az_page_joins(atlas, world, link)) {
                continue;
            }
            for (int i = 0; i < 2; i++) {
                DirectedLink directed = {id, .backwards = i == 1};
                AZ_PUSH(*stretches, (Stretch){directed, sample_at(atlas, world, directed, 0),
                                              sample_at(atlas, world, directed, 1)});
            }
        }
    }
}

void az_edge_pairs_find(AzEdgePairs *pairs, const AzAtlas *atlas, const AzWorld *world)
{
    pairs->pairs.count = pairs->pair_of_link.count = 0;
    for (int i = 0; i < world->links.count; i++) {
        AZ_PUSH(pairs->pair_of_link, AZ_NONE);
    }
    for (int i = 0; i < atlas->charts.count; i++) {
        const AzChart *chart = &atlas->charts.items[i];
        double degrees = 0;
        if (az_chart_has_equator(chart) && find_equator_bearing(atlas, world, chart, &degrees)) {
            AZ_PUSH(pairs->pairs, mark_equator(chart, i, degrees));
        }
    }
    Stretches stretches = {0};
    Stretches run = {0};
    list_stretches(atlas, world, &stretches);
    AZ_EACH (const Stretch, stretch, stretches) {
        if (pairs->pair_of_link.items[stretch->directed.link] == AZ_NONE) {
            run.count = 0;
            AZ_PUSH(run, *stretch);
            claim(pairs, world, stretch->directed.link);
            extend(pairs, world, &stretches, &run);
            AZ_PUSH(pairs->pairs, mark_run(atlas, world, &run));
        }
    }
    AZ_RELEASE(run);
    AZ_RELEASE(stretches);
}

void az_edge_pairs_release(AzEdgePairs *pairs)
{
    AZ_RELEASE(pairs->pairs);
    AZ_RELEASE(pairs->pair_of_link);
}
