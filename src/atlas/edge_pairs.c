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
typedef struct Step {
    AzLinkId link;
    bool backwards; ///< From its left end to its right.
} Step;

/// Where a step and its partner are, at one fraction along it, and which way they run.
typedef struct Station {
    AzVec2 at[2], along[2];
    double length;
} Station;

/// One of the four ways to take a pair of links: from either side, in either direction.
typedef struct Way {
    Step step;
    Station start, end;
} Way;

typedef AZ_ARRAY(Way) Ways;

static Step partner_step(const AzWorld *world, Step step)
{
    const AzLink *link = az_world_link(world, step.link);
    return (Step){link->partner, step.backwards == link->mirror};
}

static AzVec2 step_point(const AzAtlas *atlas, const AzWorld *world, Step step, double fraction)
{
    return az_page_face_point(atlas, world, az_world_link(world, step.link)->face,
                              step.backwards ? 1 - fraction : fraction);
}

static Station station_at(const AzAtlas *atlas, const AzWorld *world, Step step, double fraction)
{
    Station station = {0};
    const Step sides[] = {step, partner_step(world, step)};
    double onward = fraction < 1 - STEP ? STEP : -STEP;
    for (int i = 0; i < 2; i++) {
        station.at[i] = step_point(atlas, world, sides[i], fraction);
        AzVec2 ahead = step_point(atlas, world, sides[i], fraction + onward);
        AzVec2 slope = az_scale2(az_subtract2(ahead, station.at[i]), 1 / onward);
        station.along[i] = az_unit2(slope);
        station.length += az_length2(slope) / 2;
    }
    return station;
}

static bool runs_on(const Station *end, const Station *start)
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
static void extend(AzEdgePairs *pairs, const AzWorld *world, const Ways *ways, Ways *run)
{
    for (bool grew = true; grew;) {
        grew = false;
        AZ_EACH (const Way, way, *ways) {
            if (pairs->pair_of_link.items[way->step.link] != AZ_NONE) {
                continue;
            }
            bool after = runs_on(&run->items[run->count - 1].end, &way->start);
            if (after || runs_on(&way->end, &run->items[0].start)) {
                int at = after ? run->count : 0;
                AZ_INSERT(*run, at, *way);
                claim(pairs, world, way->step.link);
                grew = true;
            }
        }
    }
}

static AzEdgeMark mark_on(const AzAtlas *atlas, const AzWorld *world, Step step, double fraction)
{
    const AzLink *link = az_world_link(world, step.link);
    const AzSegment *segment = &az_world_face(world, link->face)->segment;
    double k = az_world_curvature(world, link->patch);
    Station station = station_at(atlas, world, step, fraction);
    AzFrame frame = az_segment_frame_at(
        k, segment, (step.backwards ? -1 : 1) * (2 * fraction - 1) * segment->half);
    AzVec2 inside =
        az_page_point(atlas, link->patch, az_frame_advance(k, frame, -STEP * segment->half).p);
    AzVec2 left = {-station.along[0].y, station.along[0].x};
    bool floor_on_left = az_dot2(left, az_subtract2(inside, station.at[0])) > 0;
    AzVec2 outward = az_scale2(left, floor_on_left ? -1 : 1);
    AzVec2 behind = az_add2(station.at[0], az_scale2(outward, BEHIND * station.length));
    return (AzEdgeMark){station.at[0], station.along[0], outward,
                        .in_floor =
                            !link->on_edge || az_page_pick(atlas, world, behind, &(AzPose){0})};
}

static AzEdgePair mark_run(const AzAtlas *atlas, const AzWorld *world, const Ways *run)
{
    double length = 0;
    AZ_EACH (const Way, way, *run) {
        length += way->start.length;
    }
    const Way *middle = run->items;
    double rest = length / 2;
    for (; rest > middle->start.length && middle < run->items + run->count - 1; middle++) {
        rest -= middle->start.length;
    }
    bool bends =
        az_dot2(run->items[0].start.along[0], run->items[run->count - 1].end.along[0]) < 1 - STEP ||
        az_dot2(run->items[0].start.along[1], run->items[run->count - 1].end.along[1]) < 1 - STEP;
    double margin = bends ? OFF_CORNER : 2 * STEP;
    double fraction = az_clamp(rest / middle->start.length, margin, 1 - margin);
    const AzLink *link = az_world_link(world, middle->step.link);
    if (link->partner == middle->step.link && !link->mirror) {
        fraction = 0.25; // It is folded in half, so each half gets a mark.
        length /= 2;
    }
    AzEdgePair pair = {{mark_on(atlas, world, middle->step, fraction),
                        mark_on(atlas, world, partner_step(world, middle->step), fraction)},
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

static void list_ways(const AzAtlas *atlas, const AzWorld *world, Ways *ways)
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
                Step step = {id, .backwards = i == 1};
                AZ_PUSH(*ways, (Way){step, station_at(atlas, world, step, 0),
                                     station_at(atlas, world, step, 1)});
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
    Ways ways = {0};
    Ways run = {0};
    list_ways(atlas, world, &ways);
    AZ_EACH (const Way, way, ways) {
        if (pairs->pair_of_link.items[way->step.link] == AZ_NONE) {
            run.count = 0;
            AZ_PUSH(run, *way);
            claim(pairs, world, way->step.link);
            extend(pairs, world, &ways, &run);
            AZ_PUSH(pairs->pairs, mark_run(atlas, world, &run));
        }
    }
    AZ_RELEASE(run);
    AZ_RELEASE(ways);
}

void az_edge_pairs_release(AzEdgePairs *pairs)
{
    AZ_RELEASE(pairs->pairs);
    AZ_RELEASE(pairs->pair_of_link);
}
